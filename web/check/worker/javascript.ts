// JavaScript, in the worker's own realm. The page ends the worker if a call does not come back.

import { argumentsIn, describeAt, entryExpression, isOutOfSteps, line, skipNote, spell, standIn } from "../../../src/lang/javascript/runtime/calls.js";
import { MemoryGuard } from "../javascript/memory";
import { Script, syntaxFault } from "../javascript/script";
import { inspect } from "./inspect";
import type { Program } from "../../views";
import type { Instance, Listener, Runtime } from "./runtime";

const now = performance.now.bind(performance);
/** In numbers. */
const SMALL_INPUT = 100;
const ASKS_FOR_STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/;
/** Node has none of these, and a solution may use the same names for variables of its own. */
const WORKERS_OWN = ["name", "self", "origin", "location", "close", "postMessage", "importScripts", "caches", "indexedDB"];

type Entry = (...rows: unknown[]) => unknown;
type Globals = Record<string, unknown>;
/** Runs the top level, having first passed out the function to call. */
type TopLevel = (expose: (entry: Entry) => void) => void;
/** What a script leaves on the global object. */
declare const ptw_loaded: [TopLevel, Hooks];
/** What a prelude may define. */
type Hooks = { begin?: (edit: number) => void; tally?: () => string };

export class JavaScript implements Runtime {
  readonly isAlive = true;
  readonly isReusable = false;
  readonly #builtIn: Set<string>;
  /** The globals of the instance that ran last. They are on the global object until another runs. */
  #current: Globals = {};
  #listener: Listener | undefined;
  readonly #memory = new MemoryGuard();

  constructor() {
    const log = (...values: unknown[]) => this.#listener?.(`${values.map((value) => inspect(value)).join(" ")}\n`);
    const stream = { write: (text: unknown) => (this.#listener?.(String(text)), true) };
    const exit = () => {
      throw new Error("process.exit was called");
    };
    for (const name of WORKERS_OWN) Object.defineProperty(globalThis, name, { value: undefined, writable: true });
    Object.assign(globalThis, {
      console: Object.fromEntries(Object.keys(console).map((method) => [method, log])),
      process: { stdout: stream, stderr: stream, argv: [], env: {}, exit },
      global: globalThis,
    });
    this.#builtIn = new Set(Object.keys(globalThis));
  }

  supervise(call: () => string, _milliseconds: number, listener: Listener | undefined): string {
    this.#listener = listener;
    this.#memory.begin(true);
    const reply = call();
    return this.#memory.hasStopped ? "full" : reply;
  }

  instantiate(program: Program): Instance {
    let entry: Entry;
    let hooks: Hooks = {};
    const notes: string[] = [];
    const text = program.text.replace(/^#!/, "//");
    const script = new Script(wrapped(text, program));
    const length = text.split("\n").length;
    const describe = (error: unknown) => describeAt(error, script.linesOf(error).map((at) => at - 1).filter((at) => at > 0 && at <= length));
    /** What failed at the top level for want of a module, which may be why a name is undefined later. */
    const lacks: string[] = [];
    const noteFailure = (error: unknown, note: string) => {
      notes.push(note);
      if (describe(error).includes("Cannot find module")) lacks.push(describe(error));
    };
    const ptwSkip = (error: unknown, at: number) => noteFailure(error, skipNote(error, at));
    const globals = { require: standIn, module: { exports: {} }, exports: {}, _: standIn("lodash"), ptwSkip };
    const start = () => {
      const fault = syntaxFault(text);
      if (fault) return line("unbuilt", describeAt(fault.error, fault.lines));
      this.#switchTo(globals);
      script.run();
      const topLevel = ptw_loaded[0];
      hooks = ptw_loaded[1];
      try {
        topLevel((found) => (entry = found));
      } catch (error) {
        noteFailure(error, `The top level stopped early (${String(error).slice(0, 200)}).`);
      }
      return [...notes.map((note) => line("note", note)), "ready"].join("\n");
    };
    const answer = (caseLine: string, edit: number) => {
      const values = argumentsIn(caseLine, program.arguments);
      this.#switchTo(globals);
      this.#memory.begin(values.flat().length <= SMALL_INPUT);
      try {
        hooks.begin?.(edit);
        const before = now();
        const value = entry(...values);
        return line("answer", `${Math.round((now() - before) * 1e6)}/${hooks.tally?.() ?? 0} ${spell(value)}`);
      } catch (error) {
        if (isOutOfSteps(error)) return line("out-of-steps");
        const message = describe(error);
        if (message.includes("call stack size")) return line("too-deep", message);
        return line("crash", [message, ...(/undefined|not a|initial/.test(message) ? lacks : [])].join("\n"));
      }
    };
    return { start, answer, end() {} };
  }

  /** Each instance has its own undeclared names, as a process would. */
  #switchTo(globals: Globals): void {
    if (globals === this.#current) return;
    for (const name of Object.keys(globalThis).filter((name) => !this.#builtIn.has(name))) {
      this.#current[name] = Reflect.get(globalThis, name);
      Reflect.deleteProperty(globalThis, name);
    }
    Object.assign(globalThis, (this.#current = globals));
  }
}

/** The user's code as the body of a function, with the prelude in scope. It starts on the second line. */
function wrapped(text: string, { path, prelude }: Program): string {
  const mode = ASKS_FOR_STRICT.test(text) ? '"use strict";' : "";
  const expose = `ptw_expose((...rows) => ${entryExpression(path)}(...rows));`;
  const hooks = prelude === null ? "" : 'begin: ptw_begin, tally: typeof ptw_tally === "function" ? ptw_tally : undefined';
  const ending = `;return [ptw_top, { ${hooks} }];`;
  return `ptw_loaded = (() => { function ptw_top(ptw_expose) {${mode}${expose}\n${text}\n}\n${prelude ?? ""}\n${ending} })()`;
}
