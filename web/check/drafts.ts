// The user's code, kept in the browser for each game and language.
//
// One rule keeps it safe: text that is about to be replaced first becomes an earlier version, and
// only the user deletes those. Each has a key of its own, so tabs cannot write over each other's.

import { keysFrom, load, remove, save } from "../ui/store";
import type { Choice } from "./languages";

const VERSION = 1;

export interface Version {
  key: string;
  code: string;
  /** When it was replaced. One that we cannot read has no time, and its code is all that was stored. */
  time?: number;
}

/** Why the user should look at the earlier versions. */
export type Cause = "replaced" | "other tab" | "unreadable";

export function draftKey(game: number, language: Choice): string {
  return `draft.${game}.${language}`;
}

export class Draft {
  readonly key: string;
  #code: string;
  /** What was stored when this tab last looked. Anything else there is another tab's work. */
  #seen: string | null = null;
  /** Whether the code was last changed in this tab. */
  #isOwn = false;
  /** What the browser has refused so far, by key. It lasts as long as the tab. */
  readonly #unsaved = new Map<string, string>();

  constructor(
    readonly game: number,
    readonly language: Choice,
    readonly starter: string,
  ) {
    this.key = draftKey(game, language);
    this.#code = starter;
  }

  get code(): string {
    return this.#code;
  }

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  /** The newest comes first. */
  get versions(): Version[] {
    const keys = new Set([...keysFrom(`${this.key}.`), ...this.#unsaved.keys()]);
    keys.delete(this.key);
    const versions = [...keys].map((key) => {
      const stored = this.#unsaved.get(key) ?? load(key) ?? "";
      return { key, ...(decode(stored) ?? { code: stored }) };
    });
    return versions.sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }

  /** Takes up what is stored, if this tab has not seen it. */
  read(): Cause | undefined {
    const stored = load(this.key);
    if (stored === null || stored === this.#seen) return undefined;
    this.#seen = stored;
    const code = decode(stored)?.code;
    if (code === undefined) return this.#keepUnreadable(stored);
    // Nothing says that the other tab had seen this one's work.
    const isKept = this.#isOwn && code !== this.#code && this.#keep(this.#code);
    [this.#code, this.#isOwn] = [code, false];
    this.#unsaved.delete(this.key);
    return isKept ? "other tab" : undefined;
  }

  /** Stores an edit. `isReplacement` says that it did away with much of the code at once. */
  write(code: string, isReplacement: boolean): Cause | undefined {
    let cause: Cause | undefined = isReplacement && this.#keep(this.#code) ? "replaced" : undefined;
    // A tab that was asleep may not have heard of another's work.
    const stored = load(this.key);
    if (stored !== null && stored !== this.#seen) {
      this.#seen = stored;
      const theirs = decode(stored)?.code;
      if (theirs === undefined) cause = this.#keepUnreadable(stored);
      else if (this.#keep(theirs)) cause = "other tab";
    }
    [this.#code, this.#isOwn] = [code, true];
    this.#store(this.key, encode(code));
    return cause;
  }

  delete({ key }: Version): void {
    this.#unsaved.delete(key);
    remove(key);
  }

  /** Tries again to store what the browser has refused, unless that would write over another tab's work. */
  saveAgain(): void {
    if (!this.isSaved && (load(this.key) ?? this.#seen) === this.#seen) this.#flush();
  }

  /** Says whether the code was worth keeping. */
  #keep(code: string): boolean {
    if (code === this.starter || code.trim().length < 2) return false;
    const same = this.versions.find((version) => version.code === code && version.time);
    const key = same?.key ?? `${this.key}.earlier.${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
    this.#store(key, encode(code, Date.now()));
    return true;
  }

  #keepUnreadable(stored: string): Cause {
    const key = `${this.key}.unreadable`;
    const isTaken = (this.#unsaved.get(key) ?? load(key) ?? stored) !== stored;
    if (isTaken) this.#keep(stored);
    else this.#store(key, stored);
    return "unreadable";
  }

  #store(key: string, text: string): void {
    this.#unsaved.set(key, text);
    if (key === this.key) this.#flush();
    else if (save(key, text)) this.#unsaved.delete(key);
  }

  /** The draft goes last, since what it writes over may be the only stored copy of a version. */
  #flush(): void {
    for (const [key, text] of this.#unsaved) if (key !== this.key && save(key, text)) this.#unsaved.delete(key);
    const text = this.#unsaved.get(this.key);
    if (text === undefined || this.#unsaved.size > 1 || !save(this.key, text)) return;
    this.#seen = text;
    this.#unsaved.clear();
  }
}

function encode(code: string, time?: number): string {
  return JSON.stringify({ version: VERSION, code, time });
}

/** Gives nothing for what is damaged, or from a later version of this app. */
function decode(stored: string): Omit<Version, "key"> | undefined {
  try {
    const { version, code, time } = JSON.parse(stored);
    if (version === VERSION && typeof code === "string") return { code, time: Number(time) || undefined };
  } catch {
    // It is not JSON.
  }
  return undefined;
}
