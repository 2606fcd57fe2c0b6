// The steps, the quiz and the mistakes, which the app and the saved page share. Each runs these.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE, assertInView, assertTappable, audit, press, pressTwice, row, settled, text, texts } = require("./support.js");

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const equation = (page) => text(page, ".equation");

/**
 * @param {Page} page
 * @param {number} step
 */
const slideTo = (page, step) => page.getByRole("slider", { name: "Step" }).fill(String(step));

/**
 * Types an answer to the quiz, and gives what is said of it.
 * @param {Page} page
 * @param {string} guess
 */
async function answer(page, guess) {
  await page.fill(".question input", guess);
  await page.keyboard.press("Enter");
  return text(page, ".feedback");
}

/**
 * Runs in the page. The cells whose letter lies over their digits.
 * @param {Element[]} cells
 */
function covered(cells) {
  const isCovered = (/** @type {Element} */ cell) => {
    const digits = document.createRange();
    digits.selectNodeContents(cell);
    const [ink, box, badge] = [digits.getBoundingClientRect(), cell.getBoundingClientRect(), getComputedStyle(cell, "::after")];
    const right = box.left + cell.clientLeft + parseFloat(badge.left) + parseFloat(badge.width);
    const bottom = box.top + cell.clientTop + parseFloat(badge.top) + parseFloat(badge.height);
    return !(right <= ink.left || bottom <= ink.top);
  };
  return cells.filter(isCovered).map((cell) => cell.ariaLabel);
}

/** @param {import("./support.js").Opener} open */
function testLearning(open) {
  test("buttons, keys, the slider and the cells move through the table, and all is lit together", () =>
    open({ row: "1 5 2" }, async (page) => {
      assert.equal(await equation(page), "dp[0][0] = 1");
      assert.deepEqual(await texts(page, ".steps .cell"), ["1", "", "", "", "", ""]);
      await press(page, "Next");
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowRight");
      assert.equal(await equation(page), "dp[0][1] = max(1 − 5, 5 − 1) = 4");
      await page.keyboard.press("ArrowLeft");
      await press(page, "Back");
      assert.equal(await text(page, ".counter"), "Step 2 of 6");

      await slideTo(page, 5);
      assert.deepEqual(await texts(page, ".steps .inside b"), ["5", "2"]);
      assert.deepEqual(await texts(page, '.steps .stone[data-letter="A"] b, .cell[data-letter="A"]'), ["5", "2"]);
      assert.deepEqual(await texts(page, ".equation mark"), ["5 − 2", "2 − 5"]);
      assert.deepEqual(await texts(page, ".chosen code"), ["5 − 2 = 3"]);
      assert.deepEqual(await texts(page, ".call.current, .call.repeated"), ["dp[1][2] 3", "↺ dp[1][1] 5"]);
      assert.equal(await text(page, ".calls"), "With no memo, dp[0][2] takes 7 calls");

      await press(page, "dp[0][2]: not filled yet");
      assert.deepEqual(await texts(page, ".steps .cell"), ["1", "4", "−2", "5", "3", "2"]);
      assert.deepEqual(await texts(page, ".cell.traced"), ["−2", "3", "2"]);
      await page.keyboard.press("ArrowDown");
      assert.equal(await equation(page), "dp[1][2] = max(5 − 2, 2 − 5) = 3");
      await page.keyboard.press("End");
      assert.equal(await text(page, ".cell:focus"), "−2", "focus follows End");
      assert.equal(await text(page, ".answer .verdict"), "Player 1 loses, 3 to 5, by a margin of 2.");
      await audit(page);

      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(600_000);
      await press(page, "Run");
      await page.clock.runFor(2500);
      await page.keyboard.press("r");
      await page.clock.runFor(5000);
      assert.equal(await text(page, ".counter"), "Step 3 of 6");
      await press(page, "Run");
      await page.clock.runFor(20_000);
      assert.deepEqual(await texts(page, ".counter, .run"), ["Step 6 of 6", "Run"]);
    }));

  test("on a phone, Next and the current cell or call share the screen, and letters keep off the digits", () =>
    open({ row: row(30) }, async (page) => {
      for (const [view, current] of [["Table", ".cell.current"], ["Recursion", ".call.current"]]) {
        await press(page, view);
        for (const step of [1, 59, 300, 464]) {
          await slideTo(page, step);
          await press(page, "Next");
          await assertInView(page, ".stepper .next", current, ".equation");
          assert.ok((await equation(page)).startsWith(view === "Table" ? "dp" : (await text(page, current)).split(" ")[0]));
          if (view === "Table") assert.deepEqual(await page.$$eval(".cell.read", covered), []);
        }
      }
      await assertTappable(page);
      await audit(page);
    }, PHONE));

  test("on a phone, a run and a quiz keep the current cell above the controls", () =>
    open({ row: row(30) }, async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(600_000);
      await press(page, "Run");
      for (let look = 0; look < 3; look++) {
        await page.clock.runFor(800);
        await assertInView(page, ".cell.current", ".equation");
      }
      await page.evaluate("scrollTo(0, 0)");
      await page.clock.runFor(200);
      assert.equal(await page.evaluate("scrollY"), 0, "a run lets the reader scroll away");
      await press(page, "Quiz me");
      for (const action of [async () => {}, () => answer(page, "9999"), () => press(page, "Show me")]) {
        await action();
        await assertInView(page, ".cell.current", ".equation", ".question input");
      }
      await assertTappable(page);
    }, PHONE));

  test("a long list of choices says how long it is, and shows the best unless it is a quiz", () =>
    open({ game: 1563, row: row(12) }, async (page) => {
      await press(page, "Last step");
      const count = await page.locator(".choices li").count();
      assert.ok(count < 11 && (await page.locator(".choices .chosen").count()) > 0);
      await page.getByRole("button", { name: /^Show all 1\d choices$/ }).click();
      const all = await page.locator(".choices li").count();
      assert.ok(all >= 11);

      await press(page, "Back");
      await press(page, "Quiz me");
      await answer(page, "-1");
      assert.equal(await equation(page), `dp[0][11] = the best of ${all} choices = ?`);
      assert.equal((await texts(page, ".choices code")).filter((term) => /^\d+ \+ \d+$/.test(term)).length, all);
      await assertInView(page, ".question input", ".cell.current");
    }, PHONE));

  test("the quiz counts each cell once, keeps a miss, helps more each time, and closes with Esc", () =>
    open({ row: "1 5 2" }, async (page) => {
      await press(page, "Quiz me");
      assert.equal(await equation(page), "dp[0][1] = ?");
      assert.deepEqual(await texts(page, ".choices code, .chosen, .cell.current, .call.current b"), ["?", " ?"]);
      assert.doesNotMatch(await page.locator("body").innerText(), /loses|by a margin|takes . from|false/);
      for (let round = 0; round < 2; round++) {
        assert.match(await answer(page, "4"), /^✓ .* 1 of 1 correct on the first try/);
        await press(page, "Back");
      }
      assert.match(await answer(page, "4"), /1 of 1 correct/);
      for (const word of ["abc", "<i>3</i>", "", "3.5"]) assert.equal(await answer(page, word), "Type a whole number.");
      assert.equal(await answer(page, "7"), "✗ It is not 7. Look at the formula, and try again.");
      assert.equal(await equation(page), "dp[1][2] = max(5 − 2, 2 − 5) = ?");
      assert.match(await answer(page, "8"), /^✗ It is not 8\. The answer is lower\./);
      assert.deepEqual(await texts(page, ".choices code"), ["5 − 2 = 3", "2 − 5 = −3"]);
      await audit(page);
      assert.match(await answer(page, "3"), /1 of 2 correct/);
      await press(page, "Back");
      assert.match(await answer(page, "3"), /1 of 2 correct/);
      assert.match(await answer(page, "–2"), /^✓ .* 2 of 3 correct on the first try\. The table is full\.$/);

      await page.keyboard.press("q");
      await assertInView(page, ".question input:focus");
      await page.keyboard.press("Escape");
      assert.deepEqual([await page.isVisible(".question"), await page.isVisible(".answer")], [false, true]);
    }));

  test("in a quiz, Next checks the answer, a cell that was shown earns nothing, and a double click is one action", () =>
    open({ row: "1 5 2 4" }, async (page) => {
      const question = () => text(page, ".question > b");
      await press(page, "Quiz me");
      await page.fill(".question input", "4");
      await pressTwice(page, "Next");
      assert.match(await text(page, ".feedback"), /^✓ dp\[0\]\[1\].* 1 of 1 correct/);
      await page.fill(".question input", "9");
      await press(page, "Next");
      assert.deepEqual([await question(), await text(page, ".cell.current")], ["What is dp[1][2]?", "?"]);
      await pressTwice(page, "Show me");
      assert.equal(await question(), "What is dp[2][3]?");
      assert.equal(await page.locator(".question input:focus").count(), 1);

      await press(page, "Next");
      await press(page, "Back");
      assert.match(await answer(page, "2"), /^✓ .* 1 of 3 correct/);
      await press(page, "Last step");
      await press(page, "Back");
      assert.match(await answer(page, "3"), /The table had already shown this value\. 1 of 4 correct/);

      await page.keyboard.press("Escape");
      await pressTwice(page, "Back");
      assert.equal(await text(page, ".counter"), "Step 8 of 10", "outside a quiz, quick clicks are steps");
    }));

  test("the quiz takes thousands with commas, and tells 64-bit values apart", () =>
    open({ row: "300916 1 -9223372036854775808" }, async (page) => {
      await press(page, "Quiz me");
      assert.match(await answer(page, "300,915"), /^✓/);
      assert.match(await answer(page, "9223372036854775808"), /^✗/);
      assert.match(await answer(page, "9223372036854775809"), /^✓/);
    }));

  test("the quiz of VI asks for every cell, beside its rule", () =>
    open({ game: 1686, row: "[1,3] [2,1]" }, async (page) => {
      await press(page, "Quiz me");
      for (const [rule, value] of [["worth[i] =", "3"], ["worth[i] =", "4"], ["margin =", "3"], ["margin =", "1"]]) {
        assert.ok((await text(page, ".rule")).startsWith(rule), rule);
        assert.match(await answer(page, value), /^✓/);
      }
      assert.match(await text(page, ".feedback"), /4 of 4 correct/);
    }));

  test("the quiz of IX asks for every cell, beside its rule, and gives none away", () =>
    open({ game: 2029, row: "5 1 2 4 3" }, async (page) => {
      await press(page, "Quiz me");
      for (const value of ["1", "2", "2"]) {
        assert.match(await text(page, ".rule"), /^count\[r\] = /);
        assert.equal(await page.getAttribute(".question input", "placeholder"), "a number");
        assert.doesNotMatch(await page.locator("body").innerText(), /^Bob wins|If Alice starts with|takes stone|false/m);
        assert.match(await answer(page, value), /^✓/);
      }
      assert.match(await text(page, ".rule"), /^wins = /);
      assert.match(await page.locator(".idea").innerText(), /The safe moves are the chain/);
      await assertInView(page, ".rule", ".cell.current");
      await pressTwice(page, "false");
      assert.match(await text(page, ".feedback"), /^✓ wins\[1\].* 4 of 4/);
    }, PHONE));

  test("a cell that is read too early shows as not yet filled", () =>
    open({ row: "1 5 2", mistake: "loop-order" }, async (page) => {
      assert.deepEqual(await texts(page, ".mistake .panes .formula"), [
        "dp[0][2] = max(1 − 0, 2 − 4) = 1",
        "dp[0][2] = max(1 − 3, 2 − 4) = −2",
      ]);
      assert.deepEqual(await texts(page, ".wrong .cell"), ["1", "4", "1", "5", "0", "2"]);
      assert.equal(await page.getAttribute(".wrong .unfilled", "aria-label"), "dp[1][2]: not filled yet, so 0");
      assert.deepEqual(await texts(page, ".mistake .differs"), ["1"]);
      await audit(page);
      await page.click(".right .cell >> nth=4");
      assert.deepEqual(await texts(page, ".wrong :is(.formula, .current)"), ["3", "dp[1][2] = max(5 − 2, 2 − 5) = 3"]);
    }, { ...PHONE, colorScheme: "dark" }));

  test("the theme follows the system until it is changed, and then outlasts a reload", () =>
    open({ row: "1 5 2" }, async (page) => {
      /** @param {string} scheme */
      const becomes = (scheme) => page.waitForFunction((it) => getComputedStyle(document.body).colorScheme === it, scheme);
      for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
        await page.emulateMedia({ colorScheme });
        await becomes(colorScheme);
      }
      await press(page, "Dark theme");
      await becomes("dark");
      await page.reload();
      await settled(page);
      await becomes("dark");
      await press(page, "Last step");
      await audit(page);
    }));
}

module.exports = { answer, equation, testLearning };
