// Nothing that is typed in the Check tab is lost.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { PASSED, check, choose, codeIn, earlier, editorIsReady, model, paste, pickGame, reportsOn, typeAt, withCheck } = require("./checking.js");
const { PHONE, audit, closeBrowser, press, settled, text } = require("./support.js");

after(closeBrowser);

/** @typedef {import("playwright-core").Page} Page */

const KEY = "ptw.v1.draft.486.javascript";
const RIGHT = model("javascript/table.js");
const WRONG = RIGHT.replace("nums[i] - dp[i + 1][j]", "nums[i] + dp[i + 1][j]");

/** @param {Page} page */
async function anotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await editorIsReady(other);
  return other;
}

/**
 * Closes a tab, and opens its address in a new one.
 * @param {Page} page
 */
async function reopened(page) {
  const address = page.url();
  await page.close();
  const next = await page.context().newPage();
  await next.goto(address);
  await editorIsReady(next);
  return next;
}

/**
 * Stores text as another tab does, but with no event, as if this one had been asleep.
 * @param {Page} page
 * @param {string} stored
 */
function storeUnheard(page, stored) {
  return page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [KEY, stored]);
}

test("a space typed in a second tab is added to the first tab's solution", () =>
  withCheck("JavaScript", async (first) => {
    const second = await anotherTab(first);
    await paste(first, RIGHT);
    await second.locator(".cm-line", { hasText: "dp[i + 1][j]" }).waitFor();
    await typeAt(second, "End", " ");
    await first.close();
    assert.equal(await codeIn(await reopened(second)), `${RIGHT} `);
  }));

test("a draft that is not on show follows another tab too", () =>
  withCheck("JavaScript", async (first) => {
    await typeAt(first, "End", "// first");
    const own = await codeIn(first);
    const second = await anotherTab(first);
    await pickGame(first, 877);
    await typeAt(second, "End", " and second");
    await first.waitForFunction((key) => localStorage.getItem(key)?.includes("and second"), KEY);
    await pickGame(first, 486);
    assert.equal(await codeIn(first), `${own} and second`);
    assert.deepEqual(await earlier(first), [own]);
  }));

test("a tab that has not heard of another's work keeps both", () =>
  withCheck("JavaScript", async (page) => {
    await paste(page, "mine");
    await storeUnheard(page, '{"version":1,"code":"theirs"}');
    await typeAt(page, "End", "!");
    assert.match(await text(page, ".versions .notice"), /another tab/);
    await storeUnheard(page, '{"version":1,"code":"theirs again"}');
    await page.evaluate('dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))');
    assert.equal(await codeIn(page), "theirs again");
    assert.deepEqual(await earlier(await reopened(page)), ["mine!", "theirs"]);
  }));

test("what Start over or a paste replaces is there after the tab closes, until it is deleted", () =>
  withCheck("JavaScript", async (first) => {
    await paste(first, "one");
    await paste(first, "two");
    await press(first, "Start over");
    const page = await reopened(first);
    assert.match(await codeIn(page), /predictTheWinner/);
    assert.deepEqual(await earlier(page), ["two", "one"]);
    await audit(page);

    await paste(page, "three");
    await press(page, "Use this version");
    assert.equal(await codeIn(page), "two");
    assert.match(await text(page, ".versions .notice"), /kept in Earlier versions/);
    await press(page, "Start over");
    assert.deepEqual(await earlier(page), ["two", "three", "one"]);
    page.once("dialog", (question) => question.dismiss());
    await press(page, "Delete");
    page.once("dialog", (question) => question.accept());
    await press(page, "Delete");
    assert.deepEqual(await earlier(page), ["three", "one"]);
    page.on("dialog", (question) => question.accept());
    await press(page, "Delete");
    await page.keyboard.press("Enter");
    assert.deepEqual(await earlier(page), []);
    assert.equal(await page.locator(".code :focus").count(), 1);
    await paste(page, "four");
    await choose(page, "Python");
    assert.deepEqual(await earlier(page), []);
  }, PHONE));

test("with the storage full, the stored draft and the warning stay, and leaving asks first", () =>
  withCheck("JavaScript", async (page) => {
    await paste(page, RIGHT);
    await page.evaluate(() => {
      for (let size = 1 << 23; size; size >>= 1) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {
          // A smaller one may fit.
        }
      }
    });
    await press(page, "Start over");
    await typeAt(page, "End", "more");
    for (const language of /** @type {const} */ (["Python", "Java or other", "JavaScript"])) {
      await choose(page, language);
      assert.ok(await page.getByText("will not save your draft of Predict the Winner in JavaScript").isVisible());
    }
    assert.deepEqual(await earlier(page), [RIGHT]);
    assert.equal(await codeIn(await anotherTab(page)), RIGHT);
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), "beforeunload");
    await question.dismiss();

    const unsaved = await codeIn(page);
    await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("ptw") || localStorage.removeItem(key)));
    await choose(page, "Python");
    assert.equal(await text(page, ".unsaved"), "");
    await choose(page, "JavaScript");
    const next = await reopened(page);
    assert.deepEqual([await codeIn(next), await earlier(next)], [unsaved, [RIGHT]]);
  }));

test("one unreadable draft does not take another's place", () =>
  withCheck("JavaScript", async (page) => {
    for (const stored of ["{first", "{second"]) {
      await storeUnheard(page, stored);
      await typeAt(page, "End", "x");
    }
    assert.deepEqual(await earlier(await reopened(page)), ["{second", "{first"]);
  }));

test("a fix keeps what was typed since the check, and is not made over changed lines", () =>
  withCheck("JavaScript", async (page) => {
    await check(page, WRONG);
    await page.locator(".fix summary").click();
    await typeAt(page, "Home", "// above\n");
    await typeAt(page, "End", "// below");
    await press(page, "Apply this fix");
    assert.equal(await codeIn(page), `// above\n${RIGHT}// below`);

    const rewritten = WRONG.replace("nums[i] + dp", "nums[i] * dp");
    await paste(page, rewritten);
    await press(page, "Apply this fix");
    assert.equal(await codeIn(page), rewritten);
    assert.match(await text(page, ".fix .notice"), /fix was not made/);

    await paste(page, WRONG);
    await press(page, "Apply this fix");
    await press(page, "Check");
    await settled(page);
    assert.deepEqual(await reportsOn(page), PASSED);
  }));

test("an input of the user's is still there after a visit to another game", () =>
  withCheck("JavaScript", async (page) => {
    await page.locator(".options summary").click();
    await page.getByLabel("Only this input").fill("1 5 2");
    await pickGame(page, 877);
    assert.equal(await page.getByLabel("Only this input").inputValue(), "");
    await pickGame(page, 486);
    assert.equal(await page.getByLabel("Only this input").inputValue(), "1 5 2");
  }));
