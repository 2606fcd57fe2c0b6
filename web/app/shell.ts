// The app's frame. It follows the address, and puts the tab that it names on the page.

import "./app.css";
import type { GameView } from "../views";
import { mountCheck } from "../check";
import { brand } from "../ui/brand";
import { copyButton } from "../ui/code";
import { el, fill, withAttributes } from "../ui/dom";
import * as address from "./address";
import { ask, Refusal } from "./engine";
import { focusedIn, refocus } from "./focus";
import type { Host, Pane, Place } from "./host";
import { learnPane } from "./learn";
import { moved } from "./places";
import { playPane } from "./play";
import { ProblemBar } from "./problem";

/** Work that takes longer than this says so. */
const NOTICEABLE_MS = 250;
const TITLES = { learn: "Learn", play: "Play", check: "Check" };
const FOOTNOTE = "Everything runs in your browser. Your input and your code never leave it.";
const ROW_LEFT_OUT = "This input is too long for a link, so the link does not include it. Send the input separately.";

export class Shell implements Host {
  readonly ask = ask;
  readonly #games: GameView[];
  readonly #bar: ProblemBar;
  readonly #tabs = address.TABS.map((tab) => el("a", "", TITLES[tab]));
  readonly #warning = withAttributes(el("p", "notice warn"), { role: "alert" });
  readonly #content = withAttributes(el("div", "content"), { tabindex: "-1" });
  #place: Place;
  #pane: Pane | undefined;
  #check: ReturnType<typeof mountCheck> | undefined;
  #visit = new AbortController();
  /** A run of keystrokes makes one entry in the history. */
  #typing = false;
  /** The last deal. Its promise holds for one game, row and side. */
  #dealt: (Pick<Place, "game" | "row" | "side"> & { promise: string }) | undefined;

  constructor(games: GameView[], theme: HTMLElement) {
    this.#games = games;
    this.#place = moved(games, undefined, {});
    this.#bar = new ProblemBar(games, {
      pickGame: (game) => this.open({ game }),
      type: (row) => this.#type(row),
      deal: () => this.#deal(),
    });
    const share = copyButton("link", "Copy link", () => this.#linkToShare());
    const tabs = withAttributes(el("nav", "tabs", ...this.#tabs), { "aria-label": "Sections" });
    fill(
      document.body,
      el("header", "masthead", el("div", "wrap", brand(), tabs, el("div", "extras", share, theme))),
      el("main", "wrap", this.#warning, this.#bar.element, this.#content),
      el("footer", "wrap quiet", FOOTNOTE),
    );
    address.onTravel(() => this.#followAddress(), () => this.#place.row);
    this.#followAddress();
  }

  link(change: Partial<Place>): string {
    return address.toAddress(moved(this.#games, this.#place, change));
  }

  open(change: Partial<Place>): void {
    this.#typing = false;
    const place = moved(this.#games, this.#place, change);
    if (JSON.stringify(place) !== JSON.stringify(this.#place)) address.push(place);
    void this.#show(place);
  }

  note(change: Partial<Place>): void {
    this.#typing = false;
    this.#amend(change);
  }

  get #game(): GameView {
    return this.#games.find(({ number }) => number === this.#place.game) ?? this.#games[0];
  }

  /** Changes the place, and keeps the tab as it is. */
  #amend(change: Partial<Place>): void {
    address.replace((this.#place = { ...this.#place, ...change }));
    this.#showFrame();
  }

  #linkToShare(): string {
    if (!address.fitsInALink(this.#place.row)) this.#warn(ROW_LEFT_OUT);
    return new URL(this.link({}), location.href).href;
  }

  #type(row: string): void {
    if (isSameInput(row, this.#place.row)) return this.#amend({ row });
    const place = moved(this.#games, this.#place, { row });
    (this.#typing ? address.replace : address.push)(place);
    this.#typing = true;
    void this.#show(place);
  }

  async #deal(): Promise<void> {
    const { game, side } = this.#place;
    const request = { ask: "deal", game, seed: crypto.getRandomValues(new Uint32Array(1))[0], second: side === 2 } as const;
    // Whatever is being worked out gives way.
    this.#visit.abort();
    try {
      this.#dealt = { game, side, ...(await ask(request, (this.#visit = new AbortController()).signal)) };
      this.open({ row: this.#dealt.row });
    } catch (error) {
      this.#fail(error);
    }
  }

  #followAddress(): void {
    const { place, warning } = address.fromAddress();
    const unknown = place.game !== undefined && !this.#games.some(({ number }) => number === place.game);
    this.#typing = false;
    const next = moved(this.#games, undefined, place);
    next.topic = place.topic ?? (place.mistake ? "mistakes" : undefined);
    void this.#show(next, unknown ? `This link is for game ${place.game}, but there is no such game.` : warning);
  }

  async #show(place: Place, warning = ""): Promise<void> {
    this.#visit.abort();
    const { signal } = (this.#visit = new AbortController());
    // Slow work makes the content inert, and that takes the focus away.
    const focused = focusedIn(this.#content);
    this.#place = place;
    const game = this.#game;
    this.#pane?.stop?.();
    this.#warn(warning);
    document.title = `${TITLES[place.tab]} ${game.title} · ptw`;
    this.#showFrame();
    this.#bar.show(game, place.tab === "check" ? undefined : place.row);
    if (place.tab === "check") {
      this.#put((this.#check ??= mountCheck(this)), focused);
      return this.#check.show(game);
    }
    this.#content.ariaBusy = "true";
    const slow = setTimeout(() => signal.aborted || this.#wait(), NOTICEABLE_MS);
    try {
      const answer = await ask({ ask: "answer", game: place.game, row: place.row }, signal);
      const visit = { host: this, game, place, answer, signal };
      const playing = place.tab === "play";
      this.#put(await (playing ? playPane(visit, () => this.#deal(), (error) => this.#fail(error)) : learnPane(visit)), focused);
      this.#bar.answer(answer, playing);
    } catch (error) {
      this.#fail(error);
    } finally {
      clearTimeout(slow);
    }
  }

  /** Swaps the content. `focusedBefore` names the control in it that had the focus when the change began. */
  #put(pane: Pane, focusedBefore: string | undefined): void {
    const focused = document.activeElement === document.body ? focusedBefore : focusedIn(this.#content);
    this.#pane = pane;
    this.#content.inert = false;
    this.#content.ariaBusy = "false";
    if (pane.element.parentNode === this.#content) return;
    fill(this.#content, pane.element);
    if (focused !== undefined) refocus(this.#content, pane, focused);
  }

  #warn(warning: string): void {
    this.#warning.textContent = warning;
    this.#warning.hidden = !warning;
  }

  #wait(): void {
    this.#bar.wait();
    this.#content.inert = true;
  }

  /** What was on show stays, dimmed, so that the page does not jump while a row is half typed. */
  #fail(error: unknown): void {
    const problem = { cause: String(error), help: null, place: null, overLimit: false };
    this.#bar.refuse(error instanceof Refusal ? error.problem : problem);
    this.#content.inert = true;
    this.#content.ariaBusy = "false";
  }

  /** What the frame says of the place: the links of the tabs, and the remark on a game in play. */
  #showFrame(): void {
    this.#bar.remark(this.#remark());
    address.TABS.forEach((tab, index) => {
      this.#tabs[index].href = this.link({ tab });
      this.#tabs[index].ariaCurrent = tab === this.#place.tab ? "page" : null;
    });
  }

  #remark(): string {
    const [dealt, { game, row, side }] = [this.#dealt, this.#place];
    if (dealt?.game === game && (dealt.side === 2) === (side === 2) && isSameInput(dealt.row, row)) return `${dealt.promise}.`;
    return this.#game.contest === "solo" ? "You play alone. Score as much as you can." : "Your opponent plays perfectly.";
  }
}

/** Space or a new line after an input does not change it. */
function isSameInput(one: string, other: string): boolean {
  return one.trimEnd() === other.trimEnd();
}
