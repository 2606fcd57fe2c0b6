// Learn and Play in the app that `npm run site` built, clicked through in Chromium.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { answer, equation, testLearning } = require("./learning.js");
const { followHints, testPlaying, turn } = require("./playing.js");
const { PHONE, assertInView, assertTappable, audit, closeBrowser, explained, press, ptw, row, settled, text, texts, visit, withApp } = require("./support.js");

/** @typedef {import("playwright-core").Page} Page */

after(closeBrowser);

/** @type {import("./support.js").Opener} */
function open({ game = 486, row, mistake, play }, use, device) {
  const query = new URLSearchParams({ v: "1", tab: play ? "play" : "learn", game: String(game), row, ...(mistake && { mistake }) });
  return withApp(String(query), use, device);
}

/**
 * Waits for what an action asks for to be on show.
 * @param {Page} page
 * @param {Promise<unknown>} action
 */
async function drawn(page, action) {
  await action;
  await settled(page);
}

/** @type {(page: Page, input: string) => Promise<void>} */
const type = (page, input) => drawn(page, page.fill("#row", input));
/** @type {(page: Page, name: string) => Promise<void>} */
const follow = (page, name) => drawn(page, page.getByRole("link", { name }).click());
/** @type {(page: Page, game: string) => Promise<void>} */
const pickGame = (page, game) => drawn(page, page.getByLabel("Game", { exact: true }).selectOption(game));

/**
 * Fails unless the code on show is the command's usual solution, and each of the command's stages can be shown.
 * @param {Page} page
 * @param {string} game
 */
async function assertStages(page, game) {
  const explain = (/** @type {string[]} */ ...args) => ptw(["explain", "--game", game, ...args]);
  const usual = explain("--code", "python");
  assert.equal(await page.textContent("pre"), usual);
  const stages = await page.locator(".shelf button").all();
  assert.equal(stages.length, Number(/stage \d of (\d)/.exec(usual)?.[1] ?? 0));
  for (const stage of stages) {
    await drawn(page, stage.dispatchEvent("click"));
    const name = new URLSearchParams(page.url()).get("stage") ?? "";
    assert.equal(await page.textContent("pre"), explain("--stage", name));
  }
}

testLearning(open);
testPlaying(open);

test("it opens on [1,5,2] and says what to do, from index.html alone on a disk", async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ptw-app-"));
  const file = path.join(folder, "index.html");
  fs.copyFileSync(path.join(__dirname, "../../target/site/index.html"), file);
  await visit(pathToFileURL(file).href, async (page) => {
    assert.equal(await page.inputValue("#row"), "[1,5,2]");
    await assertInView(page, "#row", ".tip", ".stepper .next", ".cell.current");
    await follow(page, "Play");
    assert.match(await followHints(page), /^You lose by 2\./);
  }).finally(() => fs.rmSync(folder, { recursive: true }));
});

test("each game's lesson has the command's cells and stages, and each of its mistakes can be shown", () =>
  withApp("", async (page) => {
    const games = await page.$$eval(".picker option", (all) => all.map((option) => option.getAttribute("value") ?? ""));
    assert.equal(games.length, 10);
    for (const game of games) {
      await pickGame(page, game);
      await drawn(page, press(page, "Step by step"));
      for (const { value } of explained(`--game ${game} ${await page.inputValue("#row")}`).cells) {
        assert.equal(await text(page, ".cell.current"), value);
        await page.keyboard.press("ArrowRight");
      }
      await drawn(page, press(page, "The code"));
      await assertStages(page, game);
      await drawn(page, press(page, "Common mistakes"));
      for (const title of await texts(page, ".shelf b")) {
        await drawn(page, page.locator(".shelf b").getByText(title, { exact: true }).dispatchEvent("click"));
        assert.equal(await text(page, ".content:not([inert]) .mistake h2"), title);
      }
    }
  }));

test("the lesson follows typing in any form, and a bad row is marked at its place, as text", () =>
  withApp("", async (page) => {
    await page.fill("#row", "");
    await drawn(page, page.keyboard.type("1 5 233 7"));
    assert.deepEqual(await texts(page, ".steps .pebble"), ["1", "5", "233", "7"]);
    assert.match(await text(page, ".outcome"), /^Player 1 wins, 234 to 12.* true\.$/);
    for (const form of ["Input: nums = [4, 9, 2]", "3\n4 9 2", "value\r\n4\r\n9\r\n2\r\n", '{"nums": [4, 9, 2]}']) {
      await type(page, "1");
      await type(page, form);
      assert.deepEqual((await texts(page, ".steps .pebble")).slice(-3), ["4", "9", "2"], form);
    }
    await type(page, "[1, 2,\n 5x, 7]");
    assert.deepEqual(await texts(page, ".excerpt mark"), ["5x"]);
    assert.match(await text(page, ".fault b"), /^Line 2, column 2: /);
    assert.equal(await page.getAttribute("#row", "aria-invalid"), "true");
    await audit(page);
    await type(page, "1 2 <img/src=x>");
    assert.match(await text(page, ".excerpt"), /<img\/src=x>/);
    assert.equal(await page.locator("img").count(), 0);
    await type(page, "1 2");
    await press(page, "Next");
    assert.equal(await equation(page), "dp[1][1] = 2");
    await type(page, row(30));
    assert.ok(await page.$eval("#row", (field) => field.scrollHeight <= field.clientHeight), "the field shows all of the row");
    await page.setViewportSize({ width: 320, height: 600 });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
  }, PHONE));

test("a row too long for a lesson or a link has its answer, and its game outlasts a reload, another tab and Enter", () =>
  withApp("", async (page) => {
    await type(page, `${"1 ".repeat(19_999)}8`);
    assert.match(await text(page, ".too-long .verdict"), /^Player 1 wins, 10,?007 to 10,?000/);
    await follow(page, "Play it");
    await turn(page, () => page.click(".move >> nth=1"));
    assert.ok(page.url().length < 200);
    const enterAt = (/** @type {string} */ key) => page.locator("#row").press(key).then(() => page.keyboard.press("Enter"));
    const interruptions = [
      () => page.reload(),
      () => follow(page, "Learn").then(() => follow(page, "Play it")),
      () => enterAt("Control+End"),
      () => enterAt("Control+Home"),
    ];
    for (const interrupt of interruptions) {
      await drawn(page, interrupt());
      assert.deepEqual(await texts(page, ".score strong"), ["8", "1"], String(interrupt));
    }

    await press(page, "Copy link");
    assert.match(await text(page, '[role="alert"]'), /the link does not include it/);
    await page.getByText("Copied").waitFor();
    await assertTappable(page);
    assert.equal(await page.evaluate("navigator.clipboard.readText()"), page.url());
  }, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] }));

test("a link to a late step of a long row opens with its cell in the table's box", () =>
  withApp(`v=1&game=486&row=${Array(30).fill(7)}&step=430`, async (page) => {
    await page.waitForFunction(() => document.querySelector(".table-box")?.scrollLeft);
    await page.locator(".table-box").scrollIntoViewIfNeeded();
    await assertInView(page, ".cell.current");
  }));

test("a link holds the game, the row, the step and the moves; Back and reload work", () =>
  withApp("v=1&game=1690&row=5,3,1&step=4", async (page) => {
    const place = async () => [await text(page, "h1"), await page.inputValue("#row"), await text(page, ".counter")];
    assert.deepEqual(await place(), ["Stone Game VII", "5,3,1", "Step 4 of 6"]);
    await press(page, "Next");
    await press(page, "Next");
    await drawn(page, page.reload());
    assert.deepEqual(await place(), ["Stone Game VII", "5,3,1", "Step 6 of 6"]);
    await page.locator("#row").press("End");
    await drawn(page, page.keyboard.type(",9"));
    await pickGame(page, "486");
    assert.deepEqual(await place(), ["Predict the Winner", "5,3,1,9", "Step 1 of 10"]);
    await drawn(page, page.goBack());
    await drawn(page, page.goBack());
    assert.deepEqual(await place(), ["Stone Game VII", "5,3,1", "Step 6 of 6"]);

    await follow(page, "Play");
    await turn(page, () => page.click(".move >> nth=1"));
    const log = await texts(page, ".log li");
    await drawn(page, page.reload());
    assert.deepEqual([log.length, await texts(page, ".log li")], [2, log]);

    for (const [hash, warning] of [["v=2&game=877", /another version/], ["game=7", /no such game/], ["game=vii", /LeetCode's number/], ["v=1&long=1", /too long/]]) {
      await drawn(page, page.goto(page.url().replace(/#.*/, `#${hash}`)));
      assert.match(await text(page, '[role="alert"]'), /** @type {RegExp} */ (warning));
      assert.deepEqual(await place(), ["Predict the Winner", "[1,5,2]", "Step 1 of 6"]);
    }
  }));

test("links of version 1 open with every key that it had", () =>
  withApp("", async (page) => {
    const links = {
      "v=1&tab=learn&game=486&row=%5B1,+5,+233,+7%5D&topic=steps&step=10&form=total": [".equation", /^dp\[0\]\[3\] = .* = 234$/],
      "v=1&tab=learn&game=486&row=1,5,2&topic=mistakes&mistake=loop-order%3Atop-down": [".mistake option:checked", /from the top row down/],
      "v=1&tab=learn&game=486&row=1,5,233,7&mistake=greedy": [".mistake h2", /Greedy/],
      "v=1&tab=learn&game=486&row=1,5,2&topic=code&language=java&stage=one-row": ["pre", /one row[^]*public boolean/],
      "v=1&tab=learn&game=486&row=1,5,2&topic=code&form=pair&stage=memo": ["pre", /`pair` form\./],
      "v=1&tab=play&game=486&row=1,5,233,7&side=2&moves=0.1.0": [".scores", /^You Player 2 7Opponent Player 1 234$/],
      "v=1&tab=check&game=1406&row=1,2,3,7": [".cm-content", /stoneGameIII/],
    };
    for (const [hash, [selector, shown]] of Object.entries(links)) {
      await drawn(page, page.goto(page.url().replace(/#.*/, `#${hash}`)));
      assert.match(await text(page, String(selector)), new RegExp(shown), hash);
      assert.ok(await page.locator("main > .warn").isHidden(), hash);
    }
  }));

test("each formulation has its table, its quiz and its code", () =>
  withApp("step=6", async (page) => {
    const roots = { total: "3", "two-moves": "3", turns: "3", margin: "−2", pair: "(3, 5)" };
    for (const [form, root] of Object.entries(roots)) {
      await drawn(page, page.getByLabel("A cell holds").selectOption(form));
      assert.equal(await text(page, ".cell.current"), root);
      assert.equal(await page.locator(".cell.read").count(), form === "two-moves" ? 3 : 2);
    }
    await press(page, "Quiz me");
    assert.equal(await answer(page, "5"), "Type two whole numbers.");
    assert.match(await answer(page, "5,1"), /^✓/);
    await drawn(page, press(page, "The code"));
    const pairs = await text(page, "pre");
    await drawn(page, page.getByLabel("A cell holds").selectOption("margin"));
    assert.notEqual(await text(page, "pre"), pairs);
  }));

test("an even row raises its follow-up question, and the code comes in stages and languages", () =>
  withApp("row=1,5,233,7", async (page) => {
    assert.deepEqual(await texts(page, ".follow-ups [open] summary"), ["Why does Player 1 always win if the length is even?"]);
    await drawn(page, press(page, "The code"));
    await drawn(page, press(page, "C++"));
    const listings = new Set();
    for (const stage of await page.locator(".shelf button").all()) {
      await drawn(page, stage.click());
      listings.add(await text(page, "pre"));
    }
    assert.equal([...listings].filter((code) => code.includes("vector<int>&")).length, 5);
    assert.equal(await page.$eval("pre", (code) => getComputedStyle(code).whiteSpace), "pre", "code keeps its indentation");
    await assertTappable(page);
    await audit(page);
    await drawn(page, page.click(".shelf button"));
    await follow(page, "See the weakness");
    assert.equal(await text(page, ".mistake h2"), "Carries scores");
    await assertTappable(page);
  }, PHONE));

test("a hidden mistake links to a row that shows it", () =>
  withApp("mistake=greedy", async (page) => {
    await follow(page, "Show it on");
    assert.notEqual(await page.inputValue("#row"), "[1,5,2]");
    assert.match(await text(page, ".mistake tr:has-text('Answer')"), /✗/);
    await audit(page);
  }));

test("a dealt row is won by following the hints, and its promise is only for that side of that game", () =>
  withApp("tab=play", async (page) => {
    await drawn(page, press(page, "New input"));
    assert.notEqual(await page.inputValue("#row"), "[1,5,2]");
    assert.match(await followHints(page), /^You win/);
    await drawn(page, page.getByRole("button", { name: "New game" }).press("Enter"));
    assert.equal(await page.locator(".move:focus").count(), 1);

    for (const remark of [/^Your opponent plays perfectly/, /^You can win on this random input/]) {
      await turn(page, () => press(page, "Swap sides"));
      assert.match(await text(page, ".outcome"), remark);
    }
    await pickGame(page, "1690");
    assert.match(await text(page, ".outcome"), /^Your opponent plays perfectly/);
    await pickGame(page, "1563");
    assert.doesNotMatch(await page.locator("main").innerText(), /opponent|this random input/i);
    assert.doesNotMatch(await page.$eval(".log", (log) => getComputedStyle(log, "::before").content), /opponent/);
  }));

test("a game of VI that a saved page would shorten is played from its start", () =>
  open({ game: 1686, row: `${row(20)} ${row(20)}`, play: true }, async (page) => {
    assert.equal(await page.locator(".board button").count(), 20);
    await turn(page, () => page.click(".board button >> nth=12"));
    assert.equal(await page.locator(".board button").count(), 18);
  }));
