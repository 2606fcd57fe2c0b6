// One step of the working, lit in the row, the equation, the table and the tree together.

import type { CellView, GridView, LessonView } from "../views";
import { el, fill, keepInSight, onceShown, scrollBox, segmented } from "../ui/dom";
import { rowView, stoneView } from "../ui/stones";
import { TableView } from "../ui/table";
import { letter, tint } from "../ui/tints";
import { treeView } from "../ui/tree";
import { callsAround, readsOf } from "./calls";
import { Shown, Working } from "./working";

export interface Moment {
  /** The cell on show. */
  current: number;
  /** The last cell that is filled. */
  filled: number;
  shown: Shown;
}

/** A longer row scrolls with the steps instead of pushing them down the page. */
const MOST_STONES_AT_ONCE = 40;

export class Stage {
  readonly row: HTMLElement;
  readonly working: Working;
  readonly panes: HTMLElement;
  readonly #grid: GridView;
  readonly #pick: (cell: number) => void;
  readonly #stones: HTMLElement[];
  readonly #table: TableView;
  readonly #tree = scrollBox("The calls", "tree-box");
  readonly #callCount = el("span", "calls");
  readonly #traceKey = el("span", "", el("i", "swatch traced", "★"), "the perfect game");

  constructor({ grid, row, method }: LessonView, pick: (cell: number) => void) {
    [this.#grid, this.#pick] = [grid, pick];
    this.#stones = row.first.map((stone) => stoneView(stone));
    const stones = rowView(row, "The input", this.#stones);
    this.row = row.first.length > MOST_STONES_AT_ONCE ? scrollBox("The whole input", "long-row", stones) : stones;
    this.row.hidden = row.first.length === 0;
    this.working = new Working(grid, method);
    this.#table = new TableView(grid, pick);
    this.panes = this.#layOut();
  }

  /** Where the eye should be: the current cell or call, whichever is on view. */
  get focus(): HTMLElement | undefined {
    return [...this.panes.querySelectorAll<HTMLElement>(".cell.current, .call.current")].find((it) => it.offsetParent);
  }

  show({ current, filled, shown }: Moment): void {
    const { cells, trace } = this.#grid;
    const known = (index: number) => {
      if (index === current && shown !== Shown.Everything) return "?";
      return index <= filled ? cells[index].value : "";
    };
    const finished = filled === cells.length - 1 && shown === Shown.Everything;
    cells.forEach((_, index) => this.#table.write(index, known(index)));
    for (const index of trace) this.#table.mark(index, "traced", finished);
    this.#traceKey.hidden = !finished || trace.length === 0;
    this.#table.light(current, cells[current].choices.map(({ reads }) => reads));
    this.#showRow(cells[current]);
    this.working.show(current, shown);
    this.#showTree(current, known);
    onceShown(this.panes, () => this.#follow());
  }

  /** The table and the tree stand side by side, or take turns where there is no room. */
  #layOut(): HTMLElement {
    const pane = (name: string, title: string, box: HTMLElement, ...keys: HTMLElement[]) =>
      el("div", `pane ${name}`, el("h3", "", title), box, el("p", "legend", ...keys));
    const thisCell = el("span", "", el("i", "swatch current"), "this cell");
    const read = el("span", "", el("i", "badge", "A"), "a cell that it reads");
    read.hidden = this.#grid.cells.every((cell) => readsOf(cell).length === 0);
    const table = pane("table-pane", "The table", this.#table.element, thisCell, read, this.#traceKey);
    if (read.hidden) return el("div", "views", table);

    const again = el("span", "", el("i", "swatch repeated", "↺"), "computed again");
    const tree = pane("tree-pane", "The same steps, as recursive calls", this.#tree, again, this.#callCount);
    const choose = (name: string) => {
      views.dataset.view = name;
      choice.show(name);
      this.#follow();
    };
    const choice = segmented("View", [["table", "Table"], ["tree", "Recursion"]], choose);
    const views = el("div", "views both", choice.element, table, tree);
    views.dataset.view = "table";
    choice.show("table");
    return views;
  }

  #showRow({ stones: [start, end], choices }: CellView): void {
    this.#stones.forEach((stone, index) => {
      const choice = choices.findIndex((choice) => choice.stone === index && choice.reads.length > 0);
      const side = start <= index && index < end ? "inside" : start < end ? "outside" : "";
      stone.className = `stone ${side} ${choice < 0 ? "" : tint(choice)}`;
      if (choice < 0) delete stone.dataset.letter;
      else stone.dataset.letter = letter(choice);
    });
  }

  #showTree(current: number, known: (cell: number) => string): void {
    const root = callsAround(this.#grid, current);
    const tree = treeView(root, ({ cell }, label) => {
      if (known(cell)) label.append(el("b", "", ` ${known(cell)}`));
      label.classList.toggle("current", cell === current);
      label.onclick = () => this.#pick(cell);
    });
    fill(this.#tree, tree);
    const { name, calls } = this.#grid.cells[root.cell];
    this.#callCount.textContent = `With no memo, ${name} takes ${calls} call${calls === "1" ? "" : "s"}`;
  }

  /** Scrolls each box to what is lit in it. */
  #follow(): void {
    for (const [box, lit] of [[this.row, ".inside"], [this.#table.element, ".current"], [this.#tree, ".current"]] as const) {
      const element = box.querySelector(lit);
      if (element) keepInSight(box, element);
    }
  }
}
