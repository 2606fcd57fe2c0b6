// Stepping through the user's own table or calls, beside the right ones.

import { announcer, button, card, el, fill, keepInSight, scrollBox } from "../ui/dom";
import { Stepper } from "../ui/stepper";
import { TableView } from "../ui/table";
import { letter, tint } from "../ui/tints";
import type { TraceStep, TraceView } from "../views";
import { words } from "./prose";

/** Draws the trace as it stood after a step. */
interface Drawing {
  element: HTMLElement;
  show(step: number): void;
}

type Go = (step: number) => void;

/** `lines` is the code that was checked, and `watch` is told the line of each step. */
export function traceCard(trace: TraceView, lines: string[], watch: (line: number) => void): HTMLElement {
  const { steps, first_wrong: firstWrong } = trace;
  const account = announcer("flow step-account");
  const go: Go = (index) => {
    stepper.show(index, steps.length, steps[index].label);
    for (const drawing of drawings) drawing.show(index);
    fill(account, ...accountOf(steps, index, lines));
    watch(steps[index].line);
  };
  const stepper = new Stepper(go);
  const hasRight = steps.some((step) => step.right !== null);
  const drawings = trace.columns.length
    ? [grid(trace, "value", go), ...(hasRight ? [grid(trace, "right", go)] : [])]
    : [list(steps, hasRight, go)];

  const jump = firstWrong !== null && button("First wrong value", () => go(firstWrong));
  const element = card("trace", "Step through your code", jump);
  element.append(
    el("p", "quiet", ...words(trace.title), trace.left_out > 0 && ` The last ${trace.left_out} steps are not shown.`),
    stepper.element,
    account,
    el("div", "panes", ...drawings.map((drawing) => drawing.element)),
  );
  element.onkeydown = (event) => {
    const isOwnKey = event.defaultPrevented || event.altKey || event.metaKey || event.target instanceof HTMLInputElement;
    if (!isOwnKey && stepper.pressKey(event.key)) event.preventDefault();
  };
  go(firstWrong ?? 0);
  return element;
}

/** The line that ran, the value that it gave, and the values that it read. */
function accountOf(steps: TraceStep[], index: number, lines: string[]): HTMLElement[] {
  const { label, line, value, right, is_wrong: isWrong, is_unwritten: isUnwritten, reads } = steps[index];
  const judgement = isUnwritten
    ? el("span", "quiet", "is a starting value")
    : right !== null && el("span", isWrong ? "is-wrong" : "is-right", isWrong ? `✗ should be ${right}` : "✓ correct");
  const read = (step: number, choice: number) =>
    el("span", `read ${tint(choice)}`, el("span", "badge", letter(choice)), el("code", "", `${steps[step].label} = ${steps[step].value}`));
  return [
    el("p", "group", el("code", "value", `${label} = ${value}`), judgement, reads.length > 0 && el("span", "quiet", "from"), ...reads.map(read)),
    el("p", "formula", el("span", "quiet", `Line ${line}  `), lines[line - 1]?.trim() ?? ""),
  ];
}

/** One side of a table. Several steps may write one cell, and the latest is shown. */
function grid({ rows, columns, steps }: TraceView, side: "value" | "right", go: Go): Drawing {
  const places = [...new Set(steps.flatMap(({ place }) => (place ? [String(place)] : [])))];
  const cellOf = steps.map(({ place }) => places.indexOf(String(place)));
  const lastSteps = places.map((_, cell) => cellOf.lastIndexOf(cell));
  const cells = lastSteps.map((index) => steps[index]).map((step) => ({
    name: step.label,
    place: step.place as [number, number],
    value: step[side] ?? "",
  }));
  const table = new TableView({ rows, columns, cells }, (cell) => go(lastSteps[cell]));
  return {
    element: el("div", "flow", el("h3", "", side === "value" ? "Yours" : "Correct"), table.element),
    show(current) {
      places.forEach((_, cell) => {
        const step: TraceStep | undefined = steps[cellOf.lastIndexOf(cell, current)];
        // A cell that was read too early is shown beside what it should have held.
        table.write(cell, step ? (step[side] ?? cells[cell].value) : "");
        table.mark(cell, "differs", side === "value" && Boolean(step?.is_wrong));
        table.mark(cell, "unfilled", side === "value" && Boolean(step?.is_unwritten));
      });
      const reads = steps[current].reads.map((step) => (cellOf[step] < 0 ? null : cellOf[step]));
      if (cellOf[current] >= 0) table.light(cellOf[current], reads);
    },
  };
}

/** Calls in the order in which they returned, each indented by its depth. */
function list(steps: TraceStep[], hasRight: boolean, go: Go): Drawing {
  const rows = steps.map((step, index) => {
    const name = button(step.label, () => go(index), "ghost");
    name.tabIndex = -1;
    name.style.marginLeft = `${Math.min(step.depth, 12) * 0.8}em`;
    const yours = el("td", step.is_wrong ? "is-wrong" : "", step.value, step.is_wrong && " ✗");
    return el("tr", "", el("td", "", name), yours, hasRight && el("td", "", step.right));
  });
  const head = el("tr", "", el("th", "", "Step"), el("th", "", "Yours"), hasRight && el("th", "", "Correct"));
  const box = scrollBox("Your steps", "", el("table", "columns own-calls", el("thead", "", head), el("tbody", "", ...rows)));
  return {
    element: box,
    show(current) {
      rows.forEach((row, index) => {
        row.className = index === current ? "current" : index > current ? "later" : "";
      });
      steps[current].reads.forEach((step, choice) => (rows[step].className = `read ${tint(choice)}`));
      queueMicrotask(() => keepInSight(box, rows[current].cells[1]));
    },
  };
}
