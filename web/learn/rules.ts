// The parts of a method that say how a cell is worked out. A quiz hides the rest, but never these.

import type { CellView, PassageView } from "../views";

/** Whether a passage is a formula for cells of this one's kind, as `wins = …` is for `wins[1]`. */
export function isRuleFor(cell: CellView, { kind, text }: PassageView): boolean {
  return kind === "formula" && firstWord(text) === firstWord(cell.name);
}

/** The formulas for any of the cells, with the paragraph that leads up to them. */
export function rulesAmong(passages: PassageView[], cells: CellView[]): PassageView[] {
  const isRule = passages.map((passage) => cells.some((cell) => isRuleFor(cell, passage)));
  return passages.filter(({ kind }, index) => isRule[kind === "prose" ? index + 1 : index]);
}

function firstWord(text: string): string {
  return text.split(/\W/, 1)[0];
}
