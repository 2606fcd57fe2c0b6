// The Check tab: an editor, and the report on what is in it.

import "./check.css";
import type { Host } from "../app/host";
import { announcer, button, card, el, fill, segmented } from "../ui/dom";
import { icon } from "../ui/icons";
import { load, save } from "../ui/store";
import type { GameView } from "../views";
import { Draft, type Version } from "./drafts";
import { Editor } from "./editor";
import { COMPILED, type Compiled, commandGuide } from "./guide";
import type { Language } from "./messages";
import { Options } from "./options";
import { Results } from "./results";
import { Versions } from "./versions";

type Choice = Language | Compiled;

const CHOICES: [Choice, string][] = [["python", "Python"], ["javascript", "JavaScript"], ["cpp", "C++"], ["java", "Java"]];
const NOT_KEPT = "This browser will not keep your draft. Copy it before you leave.";

export function mountCheck(host: Host): { element: HTMLElement; show(game: GameView): void } {
  return new CheckTab(host);
}

class CheckTab {
  readonly element: HTMLElement;
  #game: GameView | undefined;
  #choice: Choice = CHOICES.find(([name]) => name === load("language"))?.[0] ?? "python";
  /** Every draft that has been on show, by game and language. */
  readonly #drafts = new Map<string, Draft>();
  /** The one in the editor. */
  #draft: Draft | undefined;

  readonly #editor = new Editor({ change: (code, isReplacement) => this.#write(code, isReplacement), submit: () => this.#check() });
  readonly #versions = new Versions({ use: ({ code }) => this.#editor.replace(code), delete: (version) => this.#delete(version) });
  readonly #results: Results;
  readonly #languages = segmented("Language", CHOICES, (choice) => this.#choose(choice));
  readonly #warning = announcer("notice warn");
  readonly #options = new Options();
  readonly #workspace: HTMLElement;
  readonly #guide = el("div", "flow guide");

  constructor(private readonly host: Host) {
    this.#results = new Results(host, this.#editor);
    const key = (name: string) => el("kbd", "", name);
    const keys = el("p", "quiet keys", key(/Mac|iP/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl Enter"), " checks. ");
    keys.append(key("Esc"), " ", key("Tab"), " leaves the editor.");
    const startOver = button([icon("restart"), "Start over"], () => this.#editor.replace(this.#draft?.starter ?? ""), "ghost");
    const actions = el("div", "group actions", el("button", "primary check", icon("run"), "Check"), keys, startOver);
    const form = el("form", "flow", actions, this.#options.element);
    form.onsubmit = (event) => (event.preventDefault(), this.#check());
    keys.id = "editor-keys";
    this.#workspace = el("div", "flow", this.#editor.element, this.#warning, form, this.#versions.element);
    const code = card("code", "Your code", this.#languages.element);
    code.append(this.#workspace, this.#guide);
    this.element = el("div", "check-tab", code, this.#results.element, this.#results.traceSlot);
    addEventListener("storage", () => this.#read());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", () => this.#read());
    addEventListener("beforeunload", (event) => [...this.#drafts.values()].every(({ isSaved }) => isSaved) || event.preventDefault());
  }

  show(game: GameView): void {
    if (game.number === this.#game?.number) return;
    this.#game = game;
    this.#options.show(game);
    void this.#open(game, this.#choice);
  }

  #choose(choice: Choice): void {
    if (choice === this.#choice || !this.#game) return;
    this.#choice = choice;
    save("language", choice);
    void this.#open(this.#game, choice);
  }

  async #open(game: GameView, language: Choice): Promise<void> {
    this.#languages.show(language);
    this.#workspace.inert = true;
    this.#results.clear();
    const isCompiled = language === "cpp" || language === "java";
    this.#workspace.hidden = this.#results.element.hidden = isCompiled;
    fill(this.#guide, ...(isCompiled ? commandGuide(game, COMPILED[language]) : []));
    if (isCompiled) return;

    const { code: starter } = await this.host.ask({ ask: "starter", game: game.number, language });
    if (game !== this.#game || language !== this.#choice) return;
    const name = `${game.number} ${language}`;
    const draft = this.#drafts.get(name) ?? new Draft(game.number, language, starter);
    this.#drafts.set(name, (this.#draft = draft));
    const cause = draft.read();
    this.#editor.open(draft.key, language, draft.code);
    this.#versions.explain(cause);
    this.#showDraft(draft);
    this.element.dataset.game = String(game.number);
    this.#workspace.inert = false;
  }

  /** Follows what other tabs have stored. */
  #read(): void {
    if (!this.#draft) return;
    const cause = this.#draft.read();
    if (cause) this.#versions.explain(cause);
    this.#showDraft(this.#draft);
  }

  #write(code: string, isReplacement: boolean): void {
    this.#results.codeIs(code);
    // The editor also reports a change that came from the draft.
    if (!this.#draft || code === this.#draft.code) return;
    const cause = this.#draft.write(code, isReplacement);
    this.#versions.explain(cause);
    if (cause) this.#versions.show(this.#draft.versions);
    this.#warn(this.#draft);
  }

  #delete(version: Version): void {
    if (!this.#draft) return;
    this.#draft.delete(version);
    this.#versions.explain(undefined);
    this.#showDraft(this.#draft);
  }

  #showDraft(draft: Draft): void {
    this.#editor.replace(draft.code);
    this.#versions.show(draft.versions);
    this.#warn(draft);
  }

  #warn({ isSaved }: Draft): void {
    const warning = isSaved ? "" : NOT_KEPT;
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
  }

  #check(): void {
    if (!this.#draft || this.#workspace.inert) return;
    const { game, language } = this.#draft;
    void this.#results.check({ game, language, code: this.#editor.code, ...this.#options.chosen });
  }
}
