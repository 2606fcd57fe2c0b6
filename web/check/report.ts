// One report. The core has worded it all; this lays it out.

import type { Host } from "../app/host";
import { codeBlock } from "../ui/code";
import { columnsView } from "../ui/columns";
import { announcer, button, type Child, el, scrollBox, withAttributes } from "../ui/dom";
import type { CaseView, CheckedSolution, NamedMistake, ReportView } from "../views";
import { nextSteps } from "./next";
import { prose } from "./prose";

/** What a report's controls act on. */
export interface Context {
  host: Host;
  /** The game that the user has picked. */
  game: number;
  /** The code that was checked. */
  code: string;
  goTo(line: number): void;
  /** Makes a fix in the editor, and says whether that could be done. */
  use(fixed: string): boolean;
}

const MOST_OUTPUT_LINES = 200;
const IN_THE_WAY = "You have changed this part of the code, so the fix was not made. Press Check to get a new one.";

export function reportView(checked: CheckedSolution, context: Context, isOneOfSeveral: boolean): HTMLElement {
  const { game, name, report } = checked;
  const tone = report.verdict === "passed" ? "good" : report.verdict === "slow" ? "warn" : "bad";
  const isForAnother = game !== context.game;
  const subject = isOneOfSeveral ? `${name}, checked as ${report.title}.` : isForAnother && `Checked as ${report.title}, by its function's name.`;
  const element = el(
    "article",
    "report",
    el("div", `notice headline ${tone}`, el("h3", "", report.headline), subject && prose(subject)),
    section("", ...evidence(report)),
    section("Where", ...report.where.map(({ line, finding }) => placeView(line, finding, context))),
    section("What a run showed", ...report.observations.map((seen) => prose(seen))),
    ...report.mistakes.map(mistakeView),
    section("", prose(report.unnamed, "quiet")),
    section("Patterns in the short tests", bullets(report.patterns)),
    section("What it printed", report.output && output(report.output)),
    section("", nextSteps(checked, context.host), perfectGame(report), fix(report, context)),
    section("", bullets(report.notes, "notes")),
  );
  return withAttributes(element, { "data-verdict": report.verdict });
}

/** The tests that the verdict rests on. */
function evidence({ introduction, after, case: failing, figures, remarks, message, verdict }: ReportView): Child[] {
  const headings = verdict === "passed" ? ["Tests", "Of"] : ["Size", "Time"];
  return [
    prose(introduction),
    ...after.map((input) => el("dl", "facts", fact("First", input.shown))),
    figures.length > 0 ? columnsView({ headings, rows: figures, marked: null }, "Figures") : failing && caseView(failing),
    message.length > 0 && scrollBox("The error", "", el("pre", "wrapped", message.join("\n"))),
    ...remarks.map((remark) => prose(remark)),
  ];
}

function caseView({ input, got, expected }: CaseView): HTMLElement {
  const yours = got === "" || got === "null" ? "nothing" : got;
  const tone = got === expected ? "is-right" : "is-wrong";
  return el("dl", "facts", fact("Input", input.shown), yours !== null && fact("Yours", yours, tone), expected !== null && fact("Expected", expected, "is-right"));
}

function fact(name: string, value: string, className = ""): HTMLElement {
  return el("div", "", el("dt", "", name), el("dd", className, value));
}

function placeView(line: number, finding: string, { goTo }: Context): HTMLElement {
  return el("div", "place", button(`Line ${line}`, () => goTo(line)), prose(finding));
}

/** Code that only answers as a mistake does may work in another way, so it gets no summary. */
function mistakeView({ name, summary, is_seen, evidence, advice }: NamedMistake): Child {
  const title = [is_seen ? "Mistake: " : "Its answers match: ", el("code", "mistake-name", name)];
  return section(title, is_seen && prose(summary), prose(evidence, "quiet"), prose(advice, "notice"));
}

function output(text: string): HTMLElement {
  const lines = text.trimEnd().split("\n");
  const rest = lines.length > MOST_OUTPUT_LINES && el("i", "quiet", "\n… and more");
  return scrollBox("What it printed", "output", el("pre", "", lines.slice(0, MOST_OUTPUT_LINES).join("\n"), rest));
}

function perfectGame({ perfect_game: game }: ReportView): Child {
  if (!game) return null;
  const moves = columnsView({ headings: ["Move", "Scores"], rows: game.moves, marked: null }, "Perfect play");
  return el("details", "", el("summary", "", `Perfect play on ${game.input}`), moves, prose(game.result));
}

/** Folded away, since the learner came to learn. */
function fix(report: ReportView, { code, use }: Context): Child {
  if (report.fixed === null) return null;
  // The core adds a newline at the end, which is no part of the fix.
  const fixed = report.fixed.trimEnd() + code.slice(code.trimEnd().length);
  const [before, after] = [code.split("\n"), fixed.split("\n")];
  const changes = after.flatMap((line, index) =>
    line === before[index]
      ? []
      : [el("div", "removed", `${index + 1} − ${before[index]?.trim() ?? ""}`), el("div", "added", `${index + 1} + ${line.trim()}`)],
  );
  const change = before.length === after.length ? scrollBox("The change", "", el("pre", "", ...changes)) : codeBlock(fixed, "The fixed code");
  const refusal = announcer("notice warn");
  const make = button("Make this change", () => (refusal.textContent = use(fixed) ? "" : IN_THE_WAY));
  const body = el("div", "flow", prose(report.fix), change, el("div", "group", make), refusal);
  return el("details", "fix", el("summary", "", "Show a fix"), body);
}

/** A part of the report, or nothing if it would be empty. */
function section(title: string | Child[], ...children: Child[]): Child {
  return children.some(Boolean) && el("section", "", title && el("h3", "", ...[title].flat()), ...children);
}

function bullets(sentences: string[], className = ""): Child {
  return sentences.length > 0 && el("ul", className, ...sentences.map((sentence) => el("li", "", prose(sentence))));
}
