// Links from a report to the rest of the app.

import type { Host, Place } from "../app/host";
import { type Child, el, withAttributes } from "../ui/dom";
import type { CheckedSolution, Suggestion } from "../views";
import { prose } from "./prose";

export function nextSteps({ game, report }: CheckedSolution, host: Host): Child {
  const stepFor = (suggestion: Suggestion) => {
    if (suggestion.kind === "judge") {
      return prose(`The app checks only the LeetCode problem. For the other judge's problem, use \`ptw check --judge ${suggestion.judge}\`.`);
    }
    const [label, place] = linkFor(suggestion, report.language);
    return withAttributes(el("a", "button", label), { href: host.link({ game, ...place }) });
  };
  return report.suggestions.length > 0 && el("div", "group", ...report.suggestions.map(stepFor));
}

function linkFor(suggestion: Exclude<Suggestion, { kind: "judge" }>, language: string): [label: string, place: Partial<Place>] {
  // Only the margin has stages, and the lesson may have been left on another formulation.
  const stages = { tab: "learn", topic: "code", form: "margin", language } as const;
  switch (suggestion.kind) {
    case "explain": {
      const { input, mistake, formulation } = suggestion;
      const place = { tab: "learn", row: input ?? undefined, form: formulation ?? undefined } as const;
      return mistake ? ["See this mistake", { ...place, topic: "mistakes", mistake }] : ["See its lesson", { ...place, topic: "steps" }];
    }
    case "play":
      return ["Play this input", { tab: "play", row: suggestion.input }];
    case "less_space":
      return ["Solve it in less space", { ...stages, stage: suggestion.stage }];
    case "stages":
      return ["See the way to the table", { ...stages, stage: "scores", row: suggestion.input ?? undefined }];
    case "variations":
      return ["See the follow-up questions", { tab: "learn", topic: "steps", row: suggestion.input }];
    case "next_game":
      return [`Next: ${suggestion.title}`, { tab: "check", game: suggestion.number }];
  }
}
