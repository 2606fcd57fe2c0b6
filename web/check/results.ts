// The card beside the editor: what a check will do, how far it has come, and its report.

import type { Host } from "../app/host";
import { announcer, button, card, el, fill, withAttributes } from "../ui/dom";
import type { CheckedSolution, CheckRequest, HostNews } from "../views";
import type { Editor } from "./editor";
import { merged } from "./merge";
import { reportView } from "./report";
import { runCheck } from "./runner";
import { traceCard } from "./trace";

const WELCOME = [
  "Thousands of tests, from the shortest rows to the longest that the judge allows",
  "A short input that your code fails on",
  "The name of the mistake, and the line that it is on",
  "Your own table or calls, step by step, beside the right ones",
];

export class Results {
  readonly element = card("results", "Report");
  /** The trace is as wide as the tab, so it goes outside the card. */
  readonly traceSlot = el("div", "trace-slot");
  readonly #spoken = announcer("sr-only");
  readonly #doing = el("span");
  readonly #bar = withAttributes(el("progress"), { "aria-label": "Progress" });
  readonly #underway = el("div", "underway", this.#doing, this.#bar, button("Stop", () => this.#stop()));
  readonly #stale = el("p", "notice warn", "You have changed the code since this report. Check it again.");
  readonly #body = el("div", "stack");
  #running: AbortController | undefined;
  #checked: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly editor: Editor,
  ) {
    this.element.tabIndex = -1;
    this.element.append(this.#spoken, this.#underway, this.#stale, this.#body);
    this.clear();
  }

  clear(): void {
    this.#reset();
    const list = el("ul", "flow", ...WELCOME.map((text) => el("li", "", text)));
    const lead = el("p", "", "Write a solution, or paste one as you would submit it to LeetCode. ", el("b", "", "Check"), " gives you:");
    fill(this.#body, el("div", "flow welcome", lead, list, el("p", "quiet", "Your code runs only when you ask, and only in this browser.")));
  }

  /** Says so if the report is about other code than this. */
  codeIs(code: string): void {
    this.#stale.hidden = this.#checked === undefined || code === this.#checked;
  }

  async check(request: CheckRequest): Promise<void> {
    this.#reset();
    const { signal } = (this.#running = new AbortController());
    this.#checked = request.code;
    this.#underway.hidden = false;
    this.element.ariaBusy = "true";
    this.#hear(request, { news: "progress", doing: "starting", done: 0, total: 0 });
    fill(this.#body);
    // On a phone the card is under the editor.
    if (this.element.getBoundingClientRect().top > innerHeight - 160) this.element.scrollIntoView({ behavior: "smooth" });
    try {
      const result = await runCheck(request, signal, (news) => this.#hear(request, news));
      this.#finish();
      if ("refusal" in result) this.#refuse(result.refusal);
      else this.#show(request, result.solutions);
    } catch (error) {
      if (signal.aborted) return;
      this.#finish();
      this.#refuse(error instanceof Error ? error.message : String(error));
    }
  }

  #hear(request: CheckRequest, news: HostNews): void {
    if (news.news === "verdict") return this.#show(request, news.solutions);
    this.#doing.textContent = `${news.doing[0].toUpperCase()}${news.doing.slice(1)}…`;
    if (news.total) this.#bar.value = news.done / news.total;
    else this.#bar.removeAttribute("value");
  }

  #show(request: CheckRequest, solutions: CheckedSolution[]): void {
    const reports = solutions.map(({ report }) => report);
    const { host, editor } = this;
    const isCurrent = () => editor.code === request.code;
    const use = (fixed: string) => {
      const code = merged(request.code, fixed, editor.code);
      if (code !== undefined) editor.replace(code);
      return code !== undefined;
    };
    const context = { host, game: request.game, code: request.code, goTo: (line: number) => editor.goTo(line), use };
    fill(this.#body, ...solutions.map((solution) => reportView(solution, context, reports.length > 1)));
    this.#spoken.textContent = reports.map(({ headline }) => headline).join(" ");
    if (isCurrent()) editor.mark(reports.flatMap((report) => report.where));
    const trace = (reports.find(({ verdict }) => verdict !== "passed") ?? reports[0]).trace;
    const watch = (line: number) => isCurrent() && editor.watch(line);
    fill(this.traceSlot, trace && trace.steps.length > 0 && traceCard(trace, request.code.split("\n"), watch));
  }

  #refuse(reason: string): void {
    this.#body.prepend(el("p", "notice warn refusal", reason));
    this.#spoken.textContent = reason;
  }

  /** A verdict that has already come stays on show. */
  #stop(): void {
    this.#finish();
    this.#refuse("You stopped the check.");
  }

  #finish(): void {
    this.#running?.abort();
    if (this.#underway.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#underway.hidden = true;
    this.element.ariaBusy = "false";
  }

  #reset(): void {
    this.#finish();
    this.#checked = undefined;
    this.#stale.hidden = true;
    this.#spoken.textContent = "";
    this.editor.mark([]);
    fill(this.traceSlot);
  }
}
