// Opens the app, or a page that the binary named by PTW writes, in the browser named by CHROMIUM.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];
/** The headless shell has no handler for a bad address in WebAssembly, so there one would crash the tab. */
const CHECK_ADDRESSES = "--js-flags=--wasm-enforce-bounds-checks";
const PATIENCE_MS = Number(process.env.PTW_PATIENCE_MS ?? 120_000);

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */
/** @typedef {(page: Page) => Promise<unknown>} Use */
/** @typedef {{ game?: number, row: string, mistake?: string, play?: boolean }} Subject */
/** @typedef {(subject: Subject, use: Use, device?: Device) => Promise<void>} Opener */
/** @typedef {<Given, Result>(action: (given: Given) => Promise<Result>, given: Given) => Promise<Result>} Evaluate */

/** @type {Device} */
const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** @type {Device} */
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;
/** @type {Promise<{ server: import("node:http").Server, url: string }> | undefined} */
let site;

/**
 * Where the first of some programs is installed.
 * @param {string[]} names
 */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.flatMap((folder) => names.map((name) => path.join(folder, name))).find(fs.existsSync);
}

function launch() {
  // The shell is the same engine with no windows of its own, and opens a page in half the time.
  const executablePath =
    process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath("chromium", "chromium-browser", "google-chrome");
  return (browser ??= chromium.launch({ executablePath, args: executablePath?.endsWith("shell") ? [...QUIET, CHECK_ADDRESSES] : QUIET }));
}

async function closeBrowser() {
  await (await browser)?.close();
  (await site)?.server.close();
}

/** @param {string[]} args */
function ptw(args) {
  const binary = process.env.PTW ?? path.join(__dirname, "../../target/debug/ptw");
  return execFileSync(binary, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/**
 * What `explain --json` says, with every number as the text that the page would show for it.
 * @param {string} args
 */
function explained(args) {
  const json = ptw(["explain", "--json", ...args.split(" ")]);
  return JSON.parse(json.replace(/(?<=[:,[])(-?\d+|true|false)/g, (value) => `"${value.replace("-", "−")}"`));
}

/**
 * Opens an address. Any console message, error, or request outside its folder fails the test.
 * @param {string} address
 * @param {Use} use
 * @param {Device} [device]
 */
async function visit(address, use, device = DESKTOP) {
  // With reduced motion, the opponent replies at once.
  const context = await (await launch()).newContext({ reducedMotion: "reduce", ...device });
  const folder = new URL(".", address).href;
  /** @type {string[]} */
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("page", (page) => {
    page.on("console", (message) => faults.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
  });
  context.on("request", (request) => {
    if (![folder, "blob:"].some((start) => request.url().startsWith(start))) faults.push(`request: ${request.url()}`);
  });
  try {
    const page = await context.newPage();
    await page.goto(address);
    await settled(page);
    await use(page);
  } finally {
    await context.close();
    // A fault explains any other failure, so it takes that one's place.
    assert.deepEqual(faults, []);
  }
}

/**
 * Opens the page that `ptw explain --html` writes for some arguments.
 * @param {string} args
 * @param {Use} use
 * @param {Device} [device]
 */
async function withPage(args, use, device) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ptw-page-"));
  const file = path.join(folder, "page.html");
  try {
    ptw(["explain", "--html", file, ...args.split(" ")]);
    await visit(pathToFileURL(file).href, use, device);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/**
 * The address of the app that `npm run site` built, served under a path of its own.
 * @param {string} hash What follows the `#`.
 */
async function appAddress(hash) {
  site ??= import("../../web/tools/serve.mjs").then(({ serve }) => serve({ base: "/some/where/" }));
  return `${(await site).url}#${hash}`;
}

/**
 * @param {string} hash
 * @param {Use} use
 * @param {Device} [device]
 */
async function withApp(hash, use, device) {
  await visit(await appAddress(hash), use, device);
}

/**
 * Waits until the page shows all that was asked of it.
 * @param {Page} page
 */
async function settled(page) {
  await page.waitForSelector('main:not(:has([aria-busy="true"]))');
}

/**
 * Fails on any serious finding of axe-core, and on anything that spills sideways.
 * @param {Page} page
 */
async function audit(page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(require("axe-core").source);
  /** @type {import("axe-core").Result[]} */
  const found = await page.evaluate('axe.run({ resultTypes: ["violations"] }).then((all) => all.violations)');
  const serious = found.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), []);
  assert.ok(Number(await page.evaluate("document.documentElement.scrollWidth")) <= (page.viewportSize()?.width ?? 0));
}

/**
 * Fails unless each element is wholly on the screen, with nothing over it and no box cutting it off.
 * @param {Page} page
 * @param {string[]} selectors
 */
async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const isInView = await page.locator(selector).evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]].every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    });
    assert.ok(isInView, `${selector} is not in view`);
  }
}

/**
 * Fails unless every control on show is 44 pixels each way, and has words that can be seen.
 * @param {Page} page
 */
async function assertTappable(page) {
  const faults = await page.$$eval("button, .button, .tabs a, select, summary, input, textarea", (controls) => {
    const isLarge = (/** @type {Element} */ control) => {
      // A stone answers to taps in a box around it.
      const around = getComputedStyle(control, "::before");
      const box = control.matches(".pebble") ? { width: parseFloat(around.width), height: parseFloat(around.height) } : control.getBoundingClientRect();
      return Math.min(box.width, box.height) >= 43.5;
    };
    const hasLabel = (/** @type {Element} */ control) =>
      [control, ...control.querySelectorAll(":not(select, option)")].some((part) => {
        const hasWords = [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
        return hasWords && part.checkVisibility() && getComputedStyle(part).clipPath === "none";
      });
    const isFit = (/** @type {Element} */ control) => isLarge(control) && (control.matches("select, input, textarea, .cell") || hasLabel(control));
    return controls.filter((control) => control.checkVisibility() && !isFit(control)).map((control) => control.outerHTML.slice(0, 120));
  });
  assert.deepEqual(faults, []);
}

/**
 * Clicks twice in one place, whatever the first click puts there.
 * @param {Page} page
 * @param {string} name
 */
function pressTwice(page, name) {
  return page.getByRole("button", { name, exact: true }).dblclick({ delay: 100 });
}

/**
 * @param {Page} page
 * @param {string} name
 */
function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/**
 * A row with no pattern to it.
 * @param {number} length
 */
function row(length) {
  return `[${Array.from({ length }, (_, index) => ((index * index * 37) % 97) + 1)}]`;
}

/**
 * @param {Page} page
 * @param {string} selector
 */
function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function text(page, selector) {
  return ((await page.locator(selector).textContent()) ?? "").trim();
}

module.exports = {
  DESKTOP, PATIENCE_MS, PHONE, appAddress, assertInView, assertTappable, audit, closeBrowser, explained, launch, onPath, press, pressTwice,
  ptw, row, settled, text, texts, visit, withApp, withPage,
};
