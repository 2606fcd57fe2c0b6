// Packs the C++ compiler for the site, with a precompiled header and our own runtime.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { ROOT, SetupError, installPackages, runScript } from "./toolchain.mjs";

const PACKAGE = path.join(ROOT, "node_modules/@yowasp/clang");
const KEPT = path.join(ROOT, "target/compiler");
const HEADERS = ["start.h", "prelude.h", "leetcode.h", "harness.h"];
/** The C and C++ libraries, and the compiler's own headers for them. The rest is for other processors. */
const NEEDED = /^(lib\/.*\.[ao]|include\/(c\+\+\/.*|wasm32.*|(__)?(std|float|limits|inttypes|iso646)\w*\.h))$/;

const read = (/** @type {string[]} */ ...names) => fs.readFileSync(path.resolve(ROOT, ...names));

/**
 * What `make` gives, gzipped. That takes up to half a minute, so it is kept until its sources change.
 * @param {string} name
 * @param {Uint8Array[]} sources
 * @param {() => Promise<Uint8Array>} make
 */
async function packed(name, sources, make) {
  const always = [read(PACKAGE, "package.json"), read("web/check/cpp/clang.mjs"), read(fileURLToPath(import.meta.url))];
  const hash = [...always, ...sources].reduce((hash, data) => hash.update(data), createHash("sha256"));
  const file = path.join(KEPT, `${name}-${hash.digest("hex").slice(0, 12)}`);
  if (!fs.existsSync(file)) {
    fs.mkdirSync(KEPT, { recursive: true });
    fs.writeFileSync(`${file}.part`, gzipSync(await make()));
    fs.renameSync(`${file}.part`, file);
  }
  return fs.readFileSync(file);
}

/** The site's files. No name ends in .gz, since some servers would have the browser unpack that. */
export async function compilerFiles() {
  // A fresh clone has these only once the packages are installed.
  const [{ createTar, parseTar }, { Clang, LANGUAGE, MOST_MEMORY }] = await Promise.all([import("nanotar"), import("../check/cpp/clang.mjs")]);
  const wasm = read(PACKAGE, "gen/llvm.core.wasm");
  const entries = parseTar(read(PACKAGE, "gen/llvm-resources.tar")).filter(({ type, name }) => type === "file" && NEEDED.test(name));
  const system = Object.fromEntries(entries.map(({ name, data }) => [`usr/${name}`, data ?? new Uint8Array()]));
  const header = { "ptw/include/bits/stdc++.h": read("src/lang/c/runtime/stdc++.h"), "ptw/browser.h": read("src/lang/cpp/runtime/browser.h") };
  const runtime = { "browser.cpp": read("src/lang/cpp/runtime/browser.cpp") };
  const harness = Object.fromEntries(HEADERS.map((name) => [`ptw/${name}`, read("src/lang/c/runtime", name)]));

  /** @type {WebAssembly.Module | undefined} */
  let module;
  const compile = async (/** @type {string[]} */ ...words) => {
    const clang = new Clang((module ??= await WebAssembly.compile(wasm)), { ...system, ...header, ...runtime });
    const { succeeded, said, made } = clang.run(["clang++", ...LANGUAGE, "-O1", "-c", ...words, "-o", "out"]);
    if (!succeeded) throw new SetupError(`The site's C++ does not compile:\n${said}`);
    return made;
  };
  const library = async () => {
    const object = await compile(`-DMOST_MEMORY=${MOST_MEMORY}`, "browser.cpp");
    const files = Object.entries({ ...system, ...header, ...harness, "ptw/browser.o": object });
    return createTar(files.map(([name, data]) => ({ name, data, attrs: { mtime: 0 } })));
  };
  return {
    "compiler.bin": await packed("compiler", [], async () => wasm),
    "header.bin": await packed("header", Object.values(header), () => compile("-fpch-instantiate-templates", "-xc++-header", "/ptw/browser.h")),
    "library.bin": await packed("library", Object.values({ ...header, ...runtime, ...harness }), library),
  };
}

/** The package has no licence file, so this says what it holds. */
export function compilerLicence() {
  const { name, version, repository } = JSON.parse(read(PACKAGE, "package.json").toString());
  return `${name} ${version}, unchanged: ${repository.url}
It holds Clang, LLD, libc++ and compiler-rt, of the LLVM Project: Apache-2.0 WITH LLVM-exception, https://llvm.org/LICENSE.txt
It holds wasi-libc, which includes musl: MIT, Apache-2.0 and BSD-2-Clause, https://github.com/WebAssembly/wasi-libc/blob/main/LICENSE
`;
}

runScript(import.meta.url, () => (installPackages(), compilerFiles()));
