// C++, by Clang. The harness is the command's, and each copy of a solution is a module of its own.

import type { Program } from "../../views";
import { Compiler, type Executable } from "../cpp/compiler";
import { Process, type Watch } from "../cpp/process";
import type { Instance, Listener, Runtime } from "./runtime";

/** More than are in use at once. */
const MOST_KEPT = 16;

export async function startCpp(files: Record<string, Blob>): Promise<Runtime> {
  // Chromium keeps ten frames, and the library's own may come before the user's.
  Object.assign(Error, { stackTraceLimit: 50 });
  return new Cpp(await Compiler.load(files));
}

class Cpp implements Runtime {
  readonly diesOfACrash = true;
  readonly isAlive = true;
  readonly isReusable = true;
  /** By what they were built from, with the latest used last. */
  readonly #builds = new Map<string, Executable | string>();
  readonly #watch: Watch = { deadline: Infinity, listener: undefined };

  constructor(private readonly compiler: Compiler) {}

  compile(program: Program): string {
    const built = this.#build(program);
    return typeof built === "string" ? built : "ready";
  }

  instantiate(program: Program): Instance {
    const built = this.#build(program);
    return typeof built === "string" ? { start: () => built, answer: () => built, end() {} } : new Process(built, program, this.#watch);
  }

  supervise(call: () => string, milliseconds: number, listener: Listener | undefined): string {
    Object.assign(this.#watch, { deadline: performance.now() + milliseconds, listener });
    return call();
  }

  #build(program: Program): Executable | string {
    const key = JSON.stringify([program.text, program.prelude, program.flags]);
    const built = this.#builds.get(key) ?? this.compiler.build(program);
    this.#builds.delete(key);
    this.#builds.set(key, built);
    if (this.#builds.size > MOST_KEPT) this.#builds.delete([...this.#builds.keys()][0]);
    return built;
  }
}
