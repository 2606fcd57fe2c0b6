// Moving through the working: by button, key and slider, by letting it run, or as a quiz.

import "./steps.css";
import type { CellView, LessonView } from "../views";
import { button, el, fill, press, withAttributes } from "../ui/dom";
import { icon } from "../ui/icons";
import { Stepper } from "../ui/stepper";
import { bringIntoView, isInView } from "../ui/viewport";
import { Quiz } from "./quiz";
import { Stage } from "./stage";
import { Shown } from "./working";

/** A run takes about this long in all, as far as the limits on a step allow. */
const RUN_MS = 30_000;
const [FASTEST_STEP_MS, SLOWEST_STEP_MS] = [40, 1200];

export class Steps {
  readonly element: HTMLElement;
  readonly #cells: CellView[];
  readonly #onStep: (step: number) => void;
  readonly #stage: Stage;
  readonly #stepper = new Stepper((index) => this.#stepTo(index));
  readonly #quiz: Quiz;
  readonly #bar: HTMLElement;
  readonly #runButton = withAttributes(button("", () => this.#toggleRun(), "run"), { title: "Run or pause (R)" });
  readonly #quizButton = button([icon("quiz"), "Quiz me"], () => this.#toggleQuiz(), "quiz");
  readonly #tip = el("p", "tip", "Press ", el("b", "", "Next"), " to fill the table one cell at a time, or pick any cell.");
  readonly #listening = new AbortController();
  #current = 0;
  #filled = 0;
  #timer = 0;
  #quizzing = false;

  constructor(lesson: LessonView, step: number, onStep: (step: number) => void) {
    this.#cells = lesson.grid.cells;
    this.#onStep = onStep;
    this.#stage = new Stage(lesson, (cell) => this.#go(cell, this.#quizzing ? cell : Math.max(cell, this.#filled)));
    this.#quiz = new Quiz(this.#cells, { missed: () => this.#draw(), answered: () => this.#askNext(), spoke: () => this.#follow() });
    const { row, working, panes } = this.#stage;
    this.#quizButton.title = "Compute each cell yourself (Q)";
    working.element.append(this.#tip, this.#quiz.form, this.#quiz.feedback);
    this.#bar = el("div", "steps-bar", this.#stepper.element, el("div", "group tools", this.#runButton, this.#quizButton));
    this.element = el("section", "card steps", el("h2", "sr-only", "Step by step"), this.#bar, row, working.element, panes);
    this.element.ariaLabel = "Step by step";
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal: this.#listening.signal });
    this.#current = this.#filled = Math.min(step, this.#last);
    this.#pause();
    this.#draw();
  }

  /** Lets go of the keyboard, the clock and whatever a quiz has hidden. */
  stop(): void {
    this.#listening.abort();
    this.#pause();
    this.#setQuiz(false);
  }

  get #last(): number {
    return this.#cells.length - 1;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.#quizzing) return this.#toggleQuiz();
    if (!isFree(event, this.element)) return;
    const key = event.key.toLowerCase();
    if (key === "r") this.#toggleRun();
    else if (key === "q") this.#toggleQuiz();
    else if (!this.#stepper.pressKey(event.key)) return;
    event.preventDefault();
  }

  #stepTo(cell: number): void {
    this.#go(cell);
    this.#follow();
  }

  /** Brings the step onto the screen, once the stage has scrolled its own boxes. The controls stay there anyway. */
  #follow(): void {
    const { form, feedback } = this.#quiz;
    const { focus, working, row } = this.#stage;
    // A run needs only the cell, so that it does not hold on to a reader who is scrolling away.
    const needed = this.#timer ? [focus] : [form, feedback, focus, working.element];
    queueMicrotask(() => bringIntoView(needed, [working.element, focus?.closest(".scroll"), row], this.#bar));
  }

  #go(cell: number, filled = cell): void {
    this.#pause();
    fill(this.#quiz.feedback);
    this.#move(cell, filled);
  }

  #move(cell: number, filled: number): void {
    [this.#current, this.#filled] = [cell, filled];
    this.#draw();
    this.#onStep(cell);
  }

  #draw(): void {
    const cell = this.#cells[this.#current];
    const shown = this.#quizzing ? this.#quiz.ask(this.#current) : Shown.Everything;
    this.#stage.show({ current: this.#current, filled: this.#filled, shown });
    this.#stepper.show(this.#current, this.#cells.length, cell.name);
    this.#tip.hidden = this.#quizzing || this.#current > 0 || this.#last === 0;
    press(this.#quizButton, this.#quizzing);
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#labelRun();
  }

  #labelRun(): void {
    fill(this.#runButton, icon(this.#timer ? "pause" : "run"), el("span", "", this.#timer ? "Pause" : "Run"));
  }

  #toggleRun(): void {
    if (this.#timer) return this.#pause();
    this.#setQuiz(false);
    this.#stepTo(this.#current === this.#last ? 0 : this.#current);
    const pace = Math.min(SLOWEST_STEP_MS, Math.max(FASTEST_STEP_MS, RUN_MS / this.#cells.length));
    this.#timer = setInterval(() => {
      const next = Math.min(this.#current + 1, this.#last);
      const isWatched = isInView(this.#stage.focus, this.#bar);
      this.#move(next, next);
      if (isWatched) this.#follow();
      if (next === this.#last) this.#pause();
    }, pace);
    this.#labelRun();
  }

  /** A quiz hides everything on the page that could give a cell away. */
  #setQuiz(on: boolean): void {
    this.#quizzing = document.body.classList.toggle("quizzing", on);
    this.#stepper.divertNext(on ? () => this.#quiz.moveOn() : undefined);
    if (!on) this.#quiz.close();
  }

  #toggleQuiz(): void {
    this.#setQuiz(!this.#quizzing);
    if (!this.#quizzing) {
      this.#go(this.#current);
      return this.#quizButton.focus();
    }
    // The next cell with something to work out. Before the first step and after the last, it is the first such cell.
    const ahead = this.#cells.findIndex((cell, index) => index > this.#current && cell.working);
    this.#stepTo(this.#current > 0 && ahead >= 0 ? ahead : Math.max(0, this.#cells.findIndex((cell) => cell.working)));
    this.#quiz.focus();
  }

  #askNext(): void {
    if (this.#current === this.#last) return this.#toggleQuiz();
    this.#go(this.#current + 1);
    this.#quiz.focus();
  }
}

/** Whether a key is free to move the steps: nothing else wants it, and they are on the screen. */
function isFree(event: KeyboardEvent, steps: HTMLElement): boolean {
  const { top, bottom } = steps.getBoundingClientRect();
  const wanted = event.target instanceof Element && event.target.matches("input, textarea, select, .match *, .mistake *");
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  return !wanted && !modified && !event.defaultPrevented && top < innerHeight && bottom > 0;
}
