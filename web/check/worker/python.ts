// Python, by Pyodide. The harness is the command's; in_browser.py fits it to this interpreter.

import type { PyodideAPI, loadPyodide } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import deep from "../../../src/lang/python/runtime/deep.py";
import harness from "../../../src/lang/python/runtime/harness.py";
import python2 from "../../../src/lang/python/runtime/python2.py";
import inBrowser from "./in_browser.py";
import type { Program } from "../../views";
import type { Instance, Listener, Runtime } from "./runtime";

const SIGINT = 2;
/** Python looks for signals very often, and the clock is slow to read. */
const POLLS_A_READING = 256;
/** Code that catches the interrupt is interrupted again after this long. */
const INTERRUPT_EVERY_MS = 200;
/** WebAssembly never gives memory back, so an interpreter that has grown past this is not kept. */
const MOST_KEPT_BYTES = 512 << 20;
/** Past this, Python gets a MemoryError. A browser would give it more, until the tab crashed. */
const MOST_BYTES = 1 << 30;
const PAGE_BYTES = 1 << 16;

export async function startPython(files: Record<string, Blob>): Promise<Runtime> {
  const load = (name: string) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide fetches its other files, which we already hold.
  self.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\//, "")], { headers: { "content-type": "application/wasm" } });
  const loader: { loadPyodide: typeof loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loader.loadPyodide({
    indexURL: "memory:/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    jsglobals: {},
    stdin: () => null,
  });
  // Pyodide asks there for a bug report when it runs out of stack, which we expect and recover from.
  console.error = console.warn = () => {};
  return new Python(pyodide);
}

class Python implements Runtime {
  isAlive = true;
  readonly #module: PyProxy;
  #listener: Listener | undefined;
  #deadline = Infinity;
  #isLate = false;

  constructor(private readonly pyodide: PyodideAPI) {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Out of memory");
      return grow.call(this, pages);
    };
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array) => (this.#listener?.(decoder.decode(bytes, { stream: true })), bytes.length);
    pyodide.setStdout({ write });
    pyodide.setStderr({ write });
    for (const [name, text] of Object.entries({ deep, harness, python2, in_browser: inBrowser })) {
      pyodide.FS.writeFile(`${name}.py`, text);
    }
    this.#module = pyodide.pyimport("in_browser");
    // A real buffer would have to be shared with the page, which needs headers that few hosts send.
    let polls = 0;
    const signal = () => (++polls % POLLS_A_READING === 0 && this.#isTimeToInterrupt() ? SIGINT : 0);
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }) as Int32Array);
  }

  get isReusable(): boolean {
    return this.isAlive && !this.#hasGrown;
  }

  get #hasGrown(): boolean {
    return (this.pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8.length >= MOST_KEPT_BYTES;
  }

  instantiate(program: Program): Instance {
    const instance = this.#module.Instance(JSON.stringify(program));
    const [start, answer] = [instance.start.copy(), instance.answer.copy()];
    return { start, answer, end: () => [instance.end(), start, answer, instance].forEach((proxy) => proxy?.destroy()) };
  }

  supervise(call: () => string, milliseconds: number, listener: Listener | undefined): string {
    let reply: string;
    try {
      if (listener) this.#module.listen(true);
      [this.#listener, this.#isLate, this.#deadline] = [listener, false, performance.now() + milliseconds];
      reply = call();
    } catch (error) {
      this.isAlive = error instanceof Error && error.name === "PythonError";
      reply = this.isAlive ? `crash ${String(error).trim().split("\n").at(-1)}` : deathBy(error);
    }
    this.#deadline = Infinity;
    if (listener && this.isAlive) this.#module.listen(false);
    this.#listener = undefined;
    // One request that no machine could meet is a crash, which has a line.
    if (!this.#isLate) return reply.startsWith("crash MemoryError") && this.#hasGrown ? "full" : reply;
    return this.isAlive && this.#module.Instance.asleep * 1000 > milliseconds / 2 ? "asleep" : "late";
  }

  #isTimeToInterrupt(): boolean {
    if (performance.now() < this.#deadline) return false;
    this.#deadline = performance.now() + INTERRUPT_EVERY_MS;
    return (this.#isLate = true);
  }
}

/** Recursion through a function that is written in C uses the browser's stack, and that is fatal. */
function deathBy(error: unknown): string {
  if (/stack size|much recursion/.test(String(error))) return "too-deep RecursionError: maximum recursion depth exceeded";
  return /memory/i.test(String(error)) ? "full" : `crash Python stopped: ${String(error)}`;
}
