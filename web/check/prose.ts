// The core's sentences, in which backticks mark code, as paragraphs, lists and sections.

import { type Child, el } from "../ui/dom";

export function words(text: string): Child[] {
  const parts = text.split("`").map((part, index) => (index % 2 ? el("code", "", part) : part));
  return parts.length % 2 ? parts : [text];
}

export function prose(text: string | null, className = ""): Child {
  return text && el("p", className, ...words(text));
}

export function bullets(sentences: string[], className = ""): Child {
  return sentences.length > 0 && el("ul", className, ...sentences.map((sentence) => el("li", "", prose(sentence))));
}

/** A part of a report, or nothing if it would be empty. */
export function section(title: string | Child[], ...children: Child[]): Child {
  return children.some(Boolean) && el("section", "", title && el("h3", "", ...[title].flat()), ...children);
}
