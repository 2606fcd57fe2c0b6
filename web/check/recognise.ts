// Which language some code is in.
//
// Each sign is a piece of syntax that only some languages have. Code is in a language that all its
// signs allow. A wrong guess is worse than none, so code whose signs disagree gets no guess.

import type { AnyLanguage } from "./languages";

/** A pattern, and the languages that can have it, the likeliest first. */
type Sign = [pattern: RegExp, ...languages: AnyLanguage[]];

/** The first that is found decides between the languages that are left. */
const SIGNS: Sign[] = [
  [/^def \w+\((self\b|.*\)( *->.*)?:( *return\b.*)?$)/m, "python"],
  [/^class \w+(\(.*\))?:$|^from [\w.]+ import |^for \w+ in range\(.*:$/m, "python"],

  [/\): (number|boolean|string|void)\b|[\w\]]: number\[\]/, "typescript"],
  [/^class \w+\s*\{\s*(public |private )?function \w|^<\?php|\$this->/m, "php"],
  [/(^|[=(] *|export |default )function\b *\w* *\(/m, "javascript", "typescript", "php"],
  [/^(const|let) \w+ *= *(\(.*\)|\w+) *=>|\bconsole\.log\(/m, "javascript", "typescript"],
  [/^const \w+ *=/m, "javascript", "typescript", "go", "dart", "php"],

  [/^using System\b|\bpublic (static )?(bool|string) \w+\(|\bint\[,\]/m, "csharp"],
  [/\bpublic int StoneGame/, "csharp", "java"],
  [/^import java\.|\bSystem\.out\./m, "java", "kotlin", "scala"],
  [/\bboolean(\[\])* +\w+ *[(=]/, "java"],
  [/\b(int|long)(\[\])+ +\w|^public (static )?(int|long|void|String) \w+ *\(/m, "java", "csharp"],
  [/\bList<int> \w/, "dart", "csharp"],

  [/^(public|private) *:|^using namespace \w|\bvector *<\w|^# *include *<(bits\/|\w+>)/m, "cpp"],
  [/\b(predictTheWinner|stoneGame\w*) *\(int *\*|\b(malloc|calloc)\(|^# *include *<\w+\.h>/m, "c", "cpp"],
  [/^class \w+\s*\{\s*(static )?(int|long) \w+ *\(/m, "java", "cpp", "csharp", "dart"],
  [/^class \w+\s*\{\s*bool \w+ *\(/m, "dart", "cpp", "csharp"],
  [/^(static )?(bool|int|long long) \w+ *\((int|long)\b/m, "cpp", "c", "java", "csharp", "dart"],

  [/\bfunc \w+\((\w+ )?\w+: /, "swift"],
  [/^func (\(.*\) )?\w+\(/m, "go", "swift"],
  [/\bfn \w+(<.*>)?\(|^impl \w+ \{/m, "rust"],
  [/\bfun \w+\(/, "kotlin"],
  [/^object \w+ *\{/m, "scala", "kotlin"],
  [/^defmodule \w+ do$/m, "elixir"],
  [/^def \w+(\(.*\))?$[^]*^end$/m, "ruby", "elixir"],
  [/^-spec \w+\(/m, "erlang"],
  [/^\(define(\/contract)? \(/m, "racket"],
];

/** Comments and strings, in any of those languages. One that is not closed runs to the end. */
const WORDS = /\/\*[^]*?(\*\/|$)|("""|'''|`)[^]*?(\2|$)|(\/\/|#(?! *include *<)).*|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
/** Characters that are read. A solution shows its language long before that. */
const ENOUGH = 20_000;

export function languageOf(code: string): AnyLanguage | undefined {
  const syntax = syntaxOf(code);
  const found = SIGNS.filter(([pattern]) => pattern.test(syntax)).map(([, ...languages]) => languages);
  return found.at(0)?.find((language) => found.every((allowed) => allowed.includes(language)));
}

/** Whether some code declares what a judge calls, as a whole solution does and a piece of one does not. */
export function declaresSolution(code: string): boolean {
  return /[\w*](?<!return|new) +\*?(Solution|main|predict_?the_?winner|stone_?game\w*|winner_?square_?game)\b/i.test(syntaxOf(code));
}

/** The code without its comments, strings and indentation. */
function syntaxOf(code: string): string {
  const lines = code.slice(0, ENOUGH).replace(WORDS, "").split("\n");
  return lines.map((line) => line.trim()).join("\n");
}
