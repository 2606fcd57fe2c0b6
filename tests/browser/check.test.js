// The Check tab of the app that `npm run site` built, used in Chromium as a learner uses it.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const {
  PASSED, check, choose, codeIn, earlier, editorIsReady, model, paste, pickGame, reportsOn, typeAt, verdictsOf, withCheck,
} = require("./checking.js");
const { DESKTOP, PHONE, assertInView, assertTappable, audit, closeBrowser, press, ptw, settled, text, texts, visit } = require("./support.js");

after(closeBrowser);

/** A right table, and the same with the opponent's margin added. */
function tables(/** @type {string} */ file) {
  const right = model(file);
  const wrong = right.replace("nums[i] - dp[i + 1][j]", "nums[i] + dp[i + 1][j]");
  return { right, wrong, line: wrong.split("\n").findIndex((line) => line.includes("nums[i] + dp")) + 1 };
}

/** @param {import("playwright-core").Page} page */
const focusedText = (page) => page.evaluate(() => (document.activeElement === document.body ? "" : (document.activeElement?.textContent ?? "")));

/**
 * Fails if code wraps, or if a control is too small to tap or has no label.
 * @param {import("playwright-core").Page} page
 */
async function assertFitsPhone(page) {
  const lines = await page.locator(".cm-line").evaluateAll((all) => all.map((line) => line.clientHeight));
  assert.ok(Math.max(...lines) < 1.5 * Math.min(...lines), "a line of the editor wraps");
  await assertTappable(page);
}

for (const [language, file, width, device] of /** @type {const} */ ([
  ["Python", "python/table.py", "desktop", DESKTOP],
  ["JavaScript", "javascript/table.js", "phone", { ...PHONE, colorScheme: "dark" }],
])) {
  test(`${language} at ${width} width: from a wrong table to its line, its steps, its game and a pass`, () =>
    withCheck(language, async (page) => {
      const { wrong, line } = tables(file);
      assert.match(await codeIn(page), /predictTheWinner/);
      await audit(page);

      await paste(page, wrong);
      await press(page, "Check");
      await settled(page);
      await assertInView(page, ".headline");
      await page.getByRole("button", { name: "Give me a hint" }).dblclick();
      assert.deepEqual(await texts(page, ".hints h3"), ["Hint 1 of 3"]);
      await page.keyboard.press("Enter");
      await page.keyboard.press("Enter");
      assert.match(await focusedText(page), /^Hint 3 of 3.*nums\[i\] ___ dp/);
      assert.equal(await page.locator(":is(.place, .mistake-name, .cm-blamed, .cm-watched, .trace, .diff):visible").count(), 0);

      await press(page, "Show what is wrong");
      assert.match(await focusedText(page), /^Where/);
      const [report] = await reportsOn(page);
      assert.deepEqual([report.verdict, report.lines[0]], ["wrong", line]);
      assert.match(await text(page, ".cm-blamed"), /nums\[i\] \+ dp/);
      await page.locator(".fix summary").dblclick();
      assert.ok(await page.locator(".diff").isVisible());
      assert.deepEqual(await texts(page, ".diff mark"), ["+", "-"]);
      await audit(page);
      if (width === "phone") await assertFitsPhone(page);

      assert.match(await text(page, ".step-account"), /should be/);
      assert.deepEqual(await texts(page, ".trace .panes h3"), ["Yours", "Correct"]);
      const [yours, right] = await texts(page, ".trace .cell.current");
      assert.notEqual(yours, right);
      await press(page, "First step");
      assert.match(await text(page, ".step-account"), /dp\[0\]\[0\].*correct/);
      assert.match(await text(page, ".cm-watched"), /dp\[i\]\[i\] = nums\[i\]/);

      const failing = (await texts(page, ".facts dd")).findLast((fact) => fact.startsWith("nums = "))?.slice("nums = ".length);
      for (const [link, shown] of [[/^See /, ".steps, .mistake"], [/^Play this/, ".match"]]) {
        await page.getByRole("link", { name: link }).last().click();
        await page.waitForSelector(String(shown));
        assert.equal(await page.inputValue("#row"), failing);
        await page.goBack();
        await page.waitForSelector(".report");
      }

      await press(page, "Apply this fix");
      assert.ok(await page.getByText("You have changed the code").isVisible());
      await page.locator(".cm-content").press("ControlOrMeta+Enter");
      await settled(page);
      assert.equal(await page.getAttribute(".report", "data-verdict"), "passed");
      assert.equal(await page.locator(".cm-blamed").count(), 0);
      await audit(page);
      await page.getByRole("link", { name: "Solve it in less space" }).click();
      assert.match(await text(page, ".listing pre"), /stage 5 of 5/);
      assert.equal(await text(page, '.listing [aria-pressed="true"]'), language);
    }, device));
}

test("a recursion is stepped through as its calls, on an input of the user's", () =>
  withCheck("JavaScript", async (page) => {
    assert.deepEqual(await check(page, model("javascript/memo.js"), { row: "1 5 233 7" }), PASSED);
    await press(page, "Last step");
    assert.match(await text(page, ".step-account"), /\b222\b.*correct/);
    await audit(page);

    const forms = await page.locator(".options option:not([value=''])").evaluateAll((all) => all.map((option) => option.getAttribute("value")));
    assert.deepEqual(forms, /--as <FORM>[^]*?possible values: (.*?)\]/is.exec(ptw(["check", "-h"]))?.[1].split(/,\s+/));
    await page.getByLabel("My cells or calls hold").selectOption("two-moves");
    await check(page, model("javascript/memo.js"), { row: "1 5 233 7" });
    await press(page, "Last step");
    assert.match(await text(page, ".step-account"), /\b222\b.*should be 234/);
    await check(page, "const predictTheWinner = (nums) => true;", { row: "1 5 233 7" });
    assert.match(await text(page, ".notes"), /no steps to show/);

    assert.deepEqual(await check(page, model("javascript/memo.js"), { row: "1 5 x" }), []);
    assert.match(await text(page, ".refusal"), /input cannot be used/);
    assert.deepEqual(await check(page, "let nothing;"), []);
    assert.match(await text(page, ".refusal"), /predictTheWinner/);
  }));

test("a finding's line is found after lines are added above it, and after it is edited", () =>
  withCheck("JavaScript", async (page) => {
    const { wrong, line } = tables("javascript/table.js");
    const pressLine = async () => {
      await press(page, `Line ${line}`);
      return page.evaluate(() => getSelection()?.anchorNode?.parentElement?.closest(".cm-line")?.textContent?.trim() ?? "");
    };
    await check(page, wrong);
    await typeAt(page, "Home", "\n\n");
    assert.match(await pressLine(), /^dp\[i\]\[j\] = Math.max/);
    assert.equal(await page.locator(".cm-finding").count(), 0, "its words have the old number");
    await press(page, "First step");
    assert.match(await text(page, ".cm-watched"), /dp\[i\]\[i\] = nums\[i\]/);

    await choose(page, "Python");
    await choose(page, "JavaScript");
    assert.match(await text(page, ".cm-blamed"), /nums\[i\] \+ dp/);
    await paste(page, wrong.replace("dp[i][j] = Math.max(nums[i] +", "let more;\ndp[i][j] = Math.max(nums[i] *"));
    assert.match(await pressLine(), /^dp\[i\]\[j\] = Math.max/);
    await paste(page, wrong.replace(/.*Math.max.*\n/, ""));
    await pressLine();
    assert.match(await text(page, ".place .notice"), /no longer in your code/);
  }));

test("code for another game than the one picked is there with its report after that game's lesson", () =>
  withCheck("JavaScript", async (page) => {
    const wrong = model("javascript/stone_game_vii.js").replace("Math.max", "Math.min");
    await pickGame(page, 1690);
    await paste(page, "older");
    await pickGame(page, 486);
    const reports = await check(page, wrong);
    await page.getByRole("link", { name: /^See / }).last().click();
    await page.waitForSelector(".steps, .mistake");
    await page.getByRole("link", { name: "Check", exact: true }).click();
    await page.waitForSelector('.check-tab[data-game="1690"]');
    assert.deepEqual([await codeIn(page), await reportsOn(page), await earlier(page)], [wrong, reports, ["older"]]);

    await typeAt(page, "End", "later");
    await pickGame(page, 486);
    assert.deepEqual([await codeIn(page), await reportsOn(page)], [wrong, reports]);
    await pickGame(page, 1690);
    assert.equal(await codeIn(page), `${wrong}later`);
  }));

test("each game and language keeps its draft, and nothing runs or loads unasked", () =>
  withCheck("Python", async (page) => {
    /** @type {string[]} */
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    assert.match(await text(page, ".loading"), /downloads Python, which is \d+\.\d MB/);
    await paste(page, "while True: 486");
    await pickGame(page, 877);
    assert.match(await codeIn(page), /stoneGame\b/);
    await choose(page, "JavaScript");
    await paste(page, "for (;;) 877");
    await page.reload();
    await editorIsReady(page);
    assert.equal(await codeIn(page), "for (;;) 877");
    await pickGame(page, 486);
    await choose(page, "Python");
    assert.equal(await codeIn(page), "while True: 486");
    await press(page, "Start over");
    assert.match(await codeIn(page), /predictTheWinner/);
    await page.locator(".cm-content").press("ControlOrMeta+z");
    assert.equal(await codeIn(page), "while True: 486");
    assert.ok(await page.locator(".welcome").isVisible());
    assert.deepEqual(requests.filter((url) => url.includes("pyodide")), []);
  }));

test("drafts and the language of version 1 are read, and a draft from a later version is set aside", () =>
  withCheck("Python", async (page) => {
    const key = "ptw.v1.draft.486.python";
    const reopenWith = async (/** @type {string} */ stored) => {
      await page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [key, stored]);
      await page.reload();
      await editorIsReady(page);
    };
    // A draft stays in its language, whatever it looks like.
    const kept = `${model("cpp/table.cpp")}\t// ünïcode `;
    await reopenWith(JSON.stringify({ version: 1, code: kept }));
    assert.equal(await codeIn(page), kept);
    await page.evaluate(() => localStorage.setItem("ptw.v1.draft.486.javascript", '{"version":1,"code":"script"}'));
    /** @type {[stored: string, label: string, code: RegExp][]} */
    const languages = [["javascript", "JavaScript", /^script$/], ["cpp", "C++", /vector<int>/], ["java", "Java or other", /^$/]];
    for (const [stored, label, code] of languages) {
      await page.evaluate((stored) => localStorage.setItem("ptw.v1.language", stored), stored);
      await page.reload();
      await editorIsReady(page);
      assert.equal(await text(page, '.code [aria-pressed="true"]'), label);
      assert.match(await codeIn(page), code);
    }
    assert.match(await text(page, ".guide"), /ptw check Solution\.java/);
    await choose(page, "Python");
    assert.equal(await codeIn(page), kept);

    const later = '{"version":2,"files":["precious"]}';
    await reopenWith(later);
    assert.ok(await page.getByText("could not be read").isVisible());
    await paste(page, "new");
    assert.equal(await page.evaluate((key) => localStorage.getItem(`${key}.unreadable`), key), later);
  }));

test("index.html alone, opened from disk, checks JavaScript and says why not Python", async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ptw-alone-"));
  const file = path.join(folder, "index.html");
  fs.copyFileSync(path.join(__dirname, "../../target/site/index.html"), file);
  await visit(`${pathToFileURL(file)}#tab=check`, async (page) => {
    await editorIsReady(page);
    assert.equal(await text(page, '.code [aria-pressed="true"]'), "JavaScript");
    await choose(page, "Python");
    assert.match(await text(page, ".loading"), /from a disk.*Python needs a web server/);
    assert.deepEqual(await check(page, model("python/table.py")), []);
    assert.match(await text(page, ".refusal"), /from disk.*web server/);
    await choose(page, "JavaScript");
    const { right, wrong } = tables("javascript/table.js");
    assert.deepEqual([await verdictsOf(page, wrong), await verdictsOf(page, right)], [["wrong"], ["passed"]]);
  }).finally(() => fs.rmSync(folder, { recursive: true }));
});

test("a download of Python that fails says so, and can be tried again", () =>
  withCheck("Python", async (page) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "<h1>No such page</h1>" }), { times: 1 });
    assert.deepEqual(await check(page, model("python/table.py")), []);
    assert.match(await text(page, ".refusal"), /Could not load Python/);
    assert.deepEqual(await check(page, model("python/table.py")), PASSED);
  }));
