// The parts of the Check tab that only read and write text. They need no browser.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { buildSync } = require("esbuild");
const { ptw } = require("./support.js");

const ROOT = path.join(__dirname, "../..");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ptw-text-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** @param {string} name A file of web/check, without its extension. */
function load(name) {
  const outfile = path.join(scratch, `${name}.cjs`);
  buildSync({ entryPoints: [path.join(ROOT, "web/check", `${name}.ts`)], bundle: true, format: "cjs", outfile });
  return require(outfile);
}

const { declaresSolution, languageOf } = load("recognise");
const { guideFor } = load("guide");
const { hunksBetween } = load("hunks");
const { lineNow } = load("moved");

/** @type {Record<string, string>} */
const LANGUAGES = { ".py": "python", ".js": "javascript", ".cpp": "cpp", ".java": "java", ".c": "c", ".go": "go", ".rs": "rust", ".ts": "typescript" };

test("every fixture and model solution is recognised, but for three that show too little", () => {
  const files = ["tests/solutions", "assets/solutions"].flatMap((folder) =>
    fs.readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => path.join(ROOT, folder, name)));
  const solutions = files.filter((file) => LANGUAGES[path.extname(file)]);
  const missed = solutions.flatMap((file) => {
    const guess = languageOf(fs.readFileSync(file, "utf8"));
    return guess === LANGUAGES[path.extname(file)] ? [] : [[path.basename(file), guess]];
  });
  assert.ok(solutions.length > 200);
  // The last is C that is also C++.
  assert.deepEqual(missed.sort(), [["flood.js", undefined], ["prints_its_row.py", undefined], ["warm_cache.c", "cpp"]]);
});

test("every starter is recognised as a whole solution in its language", () => {
  for (const game of ["486", "877", "1140", "1406", "1510", "1563", "1686", "1690", "1872", "2029"]) {
    for (const [extension, language] of Object.entries(LANGUAGES)) {
      const file = path.join(scratch, game + extension);
      ptw(["start", file, "--game", game]);
      const code = fs.readFileSync(file, "utf8");
      assert.deepEqual([languageOf(code), declaresSolution(code)], [language, true], code);
    }
  }
});

test("LeetCode's other languages are recognised, and are not said to be checked", () => {
  const samples = {
    csharp: "public class Solution {\n  public int StoneGameII(int[] piles) {\n    var n = piles.Length;\n  }\n}",
    kotlin: "class Solution {\n  fun stoneGame(piles: IntArray): Boolean {\n    return true\n  }\n}",
    swift: "class Solution {\n  func stoneGame(_ piles: [Int]) -> Bool {\n    let n = piles.count\n  }\n}",
    scala: "object Solution {\n  def stoneGame(piles: Array[Int]): Boolean = {\n    true\n  }\n}",
    dart: "class Solution {\n  bool stoneGame(List<int> piles) {\n    return true;\n  }\n}",
    php: "class Solution {\n  /** @param Integer[] $piles */\n  function stoneGame($piles) {\n    return true;\n  }\n}",
    ruby: "# @param {Integer[]} piles\ndef stone_game(piles)\n  true\nend",
    elixir: "defmodule Solution do\n  def stone_game(piles) do\n    true\n  end\nend",
    erlang: "-spec stone_game(Piles :: [integer()]) -> boolean().\nstone_game(Piles) ->\n  true.",
    racket: "(define/contract (stone-game piles)\n  (-> (listof exact-integer?) boolean?)\n  #t)",
  };
  for (const [language, code] of Object.entries(samples)) {
    assert.equal(languageOf(code), language);
    assert.match(guideFor(language, 877, "").lead, /^Neither the app nor the command/);
  }
});

test("comments and strings are no sign, and signs that disagree give no guess", () => {
  const python = "def stoneGame(piles):\n    return True\n";
  const java = "class Solution {\n  public boolean stoneGame(int[] piles) { return true; }\n}\n";
  assert.equal(languageOf(`"""\n${java}"""\n# include vector<int> dp\n${python}`), "python");
  assert.equal(languageOf(`/*\n${python}*/\n${java}`), "java");
  for (const code of [python + java, "", "[1, 5, 2]", "dp[i] = max(a, b);", "def stoneGame(piles)\n    return True"]) {
    assert.equal(languageOf(code), undefined, code);
  }
  assert.equal(declaresSolution("const won = new Solution().stoneGame(piles);\nreturn stoneGame(piles);"), false);
});

test("the guide names files that the command takes, and installs from the project's address if there is one", () => {
  /** @type {(language: string | undefined, repository?: string) => string[]} */
  const commands = (language, repository = "") =>
    guideFor(language, 1140, repository).steps.map((/** @type {{ command: string }} */ step) => step.command);
  for (const language of ["java", "c", "go", "rust", "typescript"]) {
    const [, verb, name, ...flags] = commands(language)[1].split(" ");
    const file = path.join(scratch, name);
    ptw([verb, file, ...flags]);
    assert.equal(LANGUAGES[path.extname(name)], language);
    assert.match(fs.readFileSync(file, "utf8"), /stone_?game_?ii\(/i);
  }
  assert.equal(commands(undefined)[0], "cargo install --locked --path .");
  assert.equal(commands("java", "https://example.org/ptw")[0], "cargo install --locked --git https://example.org/ptw predict-the-winner");
});

test("a fix shows only its lines and two on each side, also when it adds a line", () => {
  const before = Array.from({ length: 20 }, (_, index) => `x = ${index + 1};`).join("\n");
  const after = before.replace("x = 1;", "y = 1;").replace("x = 4;", "x = 4;\nnew").replace("x = 19;", "x = 19 + 1;");
  /** @type {(line: { kind: string, number: number | null, parts: string[] }) => string | number | null} */
  const brief = ({ kind, number, parts }) => (kind === "same" ? number : `${kind} ${parts.join("|")}`);
  assert.deepEqual(hunksBetween(before, after).map((/** @type {Parameters<typeof brief>[0][]} */ hunk) => hunk.map(brief)), [
    ["removed |x| = 1;", "added |y| = 1;", 2, 3, 4, "added new", 5, 6],
    [17, 18, "removed x = 19;", "added x = 19| + 1|;", 20],
  ]);
});

test("a line is followed through edits, until it is deleted or written anew", () => {
  const checked = "a = 1\nb = f(a, 2)\nc = 3";
  const cases = { "\n\na = 1\n    b = f(a, 2)\nc = 3": 4, "b = f(a, 2)": 1, "a = 1\nz\nb = f(a, 3)\nc = 3": 3, "a = 1\nc = 3": undefined, "a = 1\nz\nc = 3": undefined };
  for (const [current, line] of Object.entries(cases)) assert.equal(lineNow(2, checked, current), line, current);
});
