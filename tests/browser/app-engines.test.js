// A short path through Learn and Play in Firefox and in WebKit. app.test.js goes through all of them in Chromium.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const firefox = require("./firefox.js");
const { appAddress, closeBrowser, row } = require("./support.js");
const webkit = require("./webkit.js");

after(closeBrowser);

/**
 * Runs in the page. It learns and plays the row of the link, types a long one, and says what it saw.
 * @param {string} longRow
 */
async function learnAndPlay(longRow) {
  /** @type {string[]} */
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  const find = async (/** @type {string} */ selector) => {
    const settled = () => document.querySelector(`body:not(:has([aria-busy="true"])) ${selector}`);
    while (!settled()) await new Promise((done) => setTimeout(done, 20));
    return /** @type {HTMLInputElement} */ (settled());
  };
  const click = async (/** @type {string} */ selector) => (await find(selector)).click();
  const read = async (/** @type {string} */ selector) => (await find(selector)).textContent;

  await click(".stepper .next");
  const step = await read(".equation");
  await click("button.quiz");
  (await find(".question input")).value = "4";
  await click(".question .primary");
  const quiz = await read(".feedback");
  await click(".topics :nth-child(3)");
  const code = await read(".listing pre");

  await click('.tabs a[href*="tab=play"]');
  await click(".match .card-head button");
  while (!(await find(".status")).querySelector(".ending")) await click(".move:has(.best)");
  const ending = await read(".ending");

  const field = await find("#row");
  field.value = longRow;
  field.dispatchEvent(new Event("input"));
  const stones = (await find(".board")).querySelectorAll(".stone").length;
  const isRowCut = field.scrollHeight > field.clientHeight || field.scrollWidth > field.clientWidth;
  return { step, quiz, hasCode: code?.includes("def predictTheWinner"), ending, stones, isRowCut, errors };
}

const ENGINES = [
  { name: "Firefox", open: firefox.withFirefox, missingTool: firefox.missingTool },
  { name: "WebKit", open: webkit.withWebKit, missingTool: webkit.missingTool },
];

for (const { name, open, missingTool } of ENGINES) {
  const skip = !process.env.CI && missingTool && `${missingTool} is not installed`;
  test(`${name} steps, quizzes, plays to the end, and shows all of a long row`, { skip }, async () =>
    open(await appAddress("row=1,5,233,7"), async (evaluate) => {
      assert.deepEqual(await evaluate(learnAndPlay, row(30)), {
        step: "dp[1][1] = 5",
        quiz: "✓ dp[0][1] = max(1 − 5, 5 − 1) = 4. 1 of 1 correct on the first try.",
        hasCode: true,
        ending: "You win by 222. ",
        stones: 30,
        isRowCut: false,
        errors: [],
      });
    }));
}
