// How a JavaScript solution is called, and its result spelled. Node and a browser both use this.
"use strict";

const FRAMES_SHOWN = 3;
/** What LeetCode supplies from the packages of datastructures-js, by each package's name. */
const STRUCTURES = {
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  queue: ["Queue"],
  deque: ["Deque"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
};
/**
 * The errors that we know by their words, as Safari and Firefox say them and as Node does.
 * @type {[RegExp, string][]}
 */
const IN_V8S_WORDS = [
  [/^ReferenceError: Can't find variable: (.*)/, "ReferenceError: $1 is not defined"],
  [/^InternalError: too much recursion/, "RangeError: Maximum call stack size exceeded"],
];

/**
 * A reply, without its newline.
 * @param {string} word
 * @param {string} [text]
 */
function line(word, text = "") {
  return `${word} ${text.replace(/\n/g, "\x1f")}`;
}

/**
 * @param {string} caseLine
 * @param {string} kind
 * @returns {unknown[]}
 */
function argumentsIn(caseLine, kind) {
  const rows = caseLine.split(";").map((row) => row.trim().split(" ").slice(1).map(Number));
  const [first = []] = rows;
  if (kind === "number") return first;
  return kind === "rows" ? rows : kind.split(",").map((part) => (part === "row" ? first : first.length));
}

/**
 * Code for the function to call: a static method if there is one, or else that of a new instance.
 * @param {readonly string[]} path
 */
function entryExpression(path) {
  const [holder, name] = [path.slice(0, -1).join("."), path.at(-1)];
  return holder ? `((it) => it.${name}.bind(it))(${holder}.${name} ? ${holder} : new ${holder}())` : `${name}`;
}

/**
 * @param {unknown} error
 * @param {(line: number, column: number) => number} [original] The user's line, for one that ran.
 */
function describe(error, original = (line) => line) {
  const stack = error instanceof Error ? String(error.stack) : "";
  const frames = [...stack.matchAll(/solution\.js:(\d+)(?::(\d+))?/g)];
  return describeAt(error, frames.map(([, line, column]) => original(Number(line), Number(column ?? 1000))));
}

/**
 * @param {unknown} error
 * @param {number[]} lines The user's lines that were running, the innermost first.
 */
function describeAt(error, lines) {
  const message = IN_V8S_WORDS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), String(error));
  const unknown = /^ReferenceError: (\w+) is not defined/.exec(message)?.[1] ?? "";
  const missing = Object.entries(STRUCTURES)
    .filter(([, names]) => names.includes(unknown))
    .map(([name]) => `Cannot find module '@datastructures-js/${name}'`);
  const shown = [...new Set(lines)].slice(0, FRAMES_SHOWN).map((line) => `  at solution.js:${line}`);
  return [message.slice(0, 500), ...shown, ...missing].join("\n");
}

/** @param {unknown} value */
function spell(value) {
  const plain = ["number", "bigint", "boolean"].includes(typeof value);
  return (plain ? String(value) : (JSON.stringify(value) ?? "null")).slice(0, 200);
}

/**
 * Stands in for a module that is not here, and fails only if the solution calls what it lacks.
 * @param {string} name
 * @returns {unknown}
 */
function standIn(name) {
  /** @type {Record<string | symbol, unknown>} */
  const members = name === "lodash" ? { ...require("./lodash.js") } : {};
  const fail = function () {
    throw new Error(`Cannot find module '${name}'`);
  };
  return new Proxy(fail, { get: (_, key) => members[key] ?? standIn(name) });
}

/**
 * The note on a statement of the top level that failed.
 * @param {unknown} error
 * @param {number} at
 */
function skipNote(error, at) {
  return `Line ${at}, at the top level, failed and was skipped (${String(error).slice(0, 200)}).`;
}

/**
 * Whether a copy that counts its steps or its marks has used them up.
 * @param {unknown} error
 */
function isOutOfSteps(error) {
  return error instanceof Error && error.message === "ptw_stop";
}

module.exports = { STRUCTURES, argumentsIn, describe, describeAt, entryExpression, isOutOfSteps, line, skipNote, spell, standIn };
