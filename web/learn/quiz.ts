// Asks for each cell in turn, and keeps the score.

import type { CellView } from "../views";
import { announcer, button, el, fill, withAttributes } from "../ui/dom";
import { numbersIn } from "./guess";
import { Shown } from "./working";

const TRUTHS = ["true", "false"];

interface Listener {
  /** A miss has earned more of the working. */
  missed(): void;
  answered(): void;
  /** The feedback has changed. */
  spoke(): void;
}

export class Quiz {
  readonly form: HTMLFormElement;
  readonly feedback = announcer("feedback");
  readonly #cells: CellView[];
  readonly #listener: Listener;
  readonly #prompt = el("b");
  readonly #guess = withAttributes(el("input", "field"), { autocomplete: "off", spellcheck: "false" });
  readonly #typed = el("span", "group", this.#guess, el("button", "primary", "Check"));
  readonly #truths = el("span", "group", ...TRUTHS.map((word) => button(word, () => this.#mark(word), "primary")));
  /** Whether each cell was right at the first try. Only that try ever counts. */
  readonly #firstTries = new Map<CellView, boolean>();
  readonly #misses = new Map<CellView, number>();
  #cell: CellView | undefined;
  /** The furthest step that was asked. The table has shown every cell before it. */
  #furthest = 0;

  constructor(cells: CellView[], listener: Listener) {
    [this.#cells, this.#listener] = [cells, listener];
    const reveal = button("Show me", () => this.#settle(false), "ghost");
    this.form = el("form", "question", this.#prompt, this.#typed, this.#truths, reveal);
    this.form.hidden = true;
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.#mark(this.#guess.value.trim());
    };
  }

  /** Asks for the cell of a step, and says how much of it may be shown. */
  ask(step: number): Shown {
    const cell = this.#cells[step];
    this.#furthest = Math.max(this.#furthest, step);
    if (cell !== this.#cell) this.#guess.value = "";
    this.#cell = cell;
    this.form.hidden = false;
    this.#prompt.textContent = `What is ${cell.name}?`;
    const placeholder = countOf(cell) === 1 ? "a number" : "two numbers";
    withAttributes(this.#guess, { "aria-label": this.#prompt.textContent, placeholder });
    this.#typed.hidden = TRUTHS.includes(cell.value);
    this.#truths.hidden = !this.#typed.hidden;
    return Math.min(this.#misses.get(cell) ?? 0, Shown.ChoiceValues);
  }

  /** Checks the answer that is typed. If there is none, the cell counts as shown. */
  moveOn(): void {
    const guess = this.#guess.value.trim();
    if (guess) this.#mark(guess);
    else this.#settle(false);
  }

  focus(): void {
    (this.#typed.hidden ? this.#truths.querySelector("button") : this.#guess)?.focus({ preventScroll: true });
  }

  /** Ends this quiz. The next starts from nothing. */
  close(): void {
    this.form.hidden = true;
    this.#cell = undefined;
    this.#furthest = 0;
    this.#firstTries.clear();
    this.#misses.clear();
  }

  #mark(guess: string): void {
    const cell = this.#cell;
    if (!cell) return;
    const [given, right] = [guess, cell.value].map((text) => numbersIn(text, countOf(cell)));
    if (right && !given) return this.#say("warn", `Type ${right.length === 1 ? "a whole number" : "two whole numbers"}.`);
    if (right ? String(given) === String(right) : guess === cell.value) return this.#settle(true);

    const misses = (this.#misses.get(cell) ?? 0) + 1;
    this.#misses.set(cell, misses);
    if (!this.#firstTries.has(cell)) this.#firstTries.set(cell, false);
    this.#listener.missed();
    const side = given?.length === 1 && right ? `The answer is ${right[0] > given[0] ? "higher" : "lower"}. ` : "";
    const weighs = cell.choices.length > 1 ? "Each choice now shows its value." : "Press “Show me” to see the answer.";
    const help = misses > 1 ? side + weighs : cell.working ? "Look at the formula, and try again." : "Try again.";
    this.#say("bad", `✗ It is not ${guess}. ${help}`);
    this.#guess.select();
  }

  #settle(right: boolean): void {
    const cell = this.#cell;
    if (!cell) return;
    const isSeen = this.#cells.indexOf(cell) < this.#furthest;
    const excuse = right && isSeen && !this.#firstTries.has(cell) ? "The table had already shown this value. " : "";
    if (!this.#firstTries.has(cell)) this.#firstTries.set(cell, right && !isSeen);
    const tries = [...this.#firstTries.values()];
    const score = `${tries.filter(Boolean).length} of ${tries.length} correct on the first try.`;
    const equation = [cell.name, cell.working, cell.value].filter(Boolean).join(" = ");
    this.#listener.answered();
    const end = this.form.hidden ? " The table is full." : "";
    this.#say(right ? "good" : "", `${right ? "✓ " : ""}${equation}. ${excuse}${score}${end}`);
  }

  #say(tone: string, text: string): void {
    fill(this.feedback, el("p", `notice ${tone}`, text));
    this.#listener.spoke();
  }
}

/** How many numbers a cell holds. */
function countOf({ value }: CellView): number {
  return value.split(",").length;
}
