// The Python, C++ and JavaScript files of tests/solutions get the same report in the app as from the command.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, test } = require("node:test");
const { check, commandReports, pickGame, withCheck } = require("./checking.js");
const { closeBrowser } = require("./support.js");

after(closeBrowser);

const FOLDER = path.join(__dirname, "../solutions");
/** The app checks functions, and has no other option of the command. */
const OPTIONS = ["--game", "--input", "--time-limit"];
/** All of them take over ten minutes. */
const ONE_IN = process.env.PTW_ALL_FIXTURES ? 1 : 12;

/** @param {string} extension */
function fixtures(extension) {
  const names = fs.readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(extension));
  const all = names.sort().map((name) => {
    const code = fs.readFileSync(path.join(FOLDER, name), "utf8");
    const flags = [...code.matchAll(/^(?:#|\/\/) flags: (.*)/gm)].flatMap(([, line]) => line.trim().split(" "));
    return { name, code, flags };
  });
  const stated = all.filter(({ code }) => code.includes(" expect: "));
  const usable = stated.filter(({ flags }) => flags.every((flag) => !flag.startsWith("--") || OPTIONS.includes(flag)));
  return usable.filter((_, at) => at % ONE_IN === 0);
}

for (const [language, extension] of /** @type {const} */ ([["JavaScript", ".js"], ["Python", ".py"], ["C++", ".cpp"]])) {
  test(`${language} fixtures`, (suite) =>
    withCheck(language, async (page) => {
      assert.ok(fixtures(extension).length > 0);
      for (const { name, code, flags } of fixtures(extension)) {
        await suite.test(name, async () => {
          const [game = "486", row, seconds] = OPTIONS.map((flag) => flags.find((_, at) => flags[at - 1] === flag));
          const expected = commandReports([path.join(FOLDER, name), ...flags]);
          await pickGame(page, Number(game));
          assert.deepEqual(await check(page, code, { row, seconds }), await expected);
        });
      }
    }));
}
