// Where the user is, as the part of the address after `#`. That part never reaches a server.

/** Links of this version keep working. A change of meaning takes a new one. */
const VERSION = "1";
/** Some browsers and chat programs cut longer links. */
const LONGEST_ROW_IN_A_LINK = 30_000;
/** Safari refuses to rewrite the address more than 100 times in 30 seconds. These keep within that. */
const REWRITES_AT_ONCE = 30;
const REWRITE_EVERY_MS = 500;

export const TABS = ["learn", "play", "check"] as const;
export const TOPICS = ["steps", "mistakes", "code"] as const;

export interface Place {
  tab: (typeof TABS)[number];
  /** LeetCode's number. */
  game: number;
  /** The input, as it was typed. */
  row: string;
  topic?: (typeof TOPICS)[number];
  /** From 1. */
  step?: number;
  /** What a cell holds. */
  form?: string;
  mistake?: string;
  language?: string;
  stage?: string;
  /** Which player the user is, from 1. */
  side?: number;
  /** The moves of a game in play, joined by dots. */
  moves?: string;
}

const WORDS = ["row", "form", "mistake", "language", "stage", "moves"] as const;
const NUMBERS = ["game", "step", "side"] as const;

export function fitsInALink(row: string): boolean {
  return row.length <= LONGEST_ROW_IN_A_LINK;
}

export function toAddress(place: Place): string {
  const { tab, game, row, ...rest } = place;
  const given = fitsInALink(row) ? { row } : { long: 1 };
  const pairs = Object.entries({ v: VERSION, tab, game, ...given, ...rest }).filter(([, value]) => value !== undefined);
  // Commas are safe in a link, and keep a row readable.
  return `#${new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]))}`.replaceAll("%2C", ",");
}

/** What the address says, and a warning if it cannot all be followed. */
export function fromAddress(): { place: Partial<Place>; warning?: string } {
  const query = new URLSearchParams(location.hash.slice(1));
  if ((query.get("v") ?? VERSION) !== VERSION) {
    return { place: {}, warning: "This link is from another version of the app, so it could not be opened." };
  }
  const place: Partial<Place> = {
    tab: TABS.find((tab) => tab === query.get("tab")),
    topic: TOPICS.find((topic) => topic === query.get("topic")),
  };
  for (const key of WORDS) place[key] = query.get(key) ?? undefined;
  for (const key of NUMBERS) place[key] = /^[1-9]\d{0,8}$/.test(query.get(key) ?? "") ? Number(query.get(key)) : undefined;
  if (query.get("game") && !place.game) return { place, warning: "This link does not give its game as LeetCode's number, such as 486." };
  if (!query.has("long")) return { place };
  if (typeof history.state?.row === "string") return { place: { ...place, row: history.state.row } };
  return { place: { ...place, moves: undefined }, warning: "The input was too long for a link. Paste the input to continue." };
}

let waiting: Place | undefined;
let rewritesLeft = REWRITES_AT_ONCE;
let refill: number | undefined;

/** Adds a place to the history. A row that is too long for a link is kept beside it. */
export function push(place: Place): void {
  flush();
  history.pushState({ row: place.row }, "", toAddress(place));
}

/** Rewrites the current entry of the history: at once, or soon if it has been rewritten very often. */
export function replace(place: Place): void {
  waiting = place;
  if (rewritesLeft === 0) return;
  rewritesLeft--;
  flush();
  refill ??= setInterval(() => {
    if (++rewritesLeft === REWRITES_AT_ONCE) refill = void clearInterval(refill);
    if (waiting) replace(waiting);
  }, REWRITE_EVERY_MS);
}

/**
 * Calls `follow` when Back, Forward or a link changes the address. A link within the app that leaves
 * out a long row means the one that `rowOnShow` gives.
 */
export function onTravel(follow: () => void, rowOnShow: () => string): void {
  addEventListener("popstate", () => {
    waiting = undefined;
    follow();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Back must return to the very step at which a link was followed.
    flush();
    const row = rowOnShow();
    history[link.hash === location.hash ? "replaceState" : "pushState"](fitsInALink(row) ? null : { row }, "", link.hash);
    follow();
  });
}

function flush(): void {
  if (waiting) history.replaceState({ row: waiting.row }, "", toAddress(waiting));
  waiting = undefined;
}
