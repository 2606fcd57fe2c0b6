// The Check tab: an editor, and the report on what is in it.

import "./check.css";
import type { Host } from "../app/host";
import { announcer, button, card, type Child, el, fill, segmented } from "../ui/dom";
import { icon } from "../ui/icons";
import { load, save } from "../ui/store";
import type { GameView } from "../views";
import { type Draft, draftKey, type Version } from "./drafts";
import { Editor, type Paste } from "./editor";
import { holdFocus, landing } from "./focus";
import { GuideCard } from "./guide-card";
import { type AnyLanguage, type Choice, choiceFor, CHOICES, TITLES } from "./languages";
import { canLoad, loadingNote } from "./loading";
import { OpenDrafts } from "./open-drafts";
import { Options } from "./options";
import { declaresSolution, languageOf } from "./recognise";
import { Results } from "./results";
import { Versions } from "./versions";

export function mountCheck(host: Host): { element: HTMLElement; show(game: GameView): void } {
  return new CheckTab(host);
}

class CheckTab {
  readonly element: HTMLElement;
  #game: GameView | undefined;
  #choice = choiceFor(load("language") ?? (canLoad("python") ? "python" : "javascript"));
  readonly #drafts: OpenDrafts;
  /** The one in the editor. */
  #draft: Draft | undefined;
  /** For each draft, the guess at its language that the user has undone. */
  readonly #wrongGuesses = new Map<Draft, AnyLanguage>();

  readonly #editor = new Editor({
    change: (code, isReplacement) => this.#write(code, isReplacement),
    takePaste: (paste) => this.#takePaste(paste),
    submit: () => this.#check(),
  });
  readonly #versions = new Versions({ use: ({ code }) => this.#editor.replace(code), delete: (version) => this.#delete(version) });
  readonly #results: Results;
  readonly #guide = new GuideCard();
  readonly #languages = segmented("Language", Object.entries(CHOICES) as [Choice, string][], (choice) => {
    if (choice !== this.#choice) void this.#choose(choice);
  });
  /** Says why the code has gone to this draft. */
  readonly #arrival = announcer("notice arrival");
  readonly #loading = el("p");
  readonly #options = new Options();
  readonly #workspace: HTMLElement;

  constructor(host: Host) {
    this.#drafts = new OpenDrafts(host);
    this.#results = new Results(host, this.#editor);
    const key = (name: string) => el("kbd", "", name);
    const keys = el("p", "quiet keys", key(/Mac|iP/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl Enter"), " checks your code. ");
    keys.append("To leave the editor, press ", key("Esc"), " and then ", key("Tab"), ".");
    keys.id = "editor-keys";
    const startOver = button([icon("restart"), "Start over"], () => this.#editor.replace(this.#draft?.starter ?? ""), "ghost");
    const actions = el("div", "group actions", el("button", "primary check", icon("run"), "Check"), keys, startOver);
    const form = el("form", "flow", actions, this.#loading, this.#options.element);
    form.onsubmit = (event) => (event.preventDefault(), this.#check());
    this.#workspace = landing(el("div", "flow", this.#arrival, this.#editor.element, this.#drafts.warning, form, this.#versions.element));
    const code = card("code", "Your code", this.#languages.element);
    code.append(this.#workspace);
    this.element = el("div", "check-tab", code, this.#results.element, this.#guide.element, this.#results.traceSlot);
    addEventListener("storage", () => this.#read());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", () => this.#read());
  }

  show(game: GameView): void {
    if (game.number === this.#game?.number) return;
    this.#game = game;
    this.#options.show(game);
    void this.#openGame(game);
  }

  /** Code that was checked as this game while another was picked comes along, with its report. */
  async #openGame(game: GameView): Promise<void> {
    const isCarried = this.#draft?.language === this.#choice && this.#results.carryTo(game.number, draftKey(game.number, this.#choice));
    const opened = await this.#open(isCarried ? this.#editor.code : undefined);
    if (opened && isCarried) this.#announce(`The code that you checked is for ${game.title}, so it is now this game's draft.`);
  }

  #choose(choice: Choice, code?: string) {
    this.#choice = choice;
    save("language", choice);
    return this.#open(code);
  }

  /**
   * Shows the draft of the game and the language that are picked, with `code` written over it if any is given.
   * Gives that draft and its old code, unless the user has moved on.
   */
  async #open(code?: string): Promise<{ draft: Draft; old: string } | undefined> {
    const [game, choice] = [this.#game, this.#choice];
    if (!game) return undefined;
    const restoreFocus = holdFocus(this.#workspace);
    this.#showChoice(choice);
    this.#workspace.inert = true;
    const draft = await this.#drafts.get(game, choice);
    let cause = draft.read();
    const old = draft.code;
    if (code !== undefined && code !== old) cause = draft.write(code, true) ?? cause;
    if (game !== this.#game || choice !== this.#choice) return undefined;

    this.#draft = draft;
    this.#editor.open(draft.key, choice, old);
    this.#versions.explain(cause);
    this.#showDraft(draft);
    this.#showCode(draft.code);
    this.#results.open(draft.key);
    this.element.dataset.game = String(game.number);
    this.#workspace.inert = false;
    restoreFocus();
    return { draft, old };
  }

  #showChoice(choice: Choice): void {
    this.#languages.show(choice);
    this.#results.element.hidden = this.#options.element.hidden = choice === "other";
    this.#guide.element.hidden = choice !== "other";
    this.#loading.textContent = loadingNote(choice);
    this.#loading.className = `loading ${canLoad(choice) ? "quiet" : "notice warn"}`;
  }

  /** A whole solution in another language goes to that language's draft. A piece of code stays where it is put. */
  #takePaste({ text, result, isReplacement }: Paste): boolean {
    const language = isReplacement || declaresSolution(text) ? this.#otherLanguageOf(text) : undefined;
    if (language) void this.#switchTo(language, text, result);
    return language !== undefined;
  }

  #otherLanguageOf(code: string): AnyLanguage | undefined {
    const language = languageOf(code);
    return language && choiceFor(language) !== this.#choice ? language : undefined;
  }

  /** Puts `code` into its language's draft. `unswitched` is what the present draft would hold without the switch. */
  async #switchTo(language: AnyLanguage, code: string, unswitched: string): Promise<void> {
    const from = this.#draft;
    const opened = await this.#choose(choiceFor(language), code);
    if (!from || !opened) return;
    const undo = () => {
      opened.draft.write(opened.old, false);
      this.#wrongGuesses.set(from, language);
      void this.#choose(from.language, unswitched);
    };
    const next = this.#choice === "other" ? ", which the app cannot run." : ", so the editor has switched to it.";
    const guide = this.#choice === "other" && button("See what to do", () => this.#guide.element.focus(), "to-guide");
    this.#announce(`This code looks like ${TITLES[language]}${next}`, guide, button([icon("undo"), "Undo the switch"], undo));
  }

  #announce(words: string, ...buttons: Child[]): void {
    fill(this.#arrival, el("p", "", words), ...buttons);
    this.#arrival.scrollIntoView({ block: "nearest" });
  }

  /** Follows what other tabs have stored. */
  #read(): void {
    if (!this.#draft) return;
    const cause = this.#draft.read();
    if (cause) this.#versions.explain(cause);
    this.#showDraft(this.#draft);
  }

  #write(code: string, isReplacement: boolean): void {
    this.#showCode(code);
    // The editor also reports a change that came from the draft.
    if (!this.#draft || code === this.#draft.code) return;
    const cause = this.#draft.write(code, isReplacement);
    this.#versions.explain(cause);
    if (cause) this.#versions.show(this.#draft.versions);
    this.#drafts.warn();
  }

  #delete(version: Version): void {
    if (!this.#draft) return;
    const restoreFocus = holdFocus(this.#workspace);
    this.#draft.delete(version);
    this.#versions.explain(undefined);
    this.#showDraft(this.#draft);
    restoreFocus();
  }

  #showDraft(draft: Draft): void {
    this.#editor.replace(draft.code);
    this.#drafts.warn();
    this.#versions.show(draft.versions);
  }

  /** Updates all that is said about the code. A switch cannot be undone once the code has changed. */
  #showCode(code: string): void {
    fill(this.#arrival);
    this.#results.codeIs(code);
    if (this.#draft?.language === "other") this.#guide.show(this.#draft.game, code);
  }

  #check(): void {
    if (!this.#draft || this.#workspace.inert) return;
    const { game, language, code } = this.#draft;
    const guess = this.#otherLanguageOf(code);
    if (guess && guess !== this.#wrongGuesses.get(this.#draft)) void this.#switchTo(guess, code, code);
    else if (language === "other") this.#guide.element.focus();
    else void this.#results.check({ game, language, code, ...this.#options.chosen });
  }
}
