// "Show a fix". It is folded away, since the learner came to learn.

import { announcer, button, type Child, el, keepInSight, scrollBox } from "../ui/dom";
import type { ReportView } from "../views";
import { type DiffLine, hunksBetween } from "./hunks";
import { prose } from "./prose";

const SIGNS = { same: " ", removed: "−", added: "+" };
const IN_THE_WAY = "You have changed this part of the code, so the fix was not made. Press Check to get a new fix.";

/** `code` is what was checked. `use` makes the fix in the editor, and says whether that could be done. */
export function fixView(report: ReportView, code: string, use: (fixed: string) => boolean): Child {
  if (report.fixed === null) return null;
  // The core adds a newline at the end, which is no part of the fix.
  const fixed = report.fixed.trimEnd() + code.slice(code.trimEnd().length);
  const diff = scrollBox("The change", "diff", el("pre", "", ...hunksBetween(code, fixed).map(hunkView)));
  const result = announcer("notice");
  const make = () => {
    const isMade = use(fixed);
    result.className = `notice ${isMade ? "good" : "warn"}`;
    result.textContent = isMade ? "The change was made. Press Check to test it." : IN_THE_WAY;
  };
  const body = el("div", "flow", prose(report.fix), diff, el("div", "group", button("Apply this fix", make)), result);
  const details = el("details", "fix", el("summary", "", "Show a fix"), body);
  // The change may be far along a line.
  const mark = diff.querySelector("mark");
  details.ontoggle = () => mark && keepInSight(diff, mark);
  return details;
}

function hunkView(lines: DiffLine[]): HTMLElement {
  // The indentation that they all share would push the change out of sight.
  const written = lines.filter(({ parts }) => parts.join("").trim());
  const shared = Math.min(...written.map(({ parts }) => parts[0].length - parts[0].trimStart().length));
  const lineView = ({ kind, number, parts: [first, ...rest] }: DiffLine) => {
    const margin = el("span", "margin", `${String(number ?? "").padStart(3)} ${SIGNS[kind]} `);
    return el("div", kind, margin, first.slice(shared), ...rest.map((part, at) => (at % 2 ? part : el("mark", "", part))));
  };
  return el("div", "hunk", ...lines.map(lineView));
}
