// How to check code that the app cannot run.

import { type AnyLanguage, choiceFor, COMMAND_ONLY, TITLES } from "./languages";

export interface Guide {
  lead: string;
  steps: { words: string; command: string }[];
}

const list = new Intl.ListFormat("en-GB");
const ALSO_CHECKED = list.format(Object.keys(COMMAND_ONLY).map((name) => TITLES[name as AnyLanguage]));

/** `language` is that of the user's code, if it is known. `repository` is the project's address, and may be empty. */
export function guideFor(language: AnyLanguage | undefined, game: number, repository: string): Guide {
  const known = language && choiceFor(language) === "other" ? language : undefined;
  const general = `The app runs Python, JavaScript and C++. The \`ptw\` command also checks ${ALSO_CHECKED}, on your own computer.`;
  const checked = COMMAND_ONLY[known ?? "java"];
  if (!checked) {
    const words =
      "The command can still test a complete program for Predict the Winner. " +
      "Your program must read standard input in the format of CSES's Removal Game. " +
      "After `--`, put the command that runs your program.";
    return {
      lead: `Neither the app nor the command can check a LeetCode solution in ${TITLES[known ?? "java"]}. ${general}`,
      steps: [installStep(repository), { words, command: "ptw check --judge cses -- ./my-program" }],
    };
  }
  const { file, needs } = checked;
  return {
    lead: known
      ? `The app cannot run ${TITLES[known]}. The \`ptw\` command can check it on your own computer, with ${needs}.`
      : `${general} These steps are for Java, which needs ${needs}. Paste your code to get the steps for its language.`,
    steps: [
      installStep(repository),
      { words: `Save your code as \`${file}\`. If you have no code yet, this command writes a starter file.`, command: `ptw start ${file} --game ${game}` },
      { words: "Check it now, and again each time that you save.", command: `ptw check ${file} --watch` },
    ],
  };
}

function installStep(repository: string): Guide["steps"][number] {
  const needs = "You need Rust, from rustup.rs, and a C compiler. On Windows, use WSL.";
  if (repository) return { words: `Install the command. ${needs}`, command: `cargo install --locked --git ${repository} predict-the-winner` };
  return {
    words: `Get the source code of \`ptw\` from the person who gave you this page. Then install the command from that folder. ${needs}`,
    command: "cargo install --locked --path .",
  };
}
