// How one place leads to the next.

import type { GameView } from "../views";
import type { Place } from "./address";

/** The place after a change. Whatever was about the old game or row is left behind. */
export function moved(games: GameView[], from: Place | undefined, change: Partial<Place>): Place {
  const find = (number?: number) => games.find((game) => game.number === number);
  const before = find(from?.game);
  const game = find(change.game) ?? before ?? games[0];
  // A row of the user's own follows them to any game that takes it.
  const keepsRow = from && before && (before === game || (before.shape === game.shape && from.row !== before.example));
  const row = change.row ?? (keepsRow ? from.row : game.example);
  const place: Place = { ...from, tab: from?.tab ?? "learn", game: game.number, row };
  if (game !== before) place.form = place.mistake = place.stage = place.side = undefined;
  if (game !== before || row !== from?.row) place.step = place.moves = undefined;
  // Another tab sends the user to a lesson's steps, or to the mistake that it names.
  if (change.tab === "learn" && change.row !== undefined) place.topic = change.mistake ? "mistakes" : undefined;
  // Only the usual formulation has stages.
  if (change.stage !== undefined) place.form = undefined;
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  return { ...place, ...Object.fromEntries(given), game: game.number };
}
