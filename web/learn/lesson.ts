// A whole lesson: the idea, the steps, the answer and the perfect game.

import "./lesson.css";
import type { LessonView, PassageView } from "../views";
import { columnsView } from "../ui/columns";
import { card, el, type Child } from "../ui/dom";
import { passageView } from "../ui/passages";
import { rulesAmong } from "./rules";
import { Steps } from "./steps";

export function lessonView(lesson: LessonView, step = 0, onStep: (step: number) => void = () => {}) {
  const steps = lesson.grid.cells.length > 0 ? new Steps(lesson, step, onStep) : undefined;
  const inQuiz = el("p", "notice in-quiz", "The answer and the perfect game are hidden until you leave the quiz.");
  const answer = titled("answer spoiler", "The answer", el("p", "verdict", lesson.verdict), ...prose(lesson.reading));
  const line = titled("line spoiler", "The perfect game", columnsView(lesson.line, "The moves"));
  line.hidden = lesson.line.rows.length === 0;
  const questions = lesson.followUps.map(({ question, answer, raised }) => folded(question, answer, raised));
  const further = [
    lesson.kinship.length > 0 && titled("spoiler", "Compared with Predict the Winner", ...prose(lesson.kinship)),
    questions.length > 0 && titled("follow-ups spoiler", "An interviewer may ask", ...questions),
  ];
  const top = el("div", "lesson-top", ideaView(lesson), steps?.element);
  const element = el("div", "stack", top, inQuiz, el("div", "panes", answer, line), el("div", "panes", ...further));
  return { element, stop: () => steps?.stop() };
}

/** The opening is always there. The rest starts folded on a narrow screen, and a quiz keeps only its rules. */
function ideaView({ method, grid }: LessonView): HTMLElement {
  const firstFormula = method.findIndex(({ kind }) => kind === "formula");
  const split = method.findIndex(({ kind }, index) => kind === "prose" && index > Math.max(0, firstFormula));
  const [opening, rest] = split < 0 ? [method, []] : [method.slice(0, split), method.slice(split)];
  const reasons = rest.length > 0 && folded("Why it works", rest, matchMedia("(min-width: 64rem)").matches);
  if (reasons) reasons.classList.add("spoiler");
  const rules = rulesAmong(rest, grid.cells);
  const inQuiz = rules.length > 0 && el("div", "flow in-quiz", ...prose(rules));
  return titled("idea", "The idea", ...prose(opening), reasons, inQuiz);
}

function titled(className: string, title: string, ...body: Child[]): HTMLElement {
  const section = card(className, title);
  section.append(el("div", "flow", ...body));
  return section;
}

function folded(summary: string, passages: PassageView[], open: boolean): HTMLElement {
  const details = el("details", "", el("summary", "", summary), el("div", "flow", ...prose(passages)));
  details.open = open;
  return details;
}

function prose(passages: PassageView[]): HTMLElement[] {
  return passages.map(passageView);
}
