// A fix as the lines that it changes, with a few lines around them.

import { type Change, changesBetween, tokensOf } from "./changes";

export interface DiffLine {
  kind: "same" | "removed" | "added";
  number: number | null;
  /** Its text. Every second part is one that the fix changes. */
  parts: string[];
}

const CONTEXT_LINES = 2;

/** Each group of changed lines with the lines around it, numbered as in `before`. */
export function hunksBetween(before: string, after: string): DiffLine[][] {
  const lines = before.split("\n");
  const same = (from: number, to: number) =>
    lines.slice(from, to).map((text, at): DiffLine => ({ kind: "same", number: from + at + 1, parts: [text] }));
  const hunks: DiffLine[][] = [];
  const changes = changesBetween(lines, after.split("\n"));
  let shown = -1;
  changes.forEach((change, index) => {
    const [start, end] = [Math.max(0, change.from - CONTEXT_LINES), change.from + change.removed.length];
    if (start > shown) hunks.push([]);
    const above = same(Math.max(start, shown), change.from);
    shown = Math.min(end + CONTEXT_LINES, changes.at(index + 1)?.from ?? lines.length);
    hunks[hunks.length - 1].push(...above, ...changedLines(change), ...same(end, shown));
  });
  return hunks;
}

function changedLines({ from, removed, added }: Change): DiffLine[] {
  // Only then is it clear which line became which.
  const arePairs = removed.length === added.length;
  const parts = (text: string, other: string) => (arePairs ? partsOf(text, other) : [text]);
  return [
    ...removed.map((text, at): DiffLine => ({ kind: "removed", number: from + at + 1, parts: parts(text, added[at]) })),
    ...added.map((text, at): DiffLine => ({ kind: "added", number: null, parts: parts(text, removed[at]) })),
  ];
}

/** A line in parts, of which every second is one that `other` lacks. */
function partsOf(line: string, other: string): string[] {
  const tokens = tokensOf(line);
  const changes = changesBetween(tokens, tokensOf(other)).filter(({ removed }) => removed.length > 0);
  const cuts = [0, ...changes.flatMap(({ from, removed }) => [from, from + removed.length])];
  return cuts.map((cut, at) => tokens.slice(cut, cuts.at(at + 1)).join(""));
}
