// The card that takes the report's place for code that the app cannot run.

import { copyButton } from "../ui/code";
import { card, el, fill } from "../ui/dom";
import { landing } from "./focus";
import { guideFor } from "./guide";
import { prose } from "./prose";
import { languageOf } from "./recognise";

export class GuideCard {
  readonly element = landing(card("guide", "Use the command", copyButton("copy", "Copy my code", () => this.#code)));
  readonly #body = el("div", "flow");
  #code = "";

  constructor() {
    this.element.append(this.#body);
  }

  show(game: number, code: string): void {
    this.#code = code;
    const { lead, steps } = guideFor(languageOf(code), game, REPOSITORY);
    const items = steps.map(({ words, command }) => el("li", "", prose(words), commandView(command)));
    fill(this.#body, prose(lead), el("ol", "flow", ...items));
  }
}

/** It wraps only between words, since a break after `--` would read as another command. */
function commandView(command: string): HTMLElement {
  const words = command.split(/( )/).map((word) => (word === " " ? word : el("span", "", word)));
  return el("div", "command", el("pre", "", ...words), copyButton("copy", "Copy", () => command));
}
