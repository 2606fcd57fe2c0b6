// The page that `ptw explain --html` writes: one lesson and its game, with no core behind them.

import "../ui/base.css";
import "./page.css";
import type { GraphView, PageView } from "../views";
import { lessonView } from "../learn/lesson";
import { mistakeView } from "../learn/mistake";
import type { Positions } from "../play/game";
import { Match } from "../play/match";
import { brand } from "../ui/brand";
import { ignoreRepeatedClicks } from "../ui/clicks";
import { el, fill, withAttributes } from "../ui/dom";
import { passageView } from "../ui/passages";
import { themeButton } from "../ui/theme";

function unpack(): Promise<PageView> {
  const text = atob(document.getElementById("data")?.textContent ?? "");
  const bytes = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

function positionsIn({ mover, scores, start, nodes }: GraphView): Positions {
  return { mover, scores, after: async (moves) => nodes[moves.reduce((at, move) => nodes[at].next[move], start)].position };
}

ignoreRepeatedClicks();
const theme = themeButton();
const { game, input, lesson, mistake, graph, commands } = await unpack();
const command = (text: string) => passageView({ kind: "formula", text });
const opening = `${graph.opening} move${graph.opening === 1 ? "" : "s"}`;
const note = el(
  "div",
  "flow shortened",
  el("p", "quiet", `This game has too many positions for a page, so it starts after ${opening} of perfect play. To play the whole game, run:`),
  command(commands.play),
);
const sections = {
  Mistake: mistake && mistakeView(mistake, () => command(commands.example ?? "")),
  Lesson: lessonView(lesson).element,
  Play: (await Match.open(game, positionsIn(graph), { note: graph.opening > 0 && note })).element,
};
const links = Object.entries(sections).map(([name, section]) => {
  section?.setAttribute("id", name.toLowerCase());
  return section && withAttributes(el("a", section.classList.contains("spoiler") ? "spoiler" : "", name), { href: `#${section.id}` });
});
const title = el(
  "div",
  "title",
  el("p", "eyebrow", `LeetCode ${game.number} · ${input}`),
  el("h1", "", game.title),
  el("p", "quiet", game.rule),
);
document.title = `${game.title}: ${input}`;
fill(
  document.body,
  el("header", "masthead", el("div", "wrap", brand(), el("nav", "tabs", ...links), theme)),
  el("main", "wrap", title, ...Object.values(sections)),
);
