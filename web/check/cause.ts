// The part of a report that says what is wrong with the code: its lines, and its mistakes.

import { announcer, button, type Child, el, scrollBox } from "../ui/dom";
import type { FindingView, NamedMistake, ReportView } from "../views";
import { bullets, prose, section } from "./prose";

/** Says whether the line is still in the code. */
export type GoTo = (line: number) => boolean;

/** Whether the cause waits until it is asked for, so that hints can come first. An error names its own line. */
export function foldsCause({ verdict, where, mistakes, observations, trace }: ReportView): boolean {
  const isKnown = where.length + mistakes.length + observations.length > 0 || typeof trace?.first_wrong === "number";
  return isKnown && (verdict === "wrong" || verdict === "slow");
}

export function causeView(report: ReportView, goTo: GoTo): Child[] {
  return [
    section("Where", ...report.where.map((finding) => placeView(finding, goTo))),
    section("What happened when your code ran", ...report.observations.map((seen) => prose(seen))),
    ...(report.is_unfinished ? [] : report.mistakes.map(mistakeView)),
    section("", prose(report.unnamed, "quiet")),
    section("Patterns in the short tests", bullets(report.patterns)),
  ];
}

function placeView({ line, source, finding }: FindingView, goTo: GoTo): HTMLElement {
  const gone = announcer("notice warn");
  const go = button(`Line ${line}`, () => (gone.textContent = goTo(line) ? "" : "That line is no longer in your code."));
  return el("div", "place", go, scrollBox(`The code of line ${line}`, "", el("pre", "", source)), gone, prose(finding));
}

/** Code that only answers as a mistake does may work in another way, so it gets no summary. */
function mistakeView({ name, summary, is_seen, evidence, advice }: NamedMistake): Child {
  const title = [is_seen ? "Mistake: " : "Your answers match the mistake: ", el("code", "mistake-name", name)];
  return section(title, is_seen && prose(summary), prose(evidence, "quiet"), prose(advice, "notice"));
}
