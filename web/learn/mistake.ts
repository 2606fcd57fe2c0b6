// A wrong method beside the right one.

import "./mistake.css";
import type { CallView, ExhibitView, MistakeView, TablesView } from "../views";
import { columnsView } from "../ui/columns";
import { card, el, scrollBox, type Child } from "../ui/dom";
import { passageView } from "../ui/passages";
import { TableView } from "../ui/table";
import { treeView } from "../ui/tree";

const NEVER_FILLED = "·";

/** Offers an input that shows the mistake: a link in the app, and a command in a saved page. */
type Offer = (row: string) => Child;

export function mistakeView(mistake: MistakeView, offer: Offer, control?: Child): HTMLElement {
  const section = card("mistake spoiler", mistake.title, control);
  section.append(el("div", "flow", ...mistake.exhibits.map((exhibit) => exhibitView(exhibit, offer))));
  return section;
}

function exhibitView(exhibit: ExhibitView, offer: Offer): Child {
  switch (exhibit.kind) {
    case "text":
      return passageView(exhibit.passage);
    case "columns":
      return columnsView(exhibit, exhibit.headings.filter(Boolean).join(" beside "));
    case "tables":
      return tablesView(exhibit);
    case "calls":
      return scrollBox("The calls", "tree-box", treeView<CallView>(exhibit));
    case "example":
      return offer(exhibit.row);
  }
}

/** Both tables. Picking a cell in either shows how each method works it out. */
function tablesView({ rows, columns, wrong, right, focus }: TablesView): HTMLElement {
  const key = el("span", "", "A dashed cell was read before it was filled.");
  const sides = [wrong, right].map((cells) => ({
    cells,
    table: new TableView({ rows, columns, cells: cells.map((cell) => ({ ...cell, value: cell.value ?? NEVER_FILLED })) }, pick),
    equation: el("p", "formula"),
  }));

  function pick(picked: number): void {
    for (const { cells, table, equation } of sides) {
      const { reads, unfilled } = cells[picked];
      cells.forEach(({ value }, index) => {
        const early = unfilled.includes(index);
        table.write(index, early ? "0" : (value ?? NEVER_FILLED), early ? "not filled yet, so 0" : (value ?? "never filled"));
        table.mark(index, "unfilled", early);
        table.mark(index, "differs", !early && value !== null && value !== right[index].value);
      });
      table.light(picked, reads);
      equation.textContent = cells[picked].equation;
    }
    key.hidden = wrong[picked].unfilled.length === 0;
  }

  pick(focus);
  const panes = sides.map(({ cells, table, equation }) => {
    const [name, title] = cells === wrong ? ["wrong", "✗ The wrong table"] : ["right", "✓ The correct table"];
    return el("div", `flow ${name}`, el("h3", "", title), table.element, equation);
  });
  const legend = el("p", "legend", el("span", "", "Wrong values are marked ✗. Pick any cell to see how each table computes it."), key);
  return el("div", "flow", el("div", "panes", ...panes), legend);
}
