// Clang and LLD, built for WebAssembly, over files in memory. The site's build and the worker share this.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {{ succeeded: boolean, said: string, made: Uint8Array }} Outcome */

/** The precompiled header is made with these too, since they change what the library's text means. */
export const LANGUAGE = [
  ...["--target=wasm32-wasip1", "--sysroot=/usr", "-resource-dir=/usr", "-std=gnu++23", "-I/ptw", "-idirafter", "/ptw/include"],
  ...["-Wno-everything", "-fno-color-diagnostics", "-fno-threadsafe-statics", "-fexceptions", "-DONLINE_JUDGE"],
  // The library then checks each index, which is the nearest that there is to the address sanitizer.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  // GCC's library still has these.
  ...["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION"],
  ...["-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
];

/** For the arrays that functions declare. */
export const STACK_BYTES = 64 << 20;
export const MOST_MEMORY = STACK_BYTES + (768 << 20);

export class Clang {
  #root = new Directory([]);

  /**
   * @param {WebAssembly.Module} module
   * @param {Files} files What every run can read, by its path.
   */
  constructor(module, files) {
    this.module = module;
    for (const [path, data] of Object.entries(files)) this.add(path, data);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} data
   */
  add(path, data) {
    const names = path.split("/");
    let folder = this.#root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    // The constructor would copy the bytes.
    folder.contents.set(names[names.length - 1], Object.assign(new File([], { readonly: true }), { data }));
  }

  /**
   * Runs one tool. What it makes is the file `out`.
   * @param {string[]} words
   * @param {Files} [given]
   * @returns {Outcome}
   */
  run(words, given = {}) {
    const root = new Map(this.#root.contents);
    for (const [name, data] of Object.entries(given)) root.set(name, new File(data));
    const decoder = new TextDecoder();
    let said = "";
    const output = new ConsoleStdout((bytes) => (said += decoder.decode(bytes, { stream: true })));
    const streams = [new OpenFile(new File([])), output, output, new PreopenDirectory("/", root)];
    const wasi = new WASI(["llvm", ...words], [], streams, { debug: false });
    const instance = new WebAssembly.Instance(this.module, { wasi_snapshot_preview1: wasi.wasiImport });
    const succeeded = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance))) === 0;
    const made = root.get("out");
    return { succeeded, said, made: made instanceof File ? made.data : new Uint8Array() };
  }
}
