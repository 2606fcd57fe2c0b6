// The command's `--input`, `--time-limit` and `--as`, folded away under the editor.

import { el, withAttributes } from "../ui/dom";
import type { CheckRequest, Formulation, GameView, ReportView } from "../views";

const FORMS: Record<Formulation, string> = {
  margin: "The margin of the player to move",
  total: "The score of the player to move",
  "two-moves": "The score of the player to move, two moves at a time",
  turns: "The first player's score",
  pair: "Both scores",
};
const SECONDS = "Time limit in seconds";
const FORM = "My cells or calls hold";

/** What these options can add to a report, or why one of them added nothing. */
export function optionAdvice({ limit, trace, verdict, where }: ReportView, { form }: CheckRequest): string[] {
  const isUnclear = verdict === "wrong" && where.length === 0 && trace?.steps.every(({ right }) => right === null);
  return [
    limit === "time" && `To give your code more time, set “${SECONDS}” under the editor.`,
    !form && isUnclear && `It is not clear what your cells or calls hold. You can choose that in “${FORM}”, under the editor.`,
    form && !trace && "There are no steps to show, because the app could not follow a table or a recursion in your code.",
  ].filter((sentence) => typeof sentence === "string");
}

export class Options {
  readonly #form = el("select", "field", new Option("Detect automatically", ""), ...Object.entries(FORMS).map(([form, words]) => new Option(words, form)));
  readonly #row = withAttributes(el("input", "field"), { autocomplete: "off", spellcheck: "false" });
  readonly #seconds = withAttributes(el("input", "field"), { type: "number", min: "0.1", max: "600", step: "any", placeholder: "default" });
  /** What was typed for each game that is not on show. */
  readonly #rows = new Map<number | undefined, string>();
  #game: number | undefined;
  readonly element = el(
    "details",
    "options",
    el("summary", "", "Run one input, or change how your code is checked"),
    el(
      "div",
      "group",
      el("label", "", "Only this input", this.#row),
      el("label", "", SECONDS, this.#seconds),
      el("label", "", FORM, this.#form),
    ),
  );

  /** What is folded away has no effect, so that it cannot surprise. */
  get chosen(): Pick<CheckRequest, "row" | "seconds" | "form"> {
    if (!this.element.open) return { row: null, seconds: null, form: null };
    const seconds = this.#seconds.validity.valid ? this.#seconds.valueAsNumber || null : null;
    return { row: this.#row.value.trim() || null, seconds, form: (this.#form.value as Formulation) || null };
  }

  show(game: GameView): void {
    this.#rows.set(this.#game, this.#row.value);
    if (this.#game !== game.number) this.#form.value = "";
    this.#game = game.number;
    this.#row.value = this.#rows.get(game.number) ?? "";
    this.#row.placeholder = game.example;
  }
}
