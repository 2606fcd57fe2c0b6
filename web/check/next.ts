// Links from a report to the rest of the app.

import type { Host, Place } from "../app/host";
import { type Child, el, withAttributes } from "../ui/dom";
import type { CheckedSolution, Suggestion } from "../views";

export function nextSteps({ game, report }: CheckedSolution, host: Host): Child {
  const links = report.suggestions.flatMap(linkFor).map(([label, place], index) => {
    const href = host.link({ game, ...place });
    return withAttributes(el("a", index ? "button" : "button primary", label), { href });
  });
  return links.length > 0 && el("div", "group", ...links);
}

function linkFor(suggestion: Suggestion): [label: string, place: Partial<Place>][] {
  switch (suggestion.kind) {
    case "explain": {
      const { input, mistake, formulation } = suggestion;
      const place = { tab: "learn", row: input ?? undefined, form: formulation ?? undefined } as const;
      return [mistake ? ["See this mistake", { ...place, topic: "mistakes", mistake }] : ["See its lesson", { ...place, topic: "steps" }]];
    }
    case "play":
      return [["Play this input", { tab: "play", row: suggestion.input }]];
    case "less_space":
      return [["Solve it in less space", { tab: "learn", topic: "code", stage: suggestion.stage }]];
    case "stages":
      return [["See the way to the table", { tab: "learn", topic: "code", stage: "scores", row: suggestion.input ?? undefined }]];
    case "next_game":
      return [[`Next: ${suggestion.title}`, { game: suggestion.number }]];
    case "judge":
    case "variations":
      return [];
  }
}
