// Prints the marks of a JavaScript solution; src/syntax/instrument/mod.rs has the format.
"use strict";

{
  const OUT_OF_STEPS = "ptw_stop";
  const LONGEST_LIST = 24;
  /** @type {Map<unknown, number>} */
  const identities = new Map();
  let marksLeft = 1000;

  /** @type {(value: unknown, depth?: number) => string} */
  const spell = (value, depth = 0) => {
    if (value === undefined || value === null) return "null";
    if (typeof value === "string") return `"${value.slice(0, 80).replace(/\n/g, " ")}`;
    if (["number", "bigint", "boolean"].includes(typeof value)) return String(value);
    if (!Array.isArray(value) || value.length > LONGEST_LIST || depth > 1) return "?";
    return `[${Array.from(value, (item) => spell(item, depth + 1))}]`;
  };

  /** @type {(mark: number, text: string) => void} */
  const report = (mark, text) => {
    if (--marksLeft < 0) throw new Error(OUT_OF_STEPS);
    console.error(`\x1e${mark} ${text}`);
  };

  Object.assign(globalThis, {
    /** @param {number} budget */
    ptw_begin(budget) {
      marksLeft = budget;
    },
    /** @type {<T>(mark: number, value: T) => T} */
    ptw_see(mark, value) {
      report(mark, spell(value));
      return value;
    },
    /** @type {<T>(mark: number, table: T) => T} */
    ptw_table(mark, table) {
      if (!identities.has(table)) identities.set(table, identities.size);
      report(mark, `#${identities.get(table)} ${Array.isArray(table) ? table.length : ""}`);
      return table;
    },
  });
}
