// The game, which the app and the saved page share. Each runs these.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE, assertInView, assertTappable, audit, press, pressTwice, row, text, texts } = require("./support.js");

/** @typedef {import("playwright-core").Page} Page */

/** Each game, an input, and how it ends for a user who follows the hints. */
const ENDINGS = /** @type {const} */ ([
  [486, "4 4", "You win the tie. You played perfectly"],
  [877, "5 3 4 5", "You win by 1. You played perfectly"],
  [1140, "2 7 9 4 4", "You lose by 6. You played perfectly"],
  [1406, "1 2 3 6", "You tie. You played perfectly"],
  [1510, "8", "You win. You played perfectly"],
  [1563, "6 2 3 4 5 5", "You score 18. You played perfectly"],
  [1686, "[1,3] [2,1]", "You win by 1. You played perfectly"],
  [1690, "5 3 1 4 2", "You win by 6. You played perfectly"],
  [1872, "-1 2 -3 4 -5", "You win by 5. You played perfectly"],
  [2029, "5 1 2 4 3", "You lose. You had no winning move"],
]);

/**
 * Does something to the game, and waits until the opponent has replied.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
async function turn(page, action) {
  await action();
  await page.waitForSelector('.match:not([aria-busy="true"])');
}

/**
 * Makes the move that the hints mark until the game is over, and says how it ended.
 * @param {Page} page
 */
async function followHints(page) {
  if (!(await page.locator(".worth").count())) await press(page, "Hints");
  while (await page.locator(".move").count()) {
    const best = page.locator(".move:has(.best)");
    await turn(page, async () => ((await best.count()) ? best : page.locator(".move")).first().press("Enter"));
  }
  return text(page, ".status");
}

/**
 * Runs in the page. How many lines the text of each element takes.
 * @param {Element[]} elements
 */
function countLines(elements) {
  return elements.map((element) => {
    const words = document.createRange();
    words.selectNodeContents(element);
    return words.getClientRects().length;
  });
}

/** @param {import("./support.js").Opener} open */
function testPlaying(open) {
  test("a bad move's cost is beside it and announced, and a double click is one move", () =>
    open({ row: "1 5 233 7", play: true }, async (page) => {
      await turn(page, () => page.getByRole("button", { name: "Take 7 from the right" }).last().dblclick({ delay: 100 }));
      assert.deepEqual(await texts(page, '.news[role="status"] p'), [
        "✗ Player 1 (you) takes 7 from the right. That move cost you 444 points of margin. The best move takes 1 from the left.",
        "Player 2 takes 233 from the right.",
      ]);
      assert.equal(await page.locator(".log li").count(), 2);
      await assertInView(page, ".news .bad", ".move >> nth=0", ".board");
      await audit(page);

      await turn(page, () => page.click(".board button >> nth=-1"));
      assert.equal(await text(page, ".status"), "You lose by 222. 1 of your moves was not the best. With perfect play you win by 222.");
      assert.deepEqual(await texts(page, ".score strong"), ["12", "234"]);
      await turn(page, () => pressTwice(page, "Undo"));
      assert.equal(await page.locator(".log li").count(), 2);
      await turn(page, () => press(page, "Undo"));
      assert.match(await followHints(page), /^You win by 222\. You played perfectly/);
      await turn(page, () => page.getByRole("button", { name: "Play again" }).press("Enter"));
      assert.deepEqual(await texts(page, ".move:focus > span"), ["Take 1 from the left"]);
      await turn(page, () => pressTwice(page, "Swap sides"));
      assert.deepEqual(await texts(page, ".status, .score strong"), ["0", "1", "Your move, as Player 2."]);
    }));

  test("on a phone, both ends of a row of 30 are in view", () =>
    open({ row: row(30), play: true }, async (page) => {
      assert.equal(await page.locator(".board .stone").count(), 30);
      await assertInView(page, ".board .stone >> nth=0", ".board .stone >> nth=-1");
      await turn(page, () => page.tap(".board button >> nth=0"));
      await assertInView(page, ".board button >> nth=0", ".board button >> nth=-1", ".move >> nth=-1", ".news p >> nth=0");
      await assertTappable(page);
      await audit(page);
    }, { ...PHONE, colorScheme: "dark" }));

  for (const [game, input] of /** @type {const} */ ([[1563, row(20)], [1686, `${row(9)} ${row(9)}`], [2029, row(9)]])) {
    test(`on a phone, the stones of game ${game} stay in view with the hints`, () =>
      open({ game, row: input, play: true }, async (page) => {
        await press(page, "Hints");
        await assertInView(page, ".board", ".moves");
        await turn(page, () => page.tap(".move >> nth=-1"));
        await assertInView(page, ".board", ".moves", ".news");
        await assertTappable(page);
      }, PHONE));
  }

  test("a move that loses gets no tick, though no other could win", () =>
    open({ game: 2029, row: "3 5 1 2 4", play: true }, async (page) => {
      await turn(page, () => page.click(".move >> nth=0"));
      assert.match(await text(page, ".news p:not(.good)"), /^Alice \(you\) takes 3.* Every move loses here\.$/);
    }));

  test("a long list of moves says how long it is", () =>
    open({ game: 1563, row: row(20), play: true }, async (page) => {
      const all = page.getByRole("button", { name: /^Show all \d+ moves$/ });
      const count = Number(/\d+/.exec(await all.innerText()));
      assert.ok(count >= 19 && (await page.locator(".move").count()) < count);
      await all.click();
      assert.equal(await page.locator(".move").count(), count);
    }, PHONE));

  test("64-bit scores stay exact, and on one line of a phone", () =>
    open({ row: "9223372036854775807 -9223372036854775808 9223372036854775805", play: true }, async (page) => {
      assert.match(await followHints(page), /^You lose by 9223372036854775806\./);
      assert.deepEqual(await texts(page, ".score strong"), ["−1", "9223372036854775805"]);
      assert.deepEqual(await page.$$eval(".score strong", countLines), [1, 1]);
      await assertInView(page, ".score.theirs strong");
    }, PHONE));

  for (const [game, input, ending] of ENDINGS) {
    test(`game ${game} is played to the end, with each hint apart from its move`, () =>
      open({ game, row: input, play: true }, async (page) => {
        const moves = await texts(page, ".move");
        await press(page, "Hints");
        assert.deepEqual(await texts(page, ".move > span"), moves);
        for (const worth of await texts(page, ".move > .worth")) assert.match(worth, /^: (you win|you lose|(margin|score) [+−]?\d+)/);
        const status = await followHints(page);
        assert.ok(status.startsWith(ending), status);
      }));
  }
}

module.exports = { followHints, testPlaying, turn };
