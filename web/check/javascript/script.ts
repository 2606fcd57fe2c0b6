// Runs text as a script in a worker, and finds the lines of its errors. Each engine has its own way.

import { crashLines, syntaxLine } from "./webkit";

declare const importScripts: (address: string) => void;

/** Called by another name, `eval` sees only the global scope. */
const evaluate: (code: string) => unknown = eval;
// The user's code shares the global object, so these are taken first.
const [importScript, report, listen] = [importScripts, reportError, addEventListener];
const [Addresses, Contents] = [URL, Blob];
const NAME = "solution.js";
const NAMED = `\n//# sourceURL=${NAME}`;

/**
 * WebKit counts no lines in `eval`, so there a script is loaded from an address. A page that was
 * opened from disk may not load one, and gets no lines.
 */
const USES_ADDRESS = !String(evaluate(`new Error().stack${NAMED}`)).includes(NAME) && !thrownBy(() => importScript(addressOf("")));

export class Script {
  readonly #lines: string[];
  #name = NAME;

  constructor(private readonly text: string) {
    this.#lines = text.split("\n");
  }

  run(): void {
    if (!USES_ADDRESS) return void evaluate(this.text + NAMED);
    try {
      importScript((this.#name = addressOf(this.text)));
    } finally {
      Addresses.revokeObjectURL(this.#name);
    }
  }

  /** The lines of this script that were running when an error was thrown, the innermost first. */
  linesOf(error: unknown): number[] {
    const frames = error instanceof Error ? String(error.stack).split("\n") : [];
    const lines = frames.map((frame) => parseInt(frame.split(`${this.#name}:`)[1]));
    return (USES_ADDRESS ? crashLines(String(error), frames, lines, this.#lines) : lines).filter(Boolean);
  }
}

/** The engine's complaint, and its line if that is known. It gives nothing if the text is a script. */
export function syntaxFault(text: string): { error: unknown; lines: number[] } | undefined {
  if (!thrownBy(() => new Function(text))) return undefined;
  // Only a script counts lines as the file does. It fails too, before it runs anything.
  const faultIn = (text: string) => thrownBy(() => new Script(text).run());
  const error = faultIn(text);
  if (!error) return undefined;
  // An engine that does not know the line gives one of ours, so it is tried on a known fault.
  const known = 9999;
  if (reportedLine(faultIn(`${"\n".repeat(known - 1)})`)) !== known) return { error, lines: [] };
  const lines = text.trimEnd().split("\n");
  // What is missing at the end is reported past it.
  const line = syntaxLine(String(error), Math.min(reportedLine(error), lines.length), lines);
  return { error, lines: line ? [line] : [] };
}

/** Chromium keeps the line off the error, and gives it only to a listener. */
function reportedLine(error: unknown): number {
  let line = 0;
  listen("error", (event) => ((line = event.lineno), event.preventDefault()), { once: true });
  report(error);
  return line;
}

function addressOf(text: string): string {
  return Addresses.createObjectURL(new Contents([text], { type: "text/javascript" }));
}

function thrownBy(action: () => unknown): unknown {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}
