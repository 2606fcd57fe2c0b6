// The table at which a game is played: scores, stones, moves, and what each move cost.

import "./match.css";
import type { GameView, MoveView } from "../views";
import { announcer, button, card, el, fill, keepInSight, press, scrollBox, withAttributes, type Child } from "../ui/dom";
import { Fold } from "../ui/fold";
import { icon, type IconName } from "../ui/icons";
import { bringIntoView } from "../ui/viewport";
import { boardView, type Chooser } from "./board";
import { Game, type Positions } from "./game";
import { appraisal, blunder, imperative, outcome, review, sentence, signed, wins } from "./words";

/** Long enough to see one's own move before the reply. */
const THINKING_MS = 450;
const MOST_MOVES = 8;

interface Options {
  user?: number;
  /** The moves that are already made. */
  path?: number[];
  note?: Child;
  /** What else to offer once the game is over. */
  afterwards?: Child[];
  onChange?: (game: Game) => void;
  onError?: (error: unknown) => void;
}

export class Match {
  readonly element: HTMLElement;
  readonly #options: Options;
  readonly #scores = el("div", "scores");
  readonly #board = el("div", "board");
  readonly #news = announcer("news");
  readonly #status = withAttributes(announcer("status"), { tabindex: "-1" });
  readonly #moves = el("div", "moves scroll plain");
  readonly #below = el("div", "below");
  readonly #log = el("ol", "log");
  readonly #fold = new Fold(MOST_MOVES, "moves", () => this.#draw());
  readonly #hintButton = tool("hint", "Hints", () => this.#toggleHints());
  readonly #undoButton = tool("undo", "Undo", () => this.#rewind(this.#game.lastOwnTurn));
  #game: Game;
  #hints = false;
  /** The change that is under way. A later one takes its place. */
  #pending: Promise<Game> | undefined;

  /** Sets up a game, and replays as much of `options.path` as is legal. */
  static async open(rules: GameView, positions: Positions, options: Options = {}): Promise<Match> {
    const user = rules.contest === "solo" ? 0 : (options.user ?? positions.mover);
    let game = await Game.start(rules, positions, user);
    for (const number of options.path ?? []) {
      const listed = () => game.at.moves.find((move) => move.number === number);
      while (!game.reply && !listed() && game.at.unlisted > 0) game = await game.listingMore();
      const move = game.reply ?? listed();
      if (move?.number !== number) break;
      game = await game.play(move);
    }
    return new Match(game.reply ? await game.play(game.reply) : game, options);
  }

  private constructor(game: Game, options: Options) {
    [this.#game, this.#options] = [game, options];
    const restart = tool("restart", "Restart", () => this.#rewind(0));
    const swap = tool("swap", "Swap sides", () => this.#change(Game.start(game.rules, game.positions, 1 - this.#game.user)));
    const tools = el("div", "group", this.#hintButton, this.#undoButton, restart, game.rules.contest !== "solo" && swap);
    const table = card("table", "Play it", tools);
    table.append(el("div", "felt", options.note, this.#scores, this.#board, this.#status, this.#moves, this.#news, this.#below));
    const history = card("history", "The moves so far");
    history.append(scrollBox("Moves, the latest first", "plain", withAttributes(this.#log, { reversed: "" })));
    this.element = el("div", "match spoiler", table, history);
    // Where the moves take stones from all over the row, each stone must be large enough to tap.
    this.#board.classList.toggle("crowded", game.first.moves.filter(({ stone }) => stone !== null).length > 2);
    this.#draw();
  }

  /** Drops any reply that is on its way. */
  stop(): void {
    this.#pending = undefined;
    this.element.ariaBusy = "false";
  }

  /** Focuses the move that a hint marks, or else the one at `place`. With no move to make, the status gets the focus. */
  focus(place = 0): void {
    const buttons = this.#game.reply || !this.#game.at.perfect ? [] : [...this.#moves.querySelectorAll("button")];
    const target = buttons.find((button) => button.querySelector(".best")) ?? buttons[place] ?? buttons[0];
    (target ?? this.#status).focus({ preventScroll: true });
    if (target) keepInSight(this.#moves, target);
  }

  #toggleHints(): void {
    this.#hints = !this.#hints;
    this.#draw();
    bringIntoView([this.#board, this.#moves]);
  }

  #rewind(count: number, place?: number): void {
    if (count >= 0) void this.#change(Promise.resolve(this.#game.rewound(count)), place);
  }

  readonly #choose: Chooser = (move) => (event) => {
    if (this.#pending) return;
    const place = Math.max(0, [...this.#moves.children].indexOf(event.currentTarget as Element));
    void this.#change(this.#game.play(move), place);
  };

  /** Shows the next state and then the reply to it. If `place` is given, the focus goes back to the list of moves. */
  async #change(next: Promise<Game>, place?: number): Promise<void> {
    this.#pending = next;
    this.element.ariaBusy = "true";
    try {
      const game = await next;
      if (this.#pending !== next) return;
      [this.#game, this.#pending] = [game, undefined];
    } catch (error) {
      if (this.#pending !== next) return;
      this.stop();
      return this.#options.onError?.(error);
    }
    this.#draw();
    this.#options.onChange?.(this.#game);
    if (place !== undefined) this.focus(place);
    const { reply } = this.#game;
    this.element.ariaBusy = "false";
    if (reply) await this.#change(Promise.all([this.#game.play(reply), think()]).then(([game]) => game), place);
    else if (place !== undefined) this.#follow();
  }

  /** After a move, shows what the next one needs. A board that is taller than the screen is left where it is. */
  #follow(): void {
    if (this.#board.offsetHeight < innerHeight) bringIntoView([this.#board, this.#news, this.#moves], [this.#scores]);
  }

  #draw(): void {
    const game = this.#game;
    press(this.#hintButton, this.#hints);
    this.#undoButton.ariaDisabled = String(game.lastOwnTurn < 0);
    fill(this.#scores, ...scoreViews(game));
    const note = game.at.note && el("p", game.first.row.first.length ? "note" : "note alone", game.at.note);
    fill(this.#board, game.first.row.first.length > 0 && boardView(game, this.#choose, this.#hints), note);
    this.#drawStatus();
    this.#drawMoves();
    this.#drawNews();
    const entries = game.turns.map((turn) => el("li", "", sentence(game, turn), blunder(turn) && el("b", "blunder", ` ✗ ${blunder(turn)}`)));
    fill(this.#log, ...entries.reverse());
  }

  #drawStatus(): void {
    const game = this.#game;
    if (game.reply) return fill(this.#status, el("b", "quiet", "Your opponent is moving…"));
    if (game.at.perfect) return fill(this.#status, el("b", "", `Your move, as ${game.rules.players[game.user]}.`));
    const tone = game.rules.contest !== "solo" && wins(game) ? "won" : "";
    fill(this.#status, el("b", `ending ${tone}`, `You ${outcome(game)}. `), el("span", "quiet", review(game)));
  }

  #drawMoves(): void {
    const game = this.#game;
    const { moves, unlisted, perfect } = game.at;
    // While the opponent thinks, the last moves stay where they were, so nothing below them jumps.
    this.#moves.inert = Boolean(game.reply);
    if (game.reply) return;
    if (!perfect) {
      fill(this.#moves, button("Play again", () => this.#rewind(0, 0)), ...(this.#options.afterwards ?? []));
      return fill(this.#below);
    }
    const offered = this.#hints && !moves.some(({ best }) => best) && perfect.best ? [...moves, perfect] : moves;
    const shown = this.#fold.pick(offered, ({ best }) => this.#hints && best);
    fill(this.#moves, ...shown.map((move) => this.#moveButton(move)));
    const best = this.#moves.querySelector(".move:has(.best)");
    if (best) keepInSight(this.#moves, best);
    const listMore = () => this.#change(game.listingMore(), moves.length);
    const more = button(`List more of the other ${unlisted.toLocaleString("en")}`, listMore, "ghost fold");
    const toggle = this.#fold.toggle(moves.length + unlisted);
    const focused = document.activeElement === toggle;
    fill(this.#below, toggle, this.#fold.open && unlisted > 0 && more, this.#hints && el("p", "legend", `${game.rules.hintMeans}.`));
    if (focused) toggle.focus();
  }

  #moveButton(move: MoveView): HTMLElement {
    const worth = el("b", move.best ? "worth best" : "worth", el("span", "sr-only", ": "), move.worth, move.best && " ✓");
    return button([el("span", "", imperative(move.words)), this.#hints && worth], this.#choose(move), "move");
  }

  /** The user's last move with its cost, and the reply. A line that is there already is not read out again. */
  #drawNews(): void {
    const game = this.#game;
    const lines = game.turns.slice(Math.max(0, game.lastOwnTurn)).map((turn) => {
      if (turn.player !== game.user) return el("p", "notice plain", sentence(game, turn));
      const { tone, mark, words } = appraisal(turn);
      return el("p", `notice ${tone}`, mark, sentence(game, turn), " ", el("b", "", words));
    });
    const old = [...this.#news.children];
    const kept = old.length <= lines.length && old.every((line, index) => line.isEqualNode(lines[index]));
    if (kept) this.#news.append(...lines.slice(old.length));
    else fill(this.#news, ...lines);
  }
}

function tool(name: IconName, label: string, action: () => void): HTMLElement {
  return button([icon(name), label], action, "ghost");
}

function scoreViews(game: Game): HTMLElement[] {
  const { contest, players } = game.rules;
  const sides = contest === "solo" ? [game.user] : [game.user, 1 - game.user];
  return sides.map((player, side) => {
    const name = el("span", "", el("b", "", side ? "Opponent " : "You "), el("small", "", `${players[player]} `));
    const score = contest !== "win-or-lose" && el("strong", "", signed(game.scores[side]));
    const moving = game.at.perfect && game.mover === player ? "moving" : "";
    return el("p", `score ${side ? "theirs" : "yours"} ${moving}`, name, score);
  });
}

function think(): Promise<void> {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Promise((done) => setTimeout(done, still ? 0 : THINKING_MS));
}
