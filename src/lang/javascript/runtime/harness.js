// Runs a JavaScript solution for `ptw check`; src/diagnose/protocol.rs has the protocol.
"use strict";

const fs = require("fs");
const { createRequire, SourceMap } = require("module");
const { resolve } = require("path");
const vm = require("vm");
const calls = require("./calls.js");

const SOURCE = "solution.js";
/** Built-ins that came after Node.js 18, with the version that has them all. */
const NEWER = /\b(toSorted|toReversed|toSpliced|with|groupBy|union|intersection|difference|toArray) is not a function/;
const NEWER_SINCE = 22;
const SMALL_STACK = "Note: This machine's stack is too small for large inputs. Raise `ulimit -Hs` to run them.";
const [original, stack, kind, ...path] = process.argv.slice(2);
/** @type {unknown[]} */
const skipped = [];

/**
 * @param {string} word
 * @param {string} [text]
 */
function reply(word, text) {
  fs.writeSync(4, `${calls.line(word, text)}\n`);
}

/** Yields the lines of the case channel, blocking for each. */
function* cases() {
  const buffer = Buffer.alloc(1 << 16);
  let rest = "";
  for (let length; (length = fs.readSync(3, buffer, 0, buffer.length, null)) > 0; ) {
    const lines = (rest + buffer.toString("latin1", 0, length)).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * A line of the user's own file, which is TypeScript when there is a source map.
 * @param {number} line
 * @param {number} column
 */
function ownLine(line, column) {
  if (!fs.existsSync(`${SOURCE}.map`)) return line;
  const entry = new SourceMap(JSON.parse(fs.readFileSync(`${SOURCE}.map`, "utf8"))).findEntry(line - 1, column - 1);
  return "originalLine" in entry ? entry.originalLine + 1 : line;
}

/**
 * A package from beside the user's file, or one that npm installed globally.
 * @param {string} name
 */
function installed(name) {
  for (const from of [original, resolve(process.execPath, "../../lib/any.js"), "/usr/local/lib/any.js"]) {
    try {
      return createRequire(from)(name);
    } catch {
      // The next place may have it.
    }
  }
  return undefined;
}

/** @param {string} text */
function supplyGlobals(text) {
  const load = (/** @type {string} */ name) => installed(name) ?? calls.standIn(name);
  const exit = () => {
    throw new Error("process.exit was called");
  };
  const ptwSkip = (/** @type {unknown} */ error, /** @type {number} */ line) => {
    skipped.push(error);
    reply("note", calls.skipNote(error, line));
  };
  Object.assign(process, { exit });
  Object.assign(globalThis, { require: load, module: { exports: {} }, exports: {}, _: load("lodash"), ptwSkip });
  for (const [name, members] of Object.entries(calls.STRUCTURES)) {
    const found = members.some((member) => text.includes(member)) && installed(`@datastructures-js/${name}`);
    if (found) Object.assign(globalThis, Object.fromEntries(members.map((member) => [member, found[member]])));
  }
}

/** Runs the user's top level. A test there that fails does not hide the solution. */
function loadSolution() {
  const text = fs.readFileSync(SOURCE, "utf8");
  let script;
  try {
    script = new vm.Script(text, { filename: SOURCE });
  } catch (error) {
    reply("unbuilt", calls.describe(error, ownLine));
    return undefined;
  }
  supplyGlobals(text);
  try {
    script.runInThisContext({ displayErrors: false });
  } catch (error) {
    skipped.push(error);
    reply("note", `The top level stopped early (${String(error).slice(0, 200)}).`);
  }
  /** @type {(...values: unknown[]) => unknown} */
  const entry = vm.runInThisContext(`(...values) => ${calls.entryExpression(path)}(...values)`);
  return entry;
}

/** @param {unknown} error */
function report(error) {
  // What failed at the top level may be why something is now undefined.
  const causes = skipped.map((cause) => calls.describe(cause, ownLine));
  const lacks = causes.filter((cause) => cause.includes("Cannot find module") && /undefined|not a|initial/.test(String(error)));
  const message = [calls.describe(error, ownLine), ...lacks].join("\n");
  const newer = NEWER.exec(message);
  if (newer && parseInt(process.versions.node) < NEWER_SINCE) {
    reply("needs", `uses \`${newer[1]}\`, which Node.js ${process.versions.node} lacks; install Node.js ${NEWER_SINCE} or later`);
  } else if (stack === "small" && message.includes("call stack size")) {
    reply("too-deep", `${message}\n${SMALL_STACK}`);
  } else {
    reply("crash", message);
  }
}

function main() {
  const entry = loadSolution();
  if (!entry) return;
  reply("ready");
  const begin = vm.runInThisContext("(edit) => ptw_begin(edit)");
  const tally = vm.runInThisContext("globalThis.ptw_tally ?? (() => 0)");
  for (const line of cases()) {
    if (line[0] === "@") {
      begin(Number(line.slice(1)));
      continue;
    }
    const values = calls.argumentsIn(line, kind);
    try {
      const start = process.cpuUsage();
      const value = entry(...values);
      const { user, system } = process.cpuUsage(start);
      reply("answer", `${(user + system) * 1000}/${tally()} ${calls.spell(value)}`);
    } catch (error) {
      if (calls.isOutOfSteps(error)) reply("out-of-steps");
      else report(error);
    }
  }
}

main();
