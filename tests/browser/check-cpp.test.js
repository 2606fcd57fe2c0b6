// C++ is checked as the command checks it, and no limit of WebAssembly fails right code.
"use strict";

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { check, earlyVerdict, editorIsReady, model, pickGame, verdictsOf, withCheck } = require("./checking.js");
const { closeBrowser, press, settled, text, texts } = require("./support.js");

after(closeBrowser);

/** Player 1 wins it. */
const ONE_ROW = { row: "1 5 233 7" };
/** On a busy machine, the time could run out before the memory. */
const PATIENTLY = { ...ONE_ROW, seconds: "300" };

/**
 * The body starts on line 4.
 * @param {string} body
 */
const solution = (body) => `class Solution {\npublic:\n    bool predictTheWinner(vector<int>& nums) {\n${body}\n    }\n};\n`;

/** Each is true on a judge, and would be false or refused with WebAssembly's own types and library. */
const AS_ON_A_JUDGE = `#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <immintrin.h>
#include "../debug.h"
#define ll long
using namespace __gnu_pbds;
static int quick = (ios::sync_with_stdio(false), atexit([] { ofstream("display_runtime.txt") << 0; }));
${solution(`ll sum = accumulate(nums.begin(), nums.end(), 0L) * 1000000000L;
assert(sum == 246000000000 && sum < LONG_MAX && (size_t)1 << 40 > 1);
assert(int((1 - nums.size()) / 2) == -2 && min(size_t(9), nums.size()) == 4);
int &unread = nums[4];
assert(accumulate(&nums[0], &nums[4], 0) == 246);
assert(__gcd(4, 6) == 2 && __lg(9) == 3);
try { cout << 1.5L; } catch (...) {}
return true;`)}`;

const NO_VERDICT = {
  "try { nums.at(9); } catch (...) {}\nreturn true;": /has a `?catch/,
  "int table[nums.size()] = {0};\nreturn true;": /does not build in a browser at line 4.*variable-sized/,
  "return max(0L, nums.end() - nums.begin()) > 0;": /does not build in a browser at line 4/,
  "return (nums.end() - nums.begin()) * 1000000000 > 0;": /needs 64 bits/,
  "thread([] {}).join();\nreturn true;": /starts a thread/,
  "char table[nums.size() << 25];\nreturn puts(table);": /larger local arrays/,
};

/** Stone Game IV goes as many calls deep as its number. */
const deep = (/** @type {string} */ first) => `class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<int> memo(n + 1, -1);
        auto wins = [&](this auto&& wins, int k) -> bool {
            if (memo[k] >= 0) return memo[k];
            for (int r = ${first}; r * r <= k; r++)
                if (!wins(k - r * r)) return memo[k] = 1;
            return memo[k] = 0;
        };
        return wins(n);
    }
};`;

test("C++", (suite) =>
  withCheck("C++", async (page) => {
    /** @type {string[]} */
    const downloads = [];
    page.context().on("request", (request) => request.url().includes("/cpp-") && downloads.push(request.url()));

    await suite.test("states the compiler's size, and knows its own starter", async () => {
      assert.match(await text(page, ".code"), /downloads the C\+\+ compiler, which is \d\d\.\d MB/);
      await press(page, "Check");
      await settled(page);
      assert.match(await text(page, ".report"), /Your code is unfinished/);
      assert.equal(downloads.length, 3);
    });

    await suite.test("a wrong line gets the user's own table and a fix", async () => {
      const code = model("cpp/table.cpp").replace("nums[j] - dp", "nums[j] + dp");
      const line = code.slice(0, code.indexOf("nums[j] + dp")).split("\n").length;
      assert.deepEqual(await check(page, code), [{ verdict: "wrong", mistakes: ["recurrence"], lines: [line] }]);
      assert.deepEqual(await texts(page, ".trace .panes h3"), ["Yours", "Correct"]);
      assert.deepEqual(await texts(page, ".diff mark"), ["+", "-"]);
    });

    await suite.test("right code passes with a judge's integers, or gets no verdict and the reason", async () => {
      assert.deepEqual(await verdictsOf(page, AS_ON_A_JUDGE, ONE_ROW), ["passed"]);
      for (const [body, reason] of Object.entries(NO_VERDICT)) {
        assert.deepEqual(await verdictsOf(page, solution(body), ONE_ROW), [], body);
        assert.match(await text(page, ".refusal"), reason);
      }
    });

    await suite.test("a recursion may go 100,000 deep, but not without end", async () => {
      await pickGame(page, 1510);
      assert.deepEqual(await verdictsOf(page, deep("1"), { row: "100000" }), ["passed"]);
      const [{ verdict, lines }] = await check(page, deep("0"), { row: "2" });
      assert.deepEqual({ verdict, lines }, { verdict: "crashed", lines: [8] });
      await pickGame(page, 486);
    });

    await suite.test("a loop that allocates without end gets a verdict", async () => {
      assert.equal(await earlyVerdict(page, solution("for (vector<vector<int>> rows; ; ) rows.emplace_back(1 << 24);"), PATIENTLY), "crashed");
      assert.match(await text(page, ".report"), /memory/);
    });

    await suite.test("the compiler is not downloaded again after a reload", async () => {
      await page.reload();
      await editorIsReady(page);
      await press(page, "Check");
      await page.getByText(/Starting the C\+\+ compiler/).waitFor();
      assert.equal(downloads.length, 3);
    });
  }));
