// One report. The core has worded it all; this lays it out.

import type { Host } from "../app/host";
import { copyButton } from "../ui/code";
import { columnsView } from "../ui/columns";
import { button, type Child, el, scrollBox, withAttributes } from "../ui/dom";
import type { CaseView, CheckedSolution, CheckRequest, ReportView } from "../views";
import { causeView, foldsCause, type GoTo } from "./cause";
import { fixView } from "./fix";
import { landing } from "./focus";
import { hintsView } from "./hints";
import { nextSteps } from "./next";
import { optionAdvice } from "./options";
import { bullets, prose, section } from "./prose";

/** What a report's controls act on. */
export interface Context {
  host: Host;
  request: CheckRequest;
  isOneOfSeveral: boolean;
  /** Whether its check has ended, so that a part which is missing will not come. */
  isFinished: boolean;
  /** Is told when the user asks for the cause. */
  reveal(): void;
  goTo: GoTo;
  /** Makes a fix in the editor, and says whether that could be done. */
  use(fixed: string): boolean;
}

const MOST_OUTPUT_LINES = 200;
const LONGEST_ANSWER = 200;

export function reportView(checked: CheckedSolution, context: Context): HTMLElement {
  const { game, name, report } = checked;
  const { request, isOneOfSeveral } = context;
  const tone = report.verdict === "passed" ? "good" : report.verdict === "slow" ? "warn" : "bad";
  const isForAnother = game !== request.game;
  const subject = isOneOfSeveral ? `${name}, checked as ${report.title}.` : isForAnother && `Checked as ${report.title}, because of your function's name.`;
  const element = el(
    "article",
    "report",
    el("div", `notice headline ${tone}`, el("h3", "", report.headline), subject && prose(subject)),
    section("", ...evidence(report)),
    ...help(report, context),
    section("What it printed", report.output && output(report.output)),
    section("", fixView(report, request.code, context.use), perfectGame(report), nextSteps(checked, context.host)),
    section("", bullets([...report.notes, ...(context.isFinished ? optionAdvice(report, request) : [])], "notes")),
  );
  return withAttributes(element, { "data-verdict": report.verdict });
}

/** The tests that the verdict rests on. */
function evidence({ introduction, after, case: failing, figures, remarks, message, verdict, is_unfinished }: ReportView): Child[] {
  const headings = verdict === "passed" ? ["Tests", "Kind"] : ["Size", "Cost"];
  const tests = figures.length > 0 ? columnsView({ headings, rows: figures, marked: null }, "Figures") : failing && caseView(failing);
  return [
    prose(introduction),
    ...after.map((input) => el("dl", "facts", fact("First", input.shown))),
    !is_unfinished && tests,
    message.length > 0 && errorView(message),
    ...remarks.map((remark) => prose(remark)),
  ];
}

/** The hints, and then the cause. */
function help(report: ReportView, { goTo, reveal }: Context): Child[] {
  const { given, more } = hintsView(report.hints);
  const cause = landing(el("div", "stack cause", ...causeView(report, goTo)));
  const unfold = () => {
    [cause.hidden, ask.hidden] = [false, true];
    reveal();
    cause.focus();
  };
  const ask = button("Show what is wrong", unfold, "primary");
  cause.hidden = foldsCause(report);
  ask.hidden = !cause.hidden;
  return [given, el("div", "group offers", more, ask), cause];
}

function caseView({ input, got, expected }: CaseView): HTMLElement {
  const yours = got === "" || got === "null" ? "nothing" : got && got.length > LONGEST_ANSWER ? `${got.slice(0, LONGEST_ANSWER)}…` : got;
  const tone = got === expected ? "is-right" : "is-wrong";
  const facts = [fact("Input", input.shown), yours !== null && fact("Yours", yours, tone), expected !== null && fact("Expected", expected, "is-right")];
  const copy = input.is_cut && el("div", "group", copyButton("copy", "Copy the whole input", () => input.text));
  return el("div", "flow", el("dl", "facts", ...facts), copy);
}

function fact(name: string, value: string, className = ""): HTMLElement {
  return el("div", "", el("dt", "", name), el("dd", className, value));
}

/** Its sentences wrap. The code that it quotes does not, so that a `^` stays under its place. */
function errorView(message: string[]): HTMLElement {
  const lines = message.map((line) => el("span", /^(\s|\d+ \|)/.test(line) ? "quoted" : "", line));
  return scrollBox("The error", "", el("pre", "wrapped", ...lines.flatMap((line) => [line, "\n"])));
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
