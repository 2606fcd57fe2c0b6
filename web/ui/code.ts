// Code to read and copy.

import { button, el, scrollBox, type Child } from "./dom";
import { icon, type IconName } from "./icons";

const KEYWORDS =
  "auto bool boolean class const def elif else false False for from function if import in int let long new not null " +
  "None or and private public return static true True using var vector void while";
/** Enough for the short solutions that we show. A class is named after the group that matched. */
const TOKENS = new RegExp(
  String.raw`(?<comment>(?:#|(?<=^|  |; )//)(?: .*|$)|/\*[^]*?\*/)|(?<string>"""[^]*?"""|"[^"\n]*")|` +
    String.raw`\b(?<number>\d+)\b|\b(?<keyword>${KEYWORDS.replaceAll(" ", "|")})\b`,
  "gm",
);
const SAYS_COPIED_MS = 2000;

export function codeBlock(code: string, label: string): HTMLElement {
  const parts: Child[] = [];
  let done = 0;
  for (const match of code.matchAll(TOKENS)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0];
    parts.push(code.slice(done, match.index), el("span", `code-${kind}`, match[0]));
    done = match.index + match[0].length;
  }
  const text = scrollBox(label, "", el("pre", "", ...parts, code.slice(done)));
  return el("div", "code-block", text, copyButton("copy", "Copy", () => code));
}

export function copyButton(name: IconName, label: string, text: () => string): HTMLElement {
  const caption = el("span", "caption", label);
  caption.ariaLive = "polite";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      caption.textContent = "Copied";
    } catch {
      // A browser offers its clipboard only to https, localhost and files.
      prompt("Copy this:", text());
    }
    setTimeout(() => (caption.textContent = label), SAYS_COPIED_MS);
  };
  return button([icon(name), caption], copy, "ghost copy");
}
