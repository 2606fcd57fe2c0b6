// The languages that people paste, and where each can be checked.

import type { Language } from "./messages";

/** All that LeetCode offers. */
export const TITLES = {
  python: "Python",
  javascript: "JavaScript",
  cpp: "C++",
  java: "Java",
  c: "C",
  go: "Go",
  rust: "Rust",
  typescript: "TypeScript",
  csharp: "C#",
  kotlin: "Kotlin",
  swift: "Swift",
  scala: "Scala",
  dart: "Dart",
  php: "PHP",
  ruby: "Ruby",
  elixir: "Elixir",
  erlang: "Erlang",
  racket: "Racket",
};

export type AnyLanguage = keyof typeof TITLES;

/** The languages that only the command checks, each with a name for its file. */
export const COMMAND_ONLY: Partial<Record<AnyLanguage, { file: string; needs: string }>> = {
  java: { file: "Solution.java", needs: "a JDK" },
  c: { file: "solution.c", needs: "gcc or clang" },
  go: { file: "solution.go", needs: "Go" },
  rust: { file: "solution.rs", needs: "rustc" },
  typescript: { file: "solution.ts", needs: "tsc, or Node.js 22.13 or later" },
};

/** A button above the editor. Each has its own draft, and all that the app cannot run shares one. */
export type Choice = Language | "other";

export const CHOICES: Record<Choice, string> = {
  python: TITLES.python,
  javascript: TITLES.javascript,
  cpp: TITLES.cpp,
  other: "Java or other",
};

export function choiceFor(language: string): Choice {
  return Object.hasOwn(CHOICES, language) ? (language as Choice) : "other";
}
