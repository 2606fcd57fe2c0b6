// A game's progress and its end, in sentences.

import type { Game, Turn } from "./game";

export function signed(number: bigint): string {
  return String(number).replace("-", "−");
}

/** "takes 5" as "Take 5". */
export function imperative(words: string): string {
  return words.replace(/^(\w)(\w*)s\b/, (_, first: string, rest: string) => first.toUpperCase() + rest);
}

export function sentence(game: Game, { player, move }: Turn): string {
  return `${game.rules.players[player]}${player === game.user ? " (you)" : ""} ${move.words}.`;
}

/** What a move gave up, unless it was perfect. */
export function blunder({ move, from }: Turn): string | null {
  return move.cost === null ? null : `That move cost you ${move.cost}. The best move ${from.perfect?.words}.`;
}

/** How good one of the user's moves was. Where every move loses the game, none is praised. */
export function appraisal(turn: Turn): { tone: "good" | "bad" | "plain"; mark: string; words: string } {
  const cost = blunder(turn);
  if (cost) return { tone: "bad", mark: "✗ ", words: cost };
  if (turn.move.best) return { tone: "good", mark: "✓ ", words: "No move was better." };
  return { tone: "plain", mark: "", words: "Every move loses here." };
}

/** Whether the user wins, with perfect play from here. */
export function wins({ outlook, rules, user }: Game): boolean {
  return outlook === 0n ? rules.tieWinner === user : outlook > 0n;
}

/** How the game ends with perfect play from here, to follow "you". */
export function outcome(game: Game): string {
  const { outlook, rules } = game;
  const verb = wins(game) ? "win" : "lose";
  if (rules.contest === "solo") return `score ${signed(outlook)}`;
  if (rules.contest === "win-or-lose") return verb;
  if (outlook !== 0n) return `${verb} by ${outlook < 0n ? -outlook : outlook}`;
  return rules.tieWinner === null ? "tie" : `${verb} the tie`;
}

/** How the finished game compares with a perfect one. */
export function review(game: Game): string {
  const blunders = game.turns.filter(blunder).length;
  if (blunders) return `${blunders} of your moves ${blunders === 1 ? "was" : "were"} not the best. With perfect play you ${outcome(game.rewound(0))}.`;
  if (game.lastOwnTurn < 0) return "You had no move to make.";
  return game.rules.noBlunder[game.outlook < 0n ? 1 : 0];
}
