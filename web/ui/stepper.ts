// First, back, next and last, a slider, and a count.

import "./stepper.css";
import { button, el, withAttributes } from "./dom";
import { icon, type IconName } from "./icons";

export class Stepper {
  readonly element: HTMLElement;
  readonly #slider = withAttributes(el("input"), { type: "range", min: "1", "aria-label": "Step" });
  readonly #counter = el("span", "counter");
  readonly #next = button(["Next", icon("next")], () => this.pressKey("ArrowRight"), "primary next repeats");
  readonly #onStep: (index: number) => void;
  #insteadOfNext: (() => void) | undefined;
  #index = 0;
  #count = 1;

  constructor(onStep: (index: number) => void) {
    this.#onStep = onStep;
    const jump = (name: IconName, caption: string, label: string, key: string) =>
      withAttributes(
        button([icon(name), el("span", "caption", caption)], () => this.pressKey(key), `square repeats ${name}`),
        { "aria-label": label, title: label },
      );
    const backwards = [jump("first", "First", "First step", "Home"), jump("back", "Back", "Back", "ArrowLeft")];
    this.#slider.oninput = () => onStep(this.#slider.valueAsNumber - 1);
    const group = el("div", "group", ...backwards, this.#next, jump("last", "Last", "Last step", "End"));
    this.element = el("div", "stepper", group, this.#slider, this.#counter);
  }

  /** Has Next and its key do something else. With no action, they step again. */
  divertNext(action?: () => void): void {
    this.#insteadOfNext = action;
    this.#next.classList.toggle("repeats", !action);
  }

  /** Takes the step that a key stands for, and says whether it stands for one. */
  pressKey(key: string): boolean {
    const last = this.#count - 1;
    const index = { Home: 0, ArrowLeft: this.#index - 1, ArrowRight: this.#index + 1, End: last }[key];
    if (key === "ArrowRight" && this.#insteadOfNext) this.#insteadOfNext();
    else if (index !== undefined) this.#onStep(Math.max(0, Math.min(index, last)));
    return index !== undefined;
  }

  /** `label` names the step for a screen reader. */
  show(index: number, count: number, label: string): void {
    [this.#index, this.#count] = [index, count];
    withAttributes(this.#slider, { max: String(count), "aria-valuetext": label });
    this.#slider.value = String(index + 1);
    this.#slider.style.setProperty("--done", `${(100 * index) / Math.max(1, count - 1)}%`);
    this.#counter.textContent = `Step ${index + 1} of ${count}`;
  }
}
