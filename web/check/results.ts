// The card beside the editor: how far a check has come, and the last outcome for the draft on show.

import type { Host } from "../app/host";
import { announcer, button, card, el, fill, withAttributes } from "../ui/dom";
import type { CheckedSolution, CheckRequest, HostNews } from "../views";
import type { Editor } from "./editor";
import { holdFocus, landing } from "./focus";
import { megabytes } from "./loading";
import { Outcome } from "./outcome";
import { runCheck } from "./runner";
import { welcome } from "./welcome";

const STALE = "You have changed the code, so this report has the old line numbers. Check your code again.";

export class Results {
  readonly element = landing(card("results", "Report"));
  /** The trace is as wide as the tab, so it goes outside the card. */
  readonly traceSlot = el("div", "trace-slot");
  readonly #spoken = announcer("sr-only");
  readonly #doing = el("span");
  readonly #bar = withAttributes(el("progress"), { "aria-label": "Progress" });
  readonly #underway = el("div", "underway", this.#doing, this.#bar, button("Stop", () => this.#stop("You stopped the check.")));
  readonly #stale = el("p", "notice warn", STALE);
  readonly #body = el("div");
  /** The last of each draft, by its key. */
  readonly #outcomes = new Map<string, Outcome>();
  /** Those that have gone to another game's draft. Each goes once, so that it cannot replace later work there. */
  readonly #carried = new WeakSet<Outcome>();
  #key = "";
  #running: { outcome: Outcome; controller: AbortController } | undefined;

  constructor(
    private readonly host: Host,
    private readonly editor: Editor,
  ) {
    this.element.append(this.#spoken, this.#underway, this.#stale, this.#body);
    this.#finish();
    this.open("");
  }

  get #outcome(): Outcome | undefined {
    return this.#outcomes.get(this.#key);
  }

  /** Shows the outcome for the draft named `key`, which is in the editor. */
  open(key: string): void {
    this.#key = key;
    if (this.#running?.outcome !== this.#outcome) this.#stop("The check stopped when you left this draft.");
    this.#spoken.textContent = "";
    fill(this.#body, this.#outcome?.element ?? welcome());
    fill(this.traceSlot, this.#outcome?.trace);
    this.codeIs(this.editor.code);
    if (this.#outcome) this.#outcome.mark();
    else this.editor.mark([]);
  }

  /** If the code on show was checked as `game`, its outcome becomes that of the draft named `key` too. Says whether it did. */
  carryTo(game: number, key: string): boolean {
    const outcome = this.#outcome;
    if (!outcome?.isFor(game, this.editor.code) || outcome.request.game === game || this.#carried.has(outcome)) return false;
    this.#carried.add(outcome);
    this.#outcomes.set(key, outcome);
    return true;
  }

  /** Says so if the report is about other code than this. */
  codeIs(code: string): void {
    this.#stale.hidden = !this.#outcome?.hasReport || code === this.#outcome.request.code;
  }

  async check(request: CheckRequest): Promise<void> {
    this.#finish();
    const [outcome, controller] = [new Outcome(request, this.host, this.editor), new AbortController()];
    this.#running = { outcome, controller };
    this.#outcomes.set(this.#key, outcome);
    this.open(this.#key);
    this.#underway.hidden = false;
    this.element.ariaBusy = "true";
    this.#showProgress({ doing: "starting", done: 0, total: 0 });
    // On a phone the card is under the editor.
    if (this.element.getBoundingClientRect().top > innerHeight - 160) this.element.scrollIntoView({ behavior: "smooth" });
    const hear = (news: HostNews) => (news.news === "verdict" ? this.#show(outcome, news.solutions, false) : this.#showProgress(news));
    try {
      const result = await runCheck(request, controller.signal, hear);
      if ("refusal" in result) return this.#stop(result.refusal);
      this.#finish();
      this.#show(outcome, result.solutions, true);
    } catch (error) {
      if (!controller.signal.aborted) this.#stop(error instanceof Error ? error.message : String(error));
    }
  }

  #showProgress({ doing, done, total }: { doing: string; done: number; total: number }): void {
    const bytes = doing.startsWith("loading") && total ? ` ${megabytes(done)} of ${megabytes(total)} MB` : "";
    this.#doing.textContent = `${doing[0].toUpperCase()}${doing.slice(1)}…${bytes}`;
    if (total) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
  }

  #show(outcome: Outcome, solutions: CheckedSolution[], isFinal: boolean): void {
    const restoreFocus = holdFocus(this.element);
    outcome.show(solutions, isFinal);
    restoreFocus();
    this.codeIs(this.editor.code);
    this.#spoken.textContent = solutions.map(({ report }) => report.headline).join(" ");
  }

  /** Ends the check that is running, if there is one. A verdict that has already come stays on show. */
  #stop(reason: string): void {
    if (!this.#running) return;
    this.#running.outcome.refuse(reason);
    this.#spoken.textContent = reason;
    this.#finish();
  }

  #finish(): void {
    this.#running?.controller.abort();
    this.#running = undefined;
    const restoreFocus = holdFocus(this.element);
    this.#underway.hidden = true;
    restoreFocus();
    this.element.ariaBusy = "false";
  }
}
