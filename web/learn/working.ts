// One cell's equation, and the choices that it weighs.

import type { CellView, ChoiceView, GridView, PassageView } from "../views";
import { el, fill, withAttributes, type Child } from "../ui/dom";
import { Fold } from "../ui/fold";
import { passageView } from "../ui/passages";
import { letter, tint } from "../ui/tints";
import { readsOf } from "./calls";
import { isRuleFor } from "./rules";

/** How much of a cell is on show. A quiz gives more with each miss. */
export enum Shown {
  Question,
  Working,
  ChoiceValues,
  Everything,
}

const MOST_CHOICES = 4;
/** A longer equation is set smaller. */
const LONG_EQUATION = 70;

export class Working {
  readonly element: HTMLElement;
  readonly #grid: GridView;
  readonly #method: PassageView[];
  readonly #stage = el("p", "eyebrow");
  readonly #equation = el("p", "equation");
  readonly #rule = el("div", "flow rule");
  readonly #choices = el("ul", "choices");
  readonly #fold = new Fold(MOST_CHOICES, "choices", () => this.#redraw());
  #redraw = () => {};

  constructor(grid: GridView, method: PassageView[]) {
    [this.#grid, this.#method] = [grid, method];
    const spoken = withAttributes(el("div", "", this.#stage, this.#equation), { "aria-live": "polite" });
    this.element = el("div", "working", spoken, this.#rule, this.#choices, this.#fold.toggle(0));
  }

  show(current: number, shown: Shown): void {
    this.#redraw = () => this.show(current, shown);
    const { cells } = this.#grid;
    const cell = cells[current];
    this.#stage.textContent = cells.findLast(({ stage }, index) => stage && index <= current)?.stage ?? "";
    const isAsked = shown < Shown.Everything;
    const terms = isAsked && namesOnlyTheBest(cell) ? [`the best of ${cell.choices.length} choices`] : tintedWorking(cell);
    const working = shown >= Shown.Working && cell.working ? [...terms, " = "] : [];
    const value = el("b", "result", isAsked ? "?" : cell.value);
    fill(this.#equation, `${cell.name} = `, ...working, value);
    this.#equation.classList.toggle("long", cell.working.length > LONG_EQUATION);

    const weighed = cell.working || readsOf(cell).length ? cell.choices : [];
    // With no choices to go by, a question needs its formula.
    const rules = isAsked && weighed.length === 0 ? this.#method.filter((passage) => isRuleFor(cell, passage)) : [];
    fill(this.#rule, ...rules.map(passageView));
    // Which choice is best is part of what a quiz asks, so a quiz lists them all, in a box that scrolls.
    const listed = isAsked ? weighed : this.#fold.pick(weighed, ({ best }) => best);
    const scrolls = this.#choices.classList.toggle("scroll", isAsked && listed.length > MOST_CHOICES);
    this.#choices.tabIndex = scrolls ? 0 : -1;
    fill(this.#choices, ...listed.map((choice) => this.#choiceView(choice, weighed.indexOf(choice), shown)));
    this.#fold.toggle(isAsked ? 0 : weighed.length);
  }

  #choiceView(choice: ChoiceView, index: number, shown: Shown): HTMLElement {
    const reads = choice.reads.map((read) => this.#grid.cells[read]).map(({ name, value }) => `${name}\u00a0=\u00a0${value}`);
    const sum = [choice.working, shown >= Shown.ChoiceValues && choice.value].filter((part, at, parts) => part && part !== parts[at + 1]);
    const best = shown === Shown.Everything && choice.best;
    return el(
      "li",
      `${tint(index)} ${best ? "chosen" : ""}`,
      el("i", "badge", letter(index)),
      el("span", "words", choice.words),
      best && el("b", "best", "✓ best"),
      reads.length > 0 && el("small", "", `reads ${reads.join(" and ")}`),
      shown >= Shown.Working && el("code", "", sum.join(" = ")),
    );
  }
}

/** The working of a cell with many choices has the term of the best, and "…" for the others. */
function namesOnlyTheBest({ working, choices }: CellView): boolean {
  return choices.length > 1 && working.includes("…");
}

/** A cell's working, with each choice's part of it in that choice's colour. */
function tintedWorking({ working, choices }: CellView): Child[] {
  const parts: Child[] = [];
  let rest = working;
  choices.forEach((choice, index) => {
    const text = choice.working || choice.value;
    const start = rest.indexOf(text);
    const [before, after] = [rest.slice(0, start), rest.slice(start + text.length)];
    // A match inside a longer number or expression is not the choice's own part.
    if (start < 0 || !/(^|\(|, )$/.test(before) || !/^($|\)|,)/.test(after)) return;
    parts.push(before, el("mark", tint(index), text));
    rest = after;
  });
  return [...parts, rest];
}
