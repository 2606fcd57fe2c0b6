// A fault gets the same verdict in Chromium, Firefox and WebKit, and never the wrong line.
"use strict";

const assert = require("node:assert/strict");
const path = require("node:path");
const { after, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { appAddress, closeBrowser, withApp } = require("./support.js");
const firefox = require("./firefox.js");
const { missingTool, withWebKit } = require("./webkit.js");
const { model } = require("./checking.js");

after(closeBrowser);

/**
 * Eight lines, of which the fourth is given. The third has a place that WebKit may name instead.
 * @param {string} fourth
 */
const around = (fourth) =>
  `function predictTheWinner(nums) {\n  const one = 1; let none;\n  const size = nums.length;\n  ${fourth}\n  none = size;\n  none++;\n  return true;\n}`;
const TAIL_CALL = '"use strict";\nfunction predictTheWinner(nums) {\n  const sum = () => {\n    return [].reduce((a, b) => a + b);\n  };\n  return sum() > 0;\n}';

/**
 * Each fault is on line 4. WebKit cannot say so of one that `isUnplaced`.
 * @type {{ code: string, verdict?: string, refusal?: RegExp, isUnplaced?: boolean }[]}
 */
const CASES = [
  { code: around("let sum = (1 +;"), verdict: "build-failed" },
  { code: around("nums.size.total++;"), verdict: "crashed" },
  { code: around("new MaxPriorityQueue();"), refusal: /needs the module @datastructures-js\/priority-queue/ },
  { code: `const queue = new Queue();\n${around("queue.enqueue(1);")}`, refusal: /needs the module @datastructures-js\/queue/ },
  { code: around("break;"), verdict: "build-failed" },
  { code: around("total += one;"), verdict: "crashed" },
  { code: around("[].reduce((a, b) => a + b);"), verdict: "crashed" },
  { code: around("one = 2;"), verdict: "crashed", isUnplaced: true },
  { code: around("for (const each of none);"), verdict: "crashed", isUnplaced: true },
  { code: TAIL_CALL, verdict: "crashed", isUnplaced: true },
];

/**
 * Runs in the page: checks some code on one input, and reads the report.
 * @param {{ code: string, language?: string, isEarly?: boolean }} given `isEarly` leaves the cause unread.
 */
async function checkInPage({ code, language = "javascript", isEarly = false }) {
  const find = async (/** @type {string} */ selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 20));
    return /** @type {HTMLInputElement} */ (document.querySelector(selector));
  };
  (await find(`[aria-label="Language"] :nth-child(${["python", "javascript", "cpp"].indexOf(language) + 1})`)).click();
  const editor = await find(`.flow:not([inert]) .cm-content[data-language="${language}"]`);
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [/Mac/.test(navigator.platform) ? "metaKey" : "ctrlKey"]: true }));
  editor.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => code } }));
  (await find(".options")).setAttribute("open", "");
  const [row, seconds] = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".options input"));
  [row.value, seconds.value] = ["1 5 2", "0.5"];
  let newWorkers = 0;
  window.Worker = new Proxy(Worker, { construct: (original, given) => (newWorkers++, Reflect.construct(original, given)) });
  (await find("button.check")).click();
  const results = await find(isEarly ? ".results:has(.report, .refusal)" : '.results[aria-busy="false"]');
  return {
    verdict: results.querySelector(".report")?.getAttribute("data-verdict") ?? null,
    blamed: results.querySelector(".place button")?.textContent ?? null,
    text: results.textContent ?? "",
    newWorkers,
  };
}

/**
 * @param {(code: string) => ReturnType<typeof checkInPage>} check
 * @param {typeof CASES} cases
 * @param {(fault: (typeof CASES)[number]) => boolean} hasLine
 */
async function assertReports(check, cases, hasLine) {
  for (const fault of cases) {
    const { text, verdict, blamed } = await check(fault.code);
    const found = { verdict, blamed };
    const expected = { verdict: fault.verdict ?? null, blamed: fault.verdict && hasLine(fault) ? "Line 4" : null };
    assert.deepEqual(found, expected, `${JSON.stringify(found)} for\n${fault.code}\n${text}`);
    if (fault.refusal) assert.match(text, fault.refusal);
    // Our own first line calls the user's function.
    assert.doesNotMatch(text, /\.js:1\b/);
  }
}

const skip = !process.env.CI && missingTool && `${missingTool} is not installed`;

test("Chromium names the line of each error", () =>
  withApp("tab=check", (page) => assertReports((code) => page.evaluate(checkInPage, { code }), CASES, () => true)));

test("WebKit names the line of each error that it can place, and no other", { skip }, async () =>
  withWebKit(await appAddress("tab=check"), (evaluate) =>
    assertReports((code) => evaluate(checkInPage, { code }), CASES, ({ isUnplaced }) => !isUnplaced)));

test("WebKit checks a page from disk, and names no line there", { skip }, () =>
  withWebKit(`${pathToFileURL(path.join(__dirname, "../../target/site/index.html"))}#tab=check`, (evaluate) =>
    assertReports((code) => evaluate(checkInPage, { code }), CASES.slice(0, 2), () => false)));

const ENDLESS_CPP = "class Solution {\npublic:\n  bool predictTheWinner(vector<int>& nums) {\n    while (true) {}\n  }\n};";
const ENGINES = [
  { name: "Firefox", open: firefox.withFirefox, missingTool: firefox.missingTool, withCpp: true },
  // WebKit takes two minutes over the C++ compiler, which CI cannot spare.
  { name: "WebKit", open: withWebKit, missingTool, withCpp: Boolean(process.env.PTW_ALL_FIXTURES) },
];

for (const { name, open, missingTool, withCpp } of ENGINES) {
  const skip = !process.env.CI && missingTool && `${missingTool} is not installed`;
  test(`${name} passes right JavaScript${withCpp ? " and C++, and stops an endless loop in C++" : ""}`, { skip }, async () =>
    open(await appAddress("tab=check"), async (evaluate) => {
      const reportOn = async (/** @type {string} */ language, /** @type {string} */ code) => {
        const { verdict, text } = await evaluate(checkInPage, { code, language });
        return verdict ?? text;
      };
      assert.equal(await reportOn("javascript", model("javascript/table.js")), "passed");
      if (!withCpp) return;
      assert.equal(await reportOn("cpp", model("cpp/memo.cpp")), "passed");
      // The loop must stop itself, since WebKit cannot end the worker that it spins in.
      const { verdict, newWorkers } = await evaluate(checkInPage, { code: ENDLESS_CPP, language: "cpp", isEarly: true });
      assert.deepEqual({ verdict, newWorkers }, { verdict: "slow", newWorkers: 0 });
    }));
}
