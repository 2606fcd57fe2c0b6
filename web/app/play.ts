// The Play tab.

import type { Game, Positions } from "../play/game";
import { Match } from "../play/match";
import { button, el } from "../ui/dom";
import type { Pane } from "./host";
import type { Visit } from "./learn";

export async function playPane({ host, game, place, signal }: Visit, deal: () => void, onError: (error: unknown) => void): Promise<Pane> {
  const positions: Positions = {
    mover: 0,
    scores: ["0", "0"],
    after: (moves, most) => host.ask({ ask: "position", game: place.game, row: place.row, moves, most }, signal),
  };
  const lesson = el("a", "button", "See the lesson");
  // The link holds the moves, so that the game is still there on the way back.
  const linkLesson = () => (lesson.href = host.link({ tab: "learn", topic: "steps" }));
  linkLesson();
  const match = await Match.open(game, positions, {
    user: place.side === 2 ? 1 : 0,
    path: place.moves?.split(".").map(Number),
    afterwards: [button("New game", deal, "primary"), lesson],
    onChange: ({ path, user }: Game) => {
      host.note({ moves: path.join(".") || undefined, side: user ? 2 : undefined });
      linkLesson();
    },
    onError,
  });
  return { element: match.element, stop: () => match.stop(), focus: () => match.focus() };
}
