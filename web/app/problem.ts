// The top of the app: which game, which row, and its answer or what is wrong with it.

import type { AnswerView, GameView, Problem } from "../views";
import { announcer, button, el, fill, withAttributes, type Child } from "../ui/dom";
import { icon } from "../ui/icons";

/** How many characters to quote on each side of a fault. */
const CONTEXT = 24;

interface Listener {
  pickGame(number: number): void;
  type(row: string): void;
  deal(): void;
}

export class ProblemBar {
  readonly element: HTMLElement;
  readonly #eyebrow = el("p", "eyebrow");
  readonly #title = el("h1");
  readonly #rule = el("p", "quiet");
  readonly #picker = withAttributes(el("select"), { "aria-label": "Game" });
  readonly #label = withAttributes(el("label"), { for: "row" });
  readonly #field = el("textarea", "field");
  readonly #result = withAttributes(announcer("outcome"), { id: "outcome" });
  readonly #remark = el("p", "quiet");
  readonly #entry: HTMLElement;

  constructor(games: GameView[], listener: Listener) {
    this.#picker.append(...games.map(({ number, title }) => new Option(`${title} (${number})`, String(number))));
    this.#picker.onchange = () => listener.pickGame(Number(this.#picker.value));
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    withAttributes(this.#field, { id: "row", rows: "1", "aria-describedby": "outcome", ...plain });
    this.#field.oninput = () => {
      this.#fitField();
      listener.type(this.#field.value);
    };
    this.#field.onkeydown = (event) => {
      // Many press Enter to submit. Within the text, it would cut the row in two.
      const isWithin = this.#field.value.slice(this.#field.selectionStart).trim() !== "";
      if (event.key === "Enter" && isWithin && !event.shiftKey && !event.isComposing) event.preventDefault();
    };
    addEventListener("resize", () => this.#fitField());
    const deal = withAttributes(button([icon("deal"), "New input"], listener.deal), { title: "Get a random input where greedy play fails" });
    const picker = el("span", "picker button", el("span", "", "Change game"), icon("down"), this.#picker);
    picker.firstElementChild?.setAttribute("aria-hidden", "true");
    const heading = el("div", "heading", this.#eyebrow, el("div", "named", this.#title, picker), this.#rule);
    this.#entry = el("div", "entry", this.#label, el("div", "typing", this.#field, deal), this.#result);
    this.element = el("div", "problem", heading, this.#entry);
  }

  /** `row` is left out where a tab has no use for one. */
  show(game: GameView, row?: string): void {
    this.#picker.value = String(game.number);
    this.#eyebrow.textContent = `LeetCode ${game.number} · ${game.technique}`;
    this.#title.textContent = game.title;
    this.#rule.textContent = game.rule;
    fill(this.#label, "Type or paste your own ", el("code", "", game.arguments.join(", ")));
    this.#field.placeholder = game.example;
    this.#entry.hidden = row === undefined;
    if (row !== undefined && row !== this.#field.value) this.#field.value = row;
    this.#fitField();
  }

  /** Sets what is said of a game in play. */
  remark(text: string): void {
    // A screen reader would read the same words again.
    if (this.#remark.textContent !== text) this.#remark.textContent = text;
  }

  /** The verdict would spoil a game in play, so the remark then stands in its place. */
  answer({ verdict, returns, notes }: AnswerView, playing: boolean): void {
    const answer = el("p", "spoiler", el("b", "", verdict), " ", el("span", "quiet", "LeetCode expects ", el("code", "", returns), "."));
    this.#say(false, playing ? this.#remark : answer, ...notes.map((note) => el("p", "quiet", `Note: ${note}`)));
  }

  wait(): void {
    this.#say(false, el("p", "quiet", "Computing…"));
  }

  refuse({ cause, help, place }: Problem): void {
    const where = place && (this.#field.value.includes("\n") ? `Line ${place[0]}, column ${place[1]}: ` : `Column ${place[1]}: `);
    const message = el("p", "", el("b", "", where ? `${where}${cause}.` : asSentence(cause)), help && ` ${asSentence(help)}`);
    if (!this.#field.value.trim()) return this.#say(true, el("p", "quiet", `Type something like ${this.#field.placeholder}.`));
    this.#say(true, el("div", "notice bad fault", place && excerpt(this.#field.value, place), message));
  }

  /** Makes the field as tall as its text. CSS has `field-sizing` for this, but older browsers lack it. */
  #fitField(): void {
    const field = this.#field;
    field.style.height = "0";
    field.style.height = `${field.scrollHeight + 2 * field.clientTop}px`;
  }

  #say(invalid: boolean, ...parts: Child[]): void {
    this.#field.ariaInvalid = String(invalid);
    fill(this.#result, ...parts);
  }
}

export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** The text around a place, with the word there marked. */
function excerpt(text: string, [line, column]: [number, number]): HTMLElement {
  const letters = [...(text.split("\n")[line - 1] ?? "")];
  const before = letters.slice(Math.max(0, column - 1 - CONTEXT), column - 1).join("");
  const after = letters.slice(column - 1, column - 1 + CONTEXT).join("");
  const word = /^[^\s,;[\]]+|^./u.exec(after)?.[0] ?? " ";
  const more = letters.length >= column + CONTEXT && "…";
  return el("p", "excerpt", column - 1 > CONTEXT && "…", before, el("mark", "", word), after.slice(word.length), more);
}
