// Builds the web app into target/site. PTW_WASM names a module to use instead of building one.
// PTW_REPOSITORY is the project's address, from which the app tells people to install the command.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { compilerFiles, compilerLicence } from "./compiler.mjs";
import { ROOT, SetupError, buildModule, cratesInModule, installPackages, runScript } from "./toolchain.mjs";

export const SITE = path.join(ROOT, "target", "site");
const LARGEST_PAGE = 4_000_000;
/** Some static hosts refuse a larger one. */
const LARGEST_FILE = 25_000_000;
const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const require = createRequire(import.meta.url);

/**
 * Bundles a file with all that it imports, and adds the packages that it used to `used`.
 * @param {string} entry
 * @param {Record<string, string>} define
 * @param {Set<string>} used
 * @returns {Promise<{ script: string, style: string }>}
 */
async function bundle(entry, define, used) {
  /** @type {import("esbuild").Plugin} */
  const workers = {
    name: "workers",
    setup(build) {
      build.onResolve({ filter: /\?script$/ }, (args) => ({
        path: path.relative(ROOT, path.join(args.resolveDir, args.path.replace("?script", ""))),
        namespace: "worker",
      }));
      build.onLoad({ filter: /./, namespace: "worker" }, async (args) => ({
        contents: (await bundle(args.path, define, used)).script,
        loader: "text",
      }));
    },
  };
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: SITE,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    loader: { ".py": "text" },
    define,
    plugins: [workers],
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) used.add(path.join(ROOT, folder));
  }
  const textOf = (/** @type {string} */ ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  // Within a script, `<!--` changes how HTML looks for the closing tag.
  return { script: textOf(".js").replaceAll("<!--", "\\x3C!--"), style: textOf(".css") };
}

/**
 * Only our own script runs in the page. Users' code is evaluated in workers, which are under the
 * same policy; `confine` in web/app/core.ts narrows it further.
 * @param {string} script
 */
function policyFor(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'unsafe-eval' blob:`,
    "worker-src blob:",
    "connect-src 'self'",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function pythonFiles() {
  const source = path.dirname(require.resolve("pyodide/package.json"));
  return Object.fromEntries(PYTHON_FILES.map((name) => [name, fs.readFileSync(path.join(source, name))]));
}

/**
 * Writes a language's files to a folder named for their contents, so that no cache mixes two
 * versions. The result is what the app is told about them.
 * @param {string} name
 * @param {Record<string, Uint8Array>} files
 */
function publish(name, files) {
  const hash = Object.values(files).reduce((hash, data) => hash.update(data), createHash("sha256"));
  const folder = `${name}-${hash.digest("hex").slice(0, 12)}/`;
  fs.mkdirSync(path.join(SITE, folder));
  for (const [file, data] of Object.entries(files)) {
    if (data.length > LARGEST_FILE) throw new SetupError(`${file} would be ${data.length} bytes, and may be ${LARGEST_FILE}.`);
    fs.writeFileSync(path.join(SITE, folder, file), data);
  }
  return JSON.stringify({ folder, sizes: Object.fromEntries(Object.entries(files).map(([file, data]) => [file, data.length])) });
}

/**
 * The notices that must go wherever the site's third-party code goes.
 * @param {Set<string>} folders The packages that were bundled.
 */
function licences(folders) {
  const packages = [...folders].sort().map((folder) => {
    const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "package.json";
    return `${folder.replace(/.*node_modules./, "")}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`;
  });
  const { version, license, repository } = require("pyodide/package.json");
  const python = `Pyodide ${version}, unchanged: ${license}, ${repository.url}\nIt holds CPython: PSF-2.0\n`;
  const own = `ptw\n\n${fs.readFileSync(path.join(ROOT, "LICENSE"), "utf8")}`;
  return [own, ...packages, python, compilerLicence(), `Rust crates\n\n${cratesInModule()}\n`].join(`\n${"-".repeat(80)}\n`);
}

export async function buildSite() {
  installPackages();
  const module = fs.readFileSync(process.env.PTW_WASM ?? buildModule());
  fs.rmSync(SITE, { recursive: true, force: true });
  fs.mkdirSync(SITE, { recursive: true });
  /** @type {Set<string>} */
  const used = new Set();
  const define = {
    PYTHON: publish("python", pythonFiles()),
    CPP: publish("cpp", await compilerFiles()),
    REPOSITORY: JSON.stringify(process.env.PTW_REPOSITORY ?? ""),
  };
  const { script, style } = await bundle("web/app/main.ts", define, used);
  /** @type {Record<string, string>} */
  const slots = { script, style, policy: policyFor(script), wasm: gzipSync(module).toString("base64") };
  const template = fs.readFileSync(path.join(ROOT, "web/app/index.html"), "utf8");
  const page = template.replace(/\{\{(\w+)\}\}/g, (slot, name) => slots[name] ?? slot);
  const size = Buffer.byteLength(page);
  if (size > LARGEST_PAGE) throw new SetupError(`index.html would be ${size} bytes, and may be ${LARGEST_PAGE}.`);
  fs.writeFileSync(path.join(SITE, "index.html"), page);
  fs.writeFileSync(path.join(SITE, "licences.txt"), licences(used));
  console.log(`Built ${path.relative(ROOT, SITE)}. Its index.html is ${(size / 1e6).toFixed(1)} MB.`);
}

runScript(import.meta.url, buildSite);
