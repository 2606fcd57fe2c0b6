// Where Safari's engine names the wrong line. No line is better than a wrong one.

/**
 * WebKit knows the place of a call, a property or a global name. Any other error, such as one of
 * assigning to a constant, gets the place of the last of those before it.
 */
const HAS_A_PLACE = /^Error\b|Can't find variable|array (length|size)|is not (a function|a constructor|an object)/i;
/** `for (… of name)` and `[…] = name` have no place, and fail in the same words as a property. */
const UNPACKS_A_NAME = /\bof\s+[\w$]+\s*\)|(^|[;{(]|\b(let|const|var))\s*\[.*\]\s*=\s*[\w$]+\s*([;,)}/]|$)/;
const BUILT_IN = /^(\w+)@\[native code\]/;

/**
 * The lines of a crash, or none if the first may be wrong.
 * `lines` has the script's line for each of the stack's `frames`, or NaN for a frame outside it.
 */
export function crashLines(message: string, frames: string[], lines: number[], code: string[]): number[] {
  const first = lines.findIndex(Boolean);
  if (first < 0) return [];
  const [line, later] = [code[lines[first] - 1] ?? "", code.slice(lines[first])];
  if (message.includes("call stack size")) return lines;
  // In strict code, `return f()` leaves no frame, and the first line is then only a caller's.
  if (first > 0) return line.includes(BUILT_IN.exec(frames[first - 1])?.[1] ?? "\n") ? lines : [];
  if (message.includes("is not an object") && later.some((text) => UNPACKS_A_NAME.test(text))) return [];
  return HAS_A_PLACE.test(message) ? lines : [];
}

/** The line of a syntax error, or 0. WebKit reports these few only when it has read past them. */
export function syntaxLine(message: string, line: number, code: string[]): number {
  const jump = /'(break|continue)' is only valid/.exec(message)?.[1];
  if (jump) return code.slice(0, line).findLastIndex((text) => new RegExp(`\\b${jump}\\b`).test(text)) + 1;
  return /comment was not closed|undeclared private names/.test(message) ? 0 : line;
}
