// One running C++ program. src/lang/cpp/runtime/browser.cpp is the other side of its imports.

import { ConsoleStdout, File, OpenFile, WASI, wasi as errors } from "@bjorn3/browser_wasi_shim";
import { line } from "../../../src/lang/javascript/runtime/calls.js";
import type { Program } from "../../views";
import type { Instance, Listener } from "../worker/runtime";
import { STACK_BYTES } from "./clang.mjs";
import type { Executable } from "./compiler";

/** What the call that is being made is allowed, and who hears it. */
export interface Watch {
  deadline: number;
  listener: Listener | undefined;
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  /** The address of the number of recursive calls that are open. */
  ptw_depth: WebAssembly.Global;
  greet(): void;
  serve(): void;
  run(...words: number[]): void;
}

const BAD_ADDRESS = "Segmentation fault: a bad index or pointer, or recursion without end.";
/** The browser's own stack would not hold the switches to many more new ones. */
const MOST_DEPTH = 300_000;
/** If the stack for arrays is full with fewer calls open than this, the arrays are just large. */
const FEW_CALLS = 1000;
/** A call that is cut short frees nothing. */
const MOST_LEAKED_BYTES = 128 << 20;
const LAST_WORDS = 4000;
/** JavaScript Promise Integration. A function that it wraps runs at once, on a stack of its own. */
const { promising } = WebAssembly as { promising?: (run: Exports["run"]) => (...words: number[]) => Promise<void> };
const encoder = new TextEncoder();

/** Thrown through the program, to end a call with this reply. */
class Ending extends Error {
  constructor(readonly reply: string) {
    super();
  }
}

export class Process implements Instance {
  #exports!: Exports;
  readonly #cases = new OpenFile(new File([]));
  #replies = "";
  #errors = "";
  #ending: Ending | undefined;

  constructor(
    private readonly executable: Executable,
    private readonly program: Program,
    private readonly watch: Watch,
  ) {}

  start(): string {
    let initialize: () => void;
    try {
      initialize = this.#instantiate();
    } catch (error) {
      return line("needs", `cannot start in this browser (${String(error)}). To check it, run \`ptw check\` in a terminal`);
    }
    return this.#call(() => (initialize(), this.#exports.greet()));
  }

  answer(caseLine: string, edit: number): string {
    this.#cases.file.data = encoder.encode(`${this.program.prelude === null ? "" : `@${edit}\n`}${caseLine}\n`);
    this.#cases.file_pos = 0n;
    const reply = this.#call(this.#exports.serve);
    if (reply === "out-of-steps") this.#recover();
    return reply;
  }

  end(): void {}

  #instantiate(): () => void {
    const stream = (write: (text: string) => void) => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
    };
    const output = stream((text) => this.watch.listener?.(text));
    const errorOutput = stream((text) => ((this.#errors = (this.#errors + text).slice(-LAST_WORDS)), this.watch.listener?.(text)));
    const streams = [new OpenFile(new File([])), output, errorOutput, this.#cases, stream((text) => (this.#replies += text))];
    const wasi = new WASI(["solution"], ["PTW_CAPTURED=1", `PTW_ZEROED=${this.program.zeroed}`], streams, { debug: false });
    const checkTime = () => performance.now() > this.watch.deadline && this.#end("late");
    const instance = new WebAssembly.Instance(this.executable.module, {
      wasi_snapshot_preview1: {
        ...wasi.wasiImport,
        // There are no folders.
        fd_prestat_get: () => errors.ERRNO_BADF,
        proc_exit: (status: number) => this.#end(status ? `crash The program exited with status ${status}.` : "crash The program exited without an answer."),
      },
      ptw: {
        end: (address: number) => this.#end(this.#textAt(address)),
        check_time: checkTime,
        run_on_new_stack: (...words: number[]) => {
          if (this.#depth[0] > Math.min(this.program.depth, MOST_DEPTH)) this.#end(`bottomless ${BAD_ADDRESS}`);
          run(...words)?.catch(() => {});
        },
      },
    });
    const exports = (this.#exports = instance.exports as unknown as Exports);
    const run: (...words: number[]) => Promise<void> | undefined = promising?.(exports.run) ?? (exports.run as () => undefined);
    return () => wasi.initialize({ exports });
  }

  #call(action: () => void): string {
    [this.#replies, this.#errors, this.#ending] = ["", "", undefined];
    try {
      action();
      return this.#replies.trimEnd();
    } catch (error) {
      return this.#failure(error as Error);
    }
  }

  #failure(error: Error): string {
    const reply = this.#ending?.reply ?? this.#replyTo(error);
    const [, word, cause] = /^(crash|too-deep|bottomless) ?(.*)/.exec(reply) ?? [];
    if (!word) return reply;
    // A copy that traces itself exits with this word.
    if (this.#errors.endsWith("ptw_stop\n")) return "out-of-steps";
    const frames = this.#errors.includes("solution.cpp:") ? [] : this.executable.framesOf(this.#ending ?? error);
    return line(word, [this.#errors.trimEnd(), cause, ...frames].filter(Boolean).join("\n"));
  }

  /** The first ending holds. Others follow it, as each new stack is left. */
  #end(reply: string): never {
    throw (this.#ending ??= new Ending(reply));
  }

  #replyTo(trap: unknown): string {
    if (this.#exports.__stack_pointer.value < 1024) {
      return this.#depth[0] < FEW_CALLS ? "needs has larger local arrays than a browser has room for. To check it, run `ptw check` in a terminal" : `too-deep ${BAD_ADDRESS}`;
    }
    if (/stack size|much recursion/.test(String(trap))) return `too-deep ${BAD_ADDRESS}`;
    return /by zero/.test(String(trap)) ? "crash Arithmetic fault: a division by zero." : `crash ${BAD_ADDRESS}`;
  }

  /** A copy runs out of steps thousands of times, which is too often to start it again. */
  #recover(): void {
    this.#exports.__stack_pointer.value = STACK_BYTES;
    this.#depth[0] = 0;
    if (this.#exports.memory.buffer.byteLength > STACK_BYTES + MOST_LEAKED_BYTES) this.start();
  }

  get #depth(): Int32Array {
    return new Int32Array(this.#exports.memory.buffer, this.#exports.ptw_depth.value, 1);
  }

  #textAt(address: number): string {
    const bytes = new Uint8Array(this.#exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
