// No code freezes the Check tab, no limit of the browser fails right code, and text stays text.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { earlyVerdict, model, paste, pickGame, verdictsOf, withCheck } = require("./checking.js");
const { closeBrowser, press, text } = require("./support.js");

after(closeBrowser);

const SOON = { seconds: "0.3" };
const MARKUP = "<img src=x onerror=alert(1)></pre>";

/** @param {string} body */
const python = (body) => `class Solution:\n    def predictTheWinner(self, nums):\n${body.replace(/^/gm, "        ")}\n`;
/** @param {string} body */
const javascript = (body) => `function predictTheWinner(nums) {\n${body}\n}\n`;

const RUNAWAYS = {
  Python: {
    right: model("python/table.py"),
    endless: python("while True:\n    pass"),
    stubborn: python("while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass"),
    flood: python("while True:\n    print('flood')"),
    hoarding: python("rows = []\nwhile True:\n    rows.append([0] * 10**7)"),
    bottomless: python("return self.predictTheWinner(nums)"),
    markup: python(`print('${MARKUP}')\nraise ValueError('${MARKUP}')`),
  },
  JavaScript: {
    right: model("javascript/table.js"),
    endless: javascript("for (;;);"),
    stubborn: `for (;;);\n${javascript("")}`,
    flood: javascript("for (;;) console.log('flood');"),
    hoarding: javascript("for (const rows = []; ; ) rows.push(new Array(1e5).fill(0.5));"),
    bottomless: javascript("return predictTheWinner(nums);"),
    markup: javascript(`console.log('${MARKUP}');\nthrow new Error('${MARKUP}');`),
  },
};

for (const language of /** @type {const} */ (["Python", "JavaScript"])) {
  test(`${language} that runs away gets a verdict, and leaves the page working`, () =>
    withCheck(language, async (page) => {
      const { right, endless, stubborn, flood, hoarding, bottomless, markup } = RUNAWAYS[language];
      assert.deepEqual(await verdictsOf(page, flood, SOON), ["slow"]);
      assert.match(await text(page, ".output"), /^(flood\n){200}… and more$/);
      assert.equal(await earlyVerdict(page, endless, SOON), "slow");
      // On a busy machine, the usual time could run out before the memory.
      assert.equal(await earlyVerdict(page, hoarding, { row: "1", seconds: "300" }), "crashed");
      assert.match(await text(page, ".report"), /memory/);
      assert.equal(await earlyVerdict(page, bottomless, { row: "1" }), "crashed");
      assert.match(await text(page, ".wrapped"), /\d \| return .*predictTheWinner\(nums\)/);

      assert.deepEqual(await verdictsOf(page, markup), ["crashed"]);
      assert.equal(await text(page, ".output"), MARKUP);
      assert.ok((await text(page, ".wrapped")).includes(MARKUP));
      assert.equal(await page.locator("main img").count(), 0);

      await paste(page, stubborn);
      await press(page, "Check");
      await page.getByText("Testing…").waitFor();
      await press(page, "Stop");
      assert.match(await text(page, ".refusal"), /stopped/);
      assert.deepEqual(await verdictsOf(page, right), ["passed"]);
    }));
}

const DEEP_PYTHON = {
  cache: "@cache\ndef wins(k):\n    for r in range(isqrt(k), 0, -1):\n        if not wins(k - r * r): return True\n    return False",
  any: "@lru_cache(None)\ndef wins(k):\n    return any(not wins(k - r * r) for r in range(1, isqrt(k) + 1))",
  max: "@cache\ndef wins(k):\n    return max((not wins(k - r * r) for r in range(1, isqrt(k) + 1)), default=False)",
  map: "@cache\ndef wins(k):\n    return not min(map(wins, [k - r * r for r in range(1, isqrt(k) + 1)]), default=True)",
};

test("right Python that recurses thousands deep passes, or gets no verdict where the stack is the browser's", () =>
  withCheck("Python", async (page) => {
    await pickGame(page, 1510);
    for (const [way, wins] of Object.entries(DEEP_PYTHON)) {
      const code = `${wins}\n\nclass Solution:\n    def winnerSquareGame(self, n):\n        return wins(n)\n`;
      const verdicts = await verdictsOf(page, code, { row: "6000" });
      assert.deepEqual(verdicts, way === "map" ? [] : ["passed"], way);
    }
    assert.match(await text(page, ".refusal"), /your code may have no bug/);
  }));

test("JavaScript that recurses deeper than the browser allows gets no pass, and its faults are still found", () =>
  withCheck("JavaScript", async (page) => {
    const code = `function stoneGameIII(row) {
      const memo = [];
      const best = (i) => i >= row.length ? 0 : memo[i] ??= Math.max(
        ...[1, 2, 3].filter((k) => i + k <= row.length).map((k) => _.sum(row.slice(i, i + k)) - best(i + k)));
      return best(0) > 0 ? "Alice" : best(0) < 0 ? "Bob" : "Tie";
    }`;
    assert.deepEqual(await verdictsOf(page, code), []);
    assert.match(await text(page, ".refusal"), /was correct on [\d,]+ tests, up to n = [\d,]+, but .* your code may have no bug/);
    const quadratic = code.replace("_.sum(row.slice(i, i + k))", "row.reduce((sum, it, at) => sum + (at >= i && at < i + k ? it : 0), 0)");
    assert.deepEqual(await verdictsOf(page, quadratic), ["slow"]);
    assert.match(await text(page, ".report"), /grows at least as fast as n²/);
    assert.deepEqual(await verdictsOf(page, code.replace("return best(0) > 0", "return row.length > 200 || best(0) > 0")), ["wrong"]);
  }));

test("time that the code only waited is not held against it as work", () =>
  withCheck("JavaScript", async (page) => {
    // As on a busy device: the clock runs on for a second, in one call and not in the counted copy.
    const waits = 'if (typeof ptw_steps === "undefined" && `${nums}` === "1,2,3") for (const end = Date.now() + 1000; Date.now() < end; );';
    const code = model("javascript/table.js").replace("const n =", `${waits} const n =`);
    assert.ok(code.includes(waits));
    assert.deepEqual(await verdictsOf(page, code, SOON), ["passed"]);
  }));

test("Python that sleeps is not said to compute, and its runaway recursion is a crash in any game", () =>
  withCheck("Python", async (page) => {
    assert.equal(await earlyVerdict(page, python("time.sleep(1)"), { ...SOON, row: "1" }), "slow");
    assert.match(await text(page, ".report"), /it waited for 300 ms and did nothing/);
    const runaway = "def stoneGameVIII(row):\n    @cache\n    def best(i):\n        return max(best(j) for j in (i + 1, i + 2))\n    return best(0)\n";
    assert.equal(await earlyVerdict(page, runaway, { row: "1 2" }), "crashed");
    assert.match(await text(page, ".wrapped"), /RecursionError/);
  }));

test("a solution's request for a file of the same server is never sent", () =>
  withCheck("JavaScript", async (page) => {
    const request = `const request = new XMLHttpRequest();\nrequest.open("GET", "${new URL("/elsewhere", page.url())}", false);\nrequest.send();`;
    // The browser reports the attempt and its refusal. Had it been sent, the reply would be a 404.
    page.removeAllListeners("console");
    page.context().removeAllListeners("request");
    assert.deepEqual(await verdictsOf(page, javascript(request), { row: "1" }), ["crashed"]);
    assert.match(await text(page, ".wrapped"), /NetworkError/);
  }));
