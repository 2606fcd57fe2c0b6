// A report is about the code that was checked, and its lines may have moved since.

import { changesBetween, tokensOf } from "./changes";

/** The number that a line of the checked code has now. There is none if it was deleted, or written anew. */
export function lineNow(line: number, checked: string, current: string): number | undefined {
  const [before, after] = [checked, current].map((code) => code.split("\n").map((text) => text.trim()));
  const index = Math.max(1, Math.min(line, before.length)) - 1;
  let shift = 0;
  for (const { from, removed, added } of changesBetween(before, after)) {
    if (from > index) break;
    if (index < from + removed.length) {
      const edited = mostLike(before[index], added);
      return edited === undefined ? undefined : from + shift + edited + 1;
    }
    shift += added.length - removed.length;
  }
  return index + shift + 1;
}

/** The index of the line that is most like `line`, if one keeps over half of it. */
function mostLike(line: string, lines: string[]): number | undefined {
  const tokens = tokensOf(line);
  const lost = lines.map((other) => changesBetween(tokens, tokensOf(other)).flatMap(({ removed }) => removed).length);
  const least = lost.reduce((one, other) => Math.min(one, other), Infinity);
  return least < tokens.length / 2 ? lost.indexOf(least) : undefined;
}
