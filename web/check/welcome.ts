// What stands in the report's place before the first check.

import { el } from "../ui/dom";

const GIVES = [
  "Thousands of tests, from the shortest inputs to the longest that the judge allows",
  "A short input that your code fails on",
  "Hints, one at a time",
  "The name of the mistake, and the line that it is on",
  "Your own table or calls, step by step, next to the correct values",
];

export function welcome(): HTMLElement {
  const list = el("ul", "flow", ...GIVES.map((text) => el("li", "", text)));
  const lead = el("p", "", "Write a solution, or paste one as you would submit it to LeetCode. ", el("b", "", "Check"), " gives you:");
  return el("div", "flow welcome", lead, list, el("p", "quiet", "Your code runs only when you ask, and only in this browser."));
}
