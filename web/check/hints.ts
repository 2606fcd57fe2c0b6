// A report's hints, one for each press.

import { button, el, scrollBox } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Hint } from "../views";
import { landing } from "./focus";
import { prose } from "./prose";

/** The hints so far, and the button that adds one. The button goes with the last hint. */
export function hintsView(hints: Hint[]): { given: HTMLElement; more: HTMLElement } {
  const given = el("div", "flow hints");
  const label = el("span", "", "Give me a hint");
  const give = () => {
    const count = given.childElementCount + 1;
    const hint = hintView(hints[count - 1], `Hint ${count} of ${hints.length}`);
    given.append(hint);
    label.textContent = "Next hint";
    more.hidden = count === hints.length;
    if (more.hidden) hint.focus();
    else more.scrollIntoView({ block: "nearest" });
  };
  const more = button([icon("hint"), label], give);
  more.hidden = hints.length === 0;
  given.ariaLive = "polite";
  return { given, more };
}

function hintView({ text, code }: Hint, title: string): HTMLElement {
  const paragraphs = text.split("\n\n").map((paragraph) => prose(paragraph));
  const shape = code && scrollBox("An outline of the step", "", el("pre", "", code));
  return landing(el("section", "notice given-hint", el("h3", "", title), ...paragraphs, shape));
}
