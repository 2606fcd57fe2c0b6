// The command's `--input` and `--time-limit`, folded away under the editor.

import { el, withAttributes } from "../ui/dom";
import type { CheckRequest, GameView } from "../views";

export class Options {
  readonly #row = withAttributes(el("input", "field"), { autocomplete: "off", spellcheck: "false" });
  readonly #seconds = withAttributes(el("input", "field"), { type: "number", min: "0.1", max: "600", step: "any", placeholder: "the usual" });
  /** What was typed for each game that is not on show. */
  readonly #rows = new Map<number | undefined, string>();
  #game: number | undefined;
  readonly element = el(
    "details",
    "options",
    el("summary", "", "Run one input, or change the time limit"),
    el("div", "group", el("label", "", "Only this input", this.#row), el("label", "", "Seconds for a test", this.#seconds)),
  );

  /** What is folded away has no effect, so that it cannot surprise. */
  get chosen(): Pick<CheckRequest, "row" | "seconds"> {
    if (!this.element.open) return { row: null, seconds: null };
    return { row: this.#row.value.trim() || null, seconds: this.#seconds.validity.valid ? this.#seconds.valueAsNumber || null : null };
  }

  show(game: GameView): void {
    this.#rows.set(this.#game, this.#row.value);
    this.#game = game.number;
    this.#row.value = this.#rows.get(game.number) ?? "";
    this.#row.placeholder = game.example;
  }
}
