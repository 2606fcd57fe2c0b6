// The command's `--input`, `--time-limit` and `--as`, folded away under the editor.

import { el, withAttributes } from "../ui/dom";
import type { CheckRequest, Formulation, GameView } from "../views";

const FORMS: [Formulation, string][] = [
  ["margin", "The mover's margin"],
  ["total", "The mover's score"],
  ["turns", "The first player's score"],
  ["pair", "Both scores"],
];

export class Options {
  readonly #form = el("select", "field", new Option("Work it out", ""), ...FORMS.map(([form, words]) => new Option(words, form)));
  readonly #row = withAttributes(el("input", "field"), { autocomplete: "off", spellcheck: "false" });
  readonly #seconds = withAttributes(el("input", "field"), { type: "number", min: "0.1", max: "600", step: "any", placeholder: "the usual" });
  /** What was typed for each game that is not on show. */
  readonly #rows = new Map<number | undefined, string>();
  #game: number | undefined;
  readonly element = el(
    "details",
    "options",
    el("summary", "", "Run one input, or change how it is checked"),
    el(
      "div",
      "group",
      el("label", "", "Only this input", this.#row),
      el("label", "", "Seconds for a test", this.#seconds),
      el("label", "", "My cells or calls hold", this.#form),
    ),
  );

  /** What is folded away has no effect, so that it cannot surprise. */
  get chosen(): Pick<CheckRequest, "row" | "seconds" | "form"> {
    if (!this.element.open) return { row: null, seconds: null, form: null };
    const seconds = this.#seconds.validity.valid ? this.#seconds.valueAsNumber || null : null;
    return { row: this.#row.value.trim() || null, seconds, form: FORMS.find(([form]) => form === this.#form.value)?.[0] ?? null };
  }

  show(game: GameView): void {
    this.#rows.set(this.#game, this.#row.value);
    if (this.#game !== game.number) this.#form.value = "";
    this.#game = game.number;
    this.#row.value = this.#rows.get(game.number) ?? "";
    this.#row.placeholder = game.example;
  }
}
