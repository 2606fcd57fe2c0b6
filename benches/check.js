// How long a check takes in the app once its language has loaded, against the command on the same file.
// Run `npm run site` and `cargo build --release`, then `npm run time-check`. A language may follow.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { commandReports, paste, reportsOn, withCheck } = require("../tests/browser/checking.js");
const { closeBrowser, press, settled } = require("../tests/browser/support.js");

const ROOT = path.join(__dirname, "..");
const RUNS = 3;
const TARGETS = { Python: 5, "C++": 4, JavaScript: 5 };
const FILES = {
  Python: [
    ...["table", "memo", "stone_game_ii", "stone_game_iii", "stone_game_vii"].map((name) => `assets/solutions/python/${name}.py`),
    ...["wrong/greedy", "wrong/one_short", "broken/index", "slow/ii_plain"].map((name) => `tests/solutions/${name}.py`),
  ],
  "C++": [
    ...["table", "memo", "stone_game_ii", "stone_game_iii", "stone_game_v"].map((name) => `assets/solutions/cpp/${name}.cpp`),
    ...["wrong/greedy", "wrong/iii_tie", "broken/index", "broken/syntax", "slow/plain"].map((name) => `tests/solutions/${name}.cpp`),
  ],
  JavaScript: [
    ...["table", "memo", "stone_game_v"].map((name) => `assets/solutions/javascript/${name}.js`),
    ...["wrong/ii_shrinking_m", "broken/index", "slow/stops_at_first_win"].map((name) => `tests/solutions/${name}.js`),
  ],
};

process.env.PTW ??= path.join(ROOT, "target/release/ptw");

/**
 * The median time in seconds, and the verdict.
 * @param {() => Promise<{ verdict: string | null }[]>} run
 * @param {() => Promise<void>} [prepare]
 */
async function measure(run, prepare) {
  const results = [];
  for (let count = 0; count < RUNS; count++) {
    await prepare?.();
    const start = performance.now();
    const [{ verdict }] = await run();
    results.push({ seconds: (performance.now() - start) / 1000, verdict });
  }
  return results.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1];
}

async function main() {
  console.log("| File | Verdict | Command | App | App ÷ command |\n|---|---|---|---|---|");
  for (const language of /** @type {const} */ (["Python", "C++", "JavaScript"])) {
    if (process.argv[2] && process.argv[2] !== language) continue;
    await withCheck(language, async (page) => {
      const inApp = () => press(page, "Check").then(() => settled(page)).then(() => reportsOn(page));
      await inApp();
      for (const file of FILES[language]) {
        // The app always traces, and looks for a fix.
        const command = await measure(() => commandReports([path.join(ROOT, file), "--trace", "--fix"]));
        // The app would not compile the same text twice.
        const comment = () => `${language === "Python" ? "#" : "//"} ${performance.now()}`;
        const app = await measure(inApp, () => paste(page, `${fs.readFileSync(path.join(ROOT, file), "utf8")}${comment()}\n`));
        if (app.verdict !== command.verdict) throw new Error(`${file} is ${app.verdict} in the app, and not ${command.verdict}`);
        const ratio = app.seconds / command.seconds;
        console.log(`| ${file} | ${app.verdict} | ${command.seconds.toFixed(2)} s | ${app.seconds.toFixed(2)} s | ${ratio.toFixed(1)} |`);
        if (ratio > TARGETS[language]) process.exitCode = 1;
      }
    });
  }
}

main().finally(closeBrowser);
