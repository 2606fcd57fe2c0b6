// Uses the Check tab as a person does.
"use strict";

const { execFile } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { press, settled, withApp } = require("./support.js");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {"Python" | "JavaScript" | "C++" | "Java or other"} Language */
/** @typedef {{ verdict: string | null, mistakes: string[], lines: number[] }} Summary */
/** @typedef {{ row?: string, seconds?: string }} Options */

const ROOT = path.join(__dirname, "../..");
/** @type {Summary[]} */
const PASSED = [{ verdict: "passed", mistakes: [], lines: [] }];

/**
 * One of the right solutions that the lessons show.
 * @param {string} name
 */
function model(name) {
  return fs.readFileSync(path.join(ROOT, "assets/solutions", name), "utf8");
}

/**
 * What `ptw check` says of each solution to the first game in a file. The app checks one game at a time.
 * @param {string[]} args
 * @returns {Promise<Summary[]>}
 */
async function commandReports(args) {
  const binary = process.env.PTW ?? path.join(ROOT, "target/debug/ptw");
  /** @type {string} */
  const output = await new Promise((done, fail) => {
    // A failing solution gives a failing status.
    execFile(binary, ["check", "--json", ...args], { maxBuffer: 1 << 28 }, (error, stdout) => (stdout ? done(stdout) : fail(error)));
  });
  /** @type {(Summary & { game: string, where?: { line: number }[] })[]} */
  const reports = output.trim().split("\n").map((line) => JSON.parse(line));
  const ofOneGame = reports.filter(({ game }) => game === reports[0].game);
  return ofOneGame.map(({ verdict, mistakes, where = [] }) => ({ verdict, mistakes, lines: where.map(({ line }) => line) }));
}

/** @param {Page} page */
async function editorIsReady(page) {
  await page.waitForSelector(".code > .flow:not([inert]) .cm-content");
}

/**
 * @param {Page} page
 * @param {Language} language
 */
async function choose(page, language) {
  await press(page, language);
  await editorIsReady(page);
}

/**
 * Opens the Check tab on Predict the Winner.
 * @param {Language} language
 * @param {(page: Page) => Promise<unknown>} use
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
function withCheck(language, use, device) {
  return withApp("tab=check", (page) => choose(page, language).then(() => use(page)), device);
}

/**
 * @param {Page} page
 * @param {number} game
 */
async function pickGame(page, game) {
  await page.evaluate(`location.hash = "tab=check&game=${game}"`);
  await page.waitForSelector(`.check-tab[data-game="${game}"]`);
  await editorIsReady(page);
}

/**
 * Pastes code over all that is in the editor.
 * @param {Page} page
 * @param {string} code
 */
async function paste(page, code) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await pasteAtCursor(page, code);
}

/**
 * @param {Page} page
 * @param {string} code
 */
async function pasteAtCursor(page, code) {
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ${JSON.stringify(code)});
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }`);
  await editorIsReady(page);
}

/**
 * @param {Page} page
 * @param {"Home" | "End"} where
 * @param {string} words
 */
async function typeAt(page, where, words) {
  await page.locator(".cm-content").press(`ControlOrMeta+${where}`);
  await page.keyboard.type(words);
}

/**
 * The code of each earlier version that the page offers, the newest first.
 * @param {Page} page
 */
async function earlier(page) {
  if (!(await page.getByText(/^Earlier versions/).isVisible())) return [];
  if (!(await page.getByLabel("Version", { exact: true }).isVisible())) await page.getByText(/^Earlier versions/).click();
  const codes = [];
  for (let index = await page.locator(".versions option").count(); index--; ) {
    await page.locator(".versions select").selectOption({ index });
    codes.unshift(await page.locator(".versions pre").textContent());
  }
  return codes;
}

/** @param {Page} page */
async function codeIn(page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/**
 * @param {Page} page
 * @param {Options} options
 */
async function setOptions(page, { row = "", seconds = "" }) {
  const isOpen = (await page.locator(".options").getAttribute("open")) !== null;
  if (isOpen !== Boolean(row || seconds)) await page.locator(".options summary").click();
  if (!row && !seconds) return;
  await page.getByLabel("Only this input").fill(row);
  await page.getByLabel("Time limit in seconds").fill(seconds);
}

/**
 * What each report on the page says.
 * @param {Page} page
 */
async function reportsOn(page) {
  const read = async (/** @type {import("playwright-core").Locator} */ report) => ({
    verdict: await report.getAttribute("data-verdict"),
    mistakes: await report.locator(".mistake-name").allTextContents(),
    lines: (await report.locator(".place button").allTextContents()).map((label) => Number(label.replace("Line ", ""))),
  });
  return Promise.all((await page.locator(".report").all()).map(read));
}

/**
 * Pastes some code, checks it, asks what is wrong, and gives the reports.
 * @param {Page} page
 * @param {string} code
 * @param {Options} [options]
 */
async function check(page, code, options = {}) {
  await paste(page, code);
  await setOptions(page, options);
  await press(page, "Check");
  await settled(page);
  const ask = page.locator("button:visible", { hasText: "Show what is wrong" });
  while (await ask.count()) await ask.first().click();
  return reportsOn(page);
}

/**
 * The verdict on some code, without the long wait for its cause.
 * @param {Page} page
 * @param {string} code
 * @param {Options} options
 */
async function earlyVerdict(page, code, options) {
  await paste(page, code);
  await setOptions(page, options);
  await press(page, "Check");
  const verdict = await page.locator(".report").getAttribute("data-verdict");
  // The check may have ended by now, and hidden the button.
  await page.locator(".underway button").dispatchEvent("click");
  return verdict;
}

/** @type {(...args: Parameters<typeof check>) => Promise<Summary["verdict"][]>} */
const verdictsOf = async (...args) => (await check(...args)).map(({ verdict }) => verdict);

module.exports = {
  PASSED, check, choose, codeIn, commandReports, earlier, earlyVerdict, editorIsReady, model, paste, pasteAtCursor, pickGame, reportsOn, typeAt,
  verdictsOf, withCheck,
};
