// What differs between two versions of some code.

import { diffIndices } from "node-diff3";

/** Items of the first list, from the index `from`, and the items that stand in their place in the second. */
export interface Change {
  from: number;
  removed: string[];
  added: string[];
}

export function changesBetween(before: string[], after: string[]): Change[] {
  // The search is slow on long lists, and most of the two is the same.
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = (items: string[]) => items.slice(head, items.length - tail);
  const changes = diffIndices(middle(before), middle(after));
  return changes.map(({ buffer1: [from], buffer1Content: removed, buffer2Content: added }) => ({ from: head + from, removed, added }));
}

/** A line as its words, runs of spaces, and single signs. */
export function tokensOf(line: string): string[] {
  return line.match(/\w+|\s+|./gu) ?? [];
}
