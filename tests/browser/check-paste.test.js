// Code in another language goes to that language's draft, and nothing is lost on the way.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { choose, codeIn, earlier, editorIsReady, model, paste, pasteAtCursor, typeAt, withCheck } = require("./checking.js");
const { PHONE, assertInView, audit, closeBrowser, press, settled, text, texts } = require("./support.js");

after(closeBrowser);

/** @typedef {import("playwright-core").Page} Page */

const [CPP, JAVA, JAVASCRIPT] = ["cpp/table.cpp", "java/table.java", "javascript/table.js"].map(model);

/**
 * The language on show, and its code.
 * @param {Page} page
 */
async function draftOn(page) {
  await editorIsReady(page);
  return [await text(page, '.code [aria-pressed="true"]'), await codeIn(page)];
}

test("a pasted solution switches the language, both old drafts are kept, and the switch can be undone", () =>
  withCheck("C++", async (page) => {
    assert.match(await text(page, ".loading"), /downloads the C\+\+ compiler, which is \d+\.\d MB/);
    assert.ok((await texts(page, ".tok-keyword")).includes("class"));
    await paste(page, "old C++");
    await choose(page, "Python");
    await paste(page, "old Python\n");

    await pasteAtCursor(page, "vector<int> sums;");
    assert.deepEqual(await draftOn(page), ["Python", "old Python\nvector<int> sums;"]);
    await paste(page, "old Python\n");

    await pasteAtCursor(page, CPP);
    assert.deepEqual(await draftOn(page), ["C++", CPP]);
    assert.equal(await page.locator(".cm-content:focus").count(), 1);
    assert.deepEqual(await earlier(page), ["old C++"]);
    await press(page, "Undo the switch");
    assert.deepEqual(await draftOn(page), ["Python", `old Python\n${CPP}`]);
    assert.equal(await page.locator(".code :focus").count(), 1);
    await choose(page, "C++");
    assert.equal(await codeIn(page), "old C++");

    await paste(page, JAVASCRIPT);
    await page.reload();
    assert.deepEqual(await draftOn(page), ["JavaScript", JAVASCRIPT]);
    await choose(page, "C++");
    assert.equal(await codeIn(page), "old C++");
  }));

test("Java is kept and gets the guide at once, pasted or typed, unless the user knows better", () =>
  withCheck("JavaScript", async (page) => {
    await paste(page, JAVA);
    assert.deepEqual(await draftOn(page), ["Java or other", JAVA]);
    assert.match(await text(page, ".arrival p"), /Java, which the app cannot run/);
    await assertInView(page, ".arrival p");
    await press(page, "See what to do");
    await assertInView(page, ".guide h2");
    assert.equal((await texts(page, ".guide pre")).at(-1), "ptw check Solution.java --watch");
    await audit(page);
    await paste(page, "func predictTheWinner(nums []int) bool {}");
    assert.equal((await texts(page, ".guide pre")).at(-1), "ptw check solution.go --watch");
    assert.deepEqual(await earlier(page), [JAVA]);

    await choose(page, "JavaScript");
    await paste(page, " ");
    await typeAt(page, "End", "boolean won = true;");
    await press(page, "Check");
    assert.deepEqual(await draftOn(page), ["Java or other", " boolean won = true;"]);
    await press(page, "Undo the switch");
    await editorIsReady(page);
    await press(page, "Check");
    await settled(page);
    assert.deepEqual(await draftOn(page), ["JavaScript", " boolean won = true;"]);
    assert.match(await text(page, ".refusal"), /^Your code /);
  }, PHONE));
