// Turns a program into a module, and a place in that module back into the user's line.

import { parseTar } from "nanotar";
import { line } from "../../../src/lang/javascript/runtime/calls.js";
import type { Program } from "../../views";
import { Clang, LANGUAGE, MOST_MEMORY, STACK_BYTES } from "./clang.mjs";

const COMPILE = [
  ...["clang++", ...LANGUAGE, "-include-pch", "/ptw/browser.pch", "-Xclang", "-fno-validate-pch"],
  // Every branch then counts towards a look at the clock, and a loop with no effects stays a loop.
  ...["-fsanitize-coverage=edge,trace-pc,no-prune", "-fno-finite-loops"],
];
const LINK = [
  ...["wasm-ld", "-L/usr/lib/wasm32-wasip1", "/usr/lib/wasm32-wasip1/crt1-reactor.o", "--entry=_initialize"],
  // With the stack first, an overflow of it is an address that does not exist.
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${MOST_MEMORY}`, "--export=__stack_pointer", "--export=ptw_depth"],
  ...["solution.o", "/ptw/browser.o", "-lc++", "-lc++abi", "-lc-printscan-long-double", "-lc"],
  ...["-lwasi-emulated-process-clocks", "-lwasi-emulated-signal", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],
];
const encoder = new TextEncoder();

export interface Executable {
  module: WebAssembly.Module;
  /** The user's lines in an error's trace, innermost first. Safari's traces have no places. */
  framesOf(error: Error): string[];
}

export class Compiler {
  private constructor(private readonly clang: Clang) {}

  static async load(files: Record<string, Blob>): Promise<Compiler> {
    const unpack = (name: string) => new Response(files[name].stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const [module, header, library] = await Promise.all([unpack("compiler.bin").then(WebAssembly.compile), unpack("header.bin"), unpack("library.bin")]);
    const entries = parseTar(library).map(({ name, data }) => [name, data ?? new Uint8Array()]);
    return new Compiler(new Clang(module, { ...Object.fromEntries(entries), "ptw/browser.pch": new Uint8Array(header) }));
  }

  /** Gives a harness's reply in place of what cannot be built. */
  build({ text, prelude, flags }: Program): Executable | string {
    const sources = { "solution.cpp": encoder.encode(text), "ptw_prelude.h": encoder.encode(prelude ?? "") };
    try {
      const compiled = this.clang.run([...COMPILE, "-iquote", "/", ...flags, "-c", "solution.cpp", "-o", "out"], sources);
      if (!compiled.succeeded) return line("unbuilt", compiled.said);
      const linked = this.clang.run([...LINK, "-o", "out"], { "solution.o": compiled.made });
      return linked.succeeded ? this.#executable(linked.made, flags.includes("-gline-tables-only")) : line("unbuilt", linked.said);
    } catch (error) {
      return line("needs", `is too large or complex for the compiler in this browser (${String(error)}). To check it, run \`ptw check\` in a terminal`);
    }
  }

  #executable(bytes: Uint8Array, hasLines: boolean): Executable {
    // A crash tends to come back at the same place, and each lookup starts a tool.
    const known = new Map<string, string[]>();
    const framesOf = (error: Error) => {
      const places = hasLines ? placesIn(error) : [];
      if (places.length && !known.has(`${places}`)) known.set(`${places}`, this.#usersFrames(bytes, places));
      return known.get(`${places}`) ?? [];
    };
    return { module: new WebAssembly.Module(bytes as BufferSource), framesOf };
  }

  #usersFrames(bytes: Uint8Array, places: number[]): string[] {
    const start = startOfCode(bytes);
    const { said } = this.clang.run(["addr2line", "-fi", "-e", "solution", ...places.map((at) => (at - start).toString(16))], { solution: bytes });
    const frames = [...said.matchAll(/^(.+)\n(.+):(\d+).*$/gm)].map(([, name, file, number]) => ({ name, file, number }));
    // The calls that were added to the user's text have its lines too.
    const own = frames.filter(({ name, file, number }, at) =>
      file.endsWith("solution.cpp") && number !== "0" && !name.includes("ptw_call") && !frames[at - 1]?.name.includes("ptw_nested"));
    return [...new Set(own.map(({ number }) => `at solution.cpp:${number}`))];
  }
}

/** The offsets in the innermost run of WebAssembly frames. Those further out are the core's. */
function placesIn(error: Error): number[] {
  const frames = /(?:.*wasm-function.*\n?)+/.exec(error.stack ?? "")?.[0] ?? "";
  return [...frames.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].slice(0, 40).map(([, offset]) => Number(offset));
}

/** A browser counts offsets from the start of a module, and DWARF from that of its code section. */
function startOfCode(bytes: Uint8Array): number {
  const CODE = 10;
  for (let at = 8; ; ) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7, more = bytes[at++] > 127) size |= (bytes[at] & 127) << shift;
    if (section === CODE) return at;
    at += size;
  }
}
