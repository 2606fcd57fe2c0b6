// What one check has found: its reports and its trace, and where they point in the editor.

import type { Host } from "../app/host";
import { el, fill } from "../ui/dom";
import type { CheckedSolution, CheckRequest, ReportView } from "../views";
import { foldsCause } from "./cause";
import type { Editor } from "./editor";
import { merged } from "./merge";
import { lineNow } from "./moved";
import { words } from "./prose";
import { type Context, reportView } from "./report";
import { traceCard } from "./trace";

export class Outcome {
  readonly element = el("div", "stack");
  readonly trace = el("div");
  #solutions: CheckedSolution[] = [];
  /** By each solution's JSON. A report that comes again keeps its view, with the hints that were opened. */
  readonly #views = new Map<string, HTMLElement>();
  /** The solutions whose cause the user has asked for, by name. */
  readonly #revealed = new Set<string>();

  constructor(
    readonly request: CheckRequest,
    private readonly host: Host,
    private readonly editor: Editor,
  ) {}

  get hasReport(): boolean {
    return this.#solutions.length > 0;
  }

  /** Whether it checked a function of that game, and `code` still has that function. */
  isFor(game: number, code: string): boolean {
    const functionOf = (name: string) => name.split(" ")[0].split(".").at(-1) ?? name;
    return this.#solutions.some((solution) => solution.game === game && code.includes(functionOf(solution.name)));
  }

  show(solutions: CheckedSolution[], isFinal: boolean): void {
    this.#solutions = solutions;
    fill(this.element, ...solutions.map((solution) => this.#viewOf(solution, isFinal)));
    this.#point();
  }

  refuse(reason: string): void {
    this.element.prepend(el("p", "notice warn refusal", ...words(reason)));
  }

  /** Marks the lines that are accused, unless the user has changed them since. */
  mark(): void {
    const [checked, current] = [this.request.code, this.editor.code].map((code) => code.split("\n"));
    const findings = this.#reports().flatMap((report) => report.where);
    const marks = findings.flatMap(({ line, finding }) => {
      const now = this.#lineNow(line);
      if (now === undefined || current[now - 1] !== (checked[line - 1] ?? checked.at(-1))) return [];
      // The words name lines by their old numbers.
      return [{ line: now, finding: now === line && checked.length === current.length ? finding : null }];
    });
    this.editor.mark(marks);
  }

  #point(): void {
    this.mark();
    // A user who says what the cells hold has asked to see them.
    const reports = this.request.form ? this.#solutions.map(({ report }) => report) : this.#reports();
    const trace = (reports.find(({ verdict }) => verdict !== "passed") ?? reports.at(0))?.trace;
    const watch = (line: number) => this.editor.watch(this.#lineNow(line) ?? null);
    fill(this.trace, trace && trace.steps.length > 0 && traceCard(trace, this.request.code.split("\n"), watch));
  }

  /** Those whose lines may be marked, and whose trace may be shown. */
  #reports(): ReportView[] {
    return this.#solutions.filter(({ name, report }) => !foldsCause(report) || this.#revealed.has(name)).map(({ report }) => report);
  }

  #viewOf(solution: CheckedSolution, isFinal: boolean): HTMLElement {
    const isOneOfSeveral = this.#solutions.length > 1;
    // Each solution is finished before the next is begun.
    const isFinished = isFinal || solution !== this.#solutions.at(-1);
    const key = JSON.stringify([solution, isOneOfSeveral, isFinished]);
    const context: Context = {
      host: this.host,
      request: this.request,
      isOneOfSeveral,
      isFinished,
      reveal: () => (this.#revealed.add(solution.name), this.#point()),
      goTo: (line) => this.#goTo(line),
      use: (fixed) => this.#use(fixed),
    };
    const view = this.#views.get(key) ?? reportView(solution, context);
    this.#views.set(key, view);
    return view;
  }

  #lineNow(line: number): number | undefined {
    return lineNow(line, this.request.code, this.editor.code);
  }

  #goTo(line: number): boolean {
    const now = this.#lineNow(line);
    if (now !== undefined) this.editor.goTo(now);
    return now !== undefined;
  }

  #use(fixed: string): boolean {
    const code = merged(this.request.code, fixed, this.editor.code);
    if (code !== undefined) this.editor.replace(code);
    return code !== undefined;
  }
}
