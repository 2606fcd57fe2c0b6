// Every draft that has been on show in this tab, and the warning while one is not stored.

import type { Host } from "../app/host";
import { announcer } from "../ui/dom";
import type { GameView } from "../views";
import { Draft } from "./drafts";
import { type Choice, CHOICES } from "./languages";

export class OpenDrafts {
  readonly warning = announcer("notice warn unsaved");
  /** By the name that the warning calls each. */
  readonly #drafts = new Map<string, Draft>();

  constructor(private readonly host: Host) {
    addEventListener("beforeunload", (event) => this.#stillUnsaved().length > 0 && event.preventDefault());
  }

  async get(game: GameView, language: Choice): Promise<Draft> {
    const starter = language === "other" ? "" : (await this.host.ask({ ask: "starter", game: game.number, language })).code;
    const name = `${game.title} in ${CHOICES[language]}`;
    const draft = this.#drafts.get(name) ?? new Draft(game.number, language, starter);
    this.#drafts.set(name, draft);
    return draft;
  }

  /** The warning is about every draft, so that it stays while another is on show. */
  warn(): void {
    const names = this.#stillUnsaved().join("; ");
    const text = names && `This browser will not save your draft of ${names}. Copy the code before you leave.`;
    if (this.warning.textContent !== text) this.warning.textContent = text;
  }

  /** Tries again to store them, since there may be room now. */
  #stillUnsaved(): string[] {
    for (const draft of this.#drafts.values()) draft.saveAgain();
    return [...this.#drafts].flatMap(([name, draft]) => (draft.isSaved ? [] : [name]));
  }
}
