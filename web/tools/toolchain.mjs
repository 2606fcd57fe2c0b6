// The tools that the site is built with. Run by itself, it runs a cargo command on bindings/wasm.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";

/** A fault in the machine's set-up, whose message says what to do. */
export class SetupError extends Error {}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
function outputOf(command, ...args) {
  const ran = spawnSync(command, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
  return ran.status === 0 ? ran.stdout.trim() : undefined;
}

function requireTools() {
  const libraries = outputOf("rustc", "--print", "target-libdir", "--target", TARGET);
  if (libraries === undefined) {
    throw new SetupError("The site needs Rust. Install it with rustup, from https://rustup.rs.");
  }
  if (!existsSync(libraries)) {
    throw new SetupError(`The site needs Rust's WebAssembly target. Run: rustup target add ${TARGET}`);
  }
  const compiler = process.env.CC_wasm32_unknown_unknown ?? "clang";
  if (!outputOf(compiler, "--print-targets")?.includes("wasm32")) {
    throw new SetupError(
      "The site needs a clang that compiles to WebAssembly, for the parsers of users' code.\n" +
        "On Debian or Ubuntu, run: apt install clang llvm\n" +
        'On macOS, run: brew install llvm; export PATH="$(brew --prefix llvm)/bin:$PATH"',
    );
  }
}

/**
 * Runs a cargo command on the module, and returns cargo's target directory.
 * @param {string} verb
 * @param {string[]} args
 */
function cargo(verb, ...args) {
  requireTools();
  const listed = spawnSync(
    "cargo",
    ["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET],
    { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "inherit"] },
  );
  if (listed.status !== 0) throw new SetupError("cargo could not list the project's dependencies.");
  /** @type {{ packages: { name: string, manifest_path: string }[], target_directory: string }} */
  const metadata = JSON.parse(listed.stdout);
  // The target has no C library, and the grammars do not look for the headers that stand in for it.
  const owner = metadata.packages.find(({ name }) => name === "tree-sitter-language");
  const headers = path.join(owner?.manifest_path ?? "", "../wasm/include");
  // Those headers lack two names that the grammar of C++ uses.
  const flags = `${JSON.stringify(`-I${headers}`)} -include stddef.h -Dstatic_assert=_Static_assert`;
  const env = { ...process.env, CC_SHELL_ESCAPED_FLAGS: "1", CFLAGS_wasm32_unknown_unknown: flags };
  const words = [verb, "--locked", "--package", "ptw-wasm", "--target", TARGET, "--profile", "wasm", ...args];
  if (spawnSync("cargo", words, { cwd: ROOT, env, stdio: "inherit" }).status !== 0) {
    throw new SetupError(`cargo ${verb} failed.`);
  }
  return metadata.target_directory;
}

/** Builds the module, and returns its path. */
export function buildModule() {
  return path.join(cargo("build"), TARGET, "wasm", "ptw_wasm.wasm");
}

/** A line for each crate from elsewhere, with its licence and its source. */
export function cratesInModule() {
  const which = ["--package", "ptw-wasm", "--target", TARGET, "--edges", "normal,no-proc-macro"];
  const tree = outputOf("cargo", "tree", ...which, "--prefix", "none", "--format", "{p}: {l}, {r}") ?? "";
  // Brackets hold a path of ours, or mark a repeat.
  return tree.split("\n").filter((line) => !/\d \(|\(\*\)$/.test(line)).sort().join("\n");
}

/** Runs `npm ci` in a fresh clone. */
export function installPackages() {
  const require = createRequire(import.meta.url);
  const folders = require.resolve.paths("esbuild") ?? [];
  const isInstalled = (/** @type {string} */ name) => folders.some((folder) => existsSync(path.join(folder, name)));
  if (Object.keys(require("../../package.json").devDependencies).every(isInstalled)) return;
  const ran = spawnSync("npm ci --include=dev --no-audit --no-fund", { cwd: ROOT, shell: true, stdio: "inherit" });
  if (ran.status !== 0) throw new SetupError("npm could not install the site's packages.");
}

/**
 * Runs `main` if its file is the one that Node was started on.
 * @param {string} url
 * @param {() => unknown} main
 */
export async function runScript(url, main) {
  if (realpathSync(process.argv[1] ?? ".") !== fileURLToPath(url)) return;
  try {
    await main();
  } catch (error) {
    console.error(error instanceof SetupError ? `error: ${error.message}` : error);
    process.exitCode = 1;
  }
}

runScript(import.meta.url, () => cargo(process.argv[2] ?? "build", ...process.argv.slice(3)));
