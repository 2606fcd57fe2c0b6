// Scrolls the page, so that things which belong together are on the screen together.

/** Room to leave at the edges of the screen, in pixels. */
const MARGIN = 6;

type Part = Element | null | undefined;

/** From a top edge to a bottom edge, measured from the top of the window. */
interface Span {
  top: number;
  bottom: number;
}

/**
 * Scrolls as little as it can to show the `needed` parts. If it must scroll, it shows the `welcome`
 * ones too. Both come in order of importance, and one that does not fit with those before it is left
 * out. `bar` sticks to an edge of the screen, and covers it.
 */
export function bringIntoView(needed: Part[], welcome: Part[] = [], bar?: HTMLElement): void {
  const free = freeSpan(bar);
  if (distanceTo(needed, free) !== 0) scrollBy(0, distanceTo([...needed, ...welcome], free));
}

/** Whether a part can be seen with no scrolling. */
export function isInView(part: Part, bar?: HTMLElement): boolean {
  return Math.abs(distanceTo([part], freeSpan(bar))) <= MARGIN;
}

/** How far down the page must scroll, to show as many of the parts as fit. */
function distanceTo(parts: Part[], free: Span): number {
  let wanted: Span | undefined;
  for (const part of parts) {
    const box = part?.getBoundingClientRect();
    if (!box?.height) continue;
    const both = { top: Math.min(box.top, wanted?.top ?? Infinity), bottom: Math.max(box.bottom, wanted?.bottom ?? -Infinity) };
    if (both.bottom - both.top <= free.bottom - free.top) wanted = both;
  }
  return wanted ? Math.trunc(Math.min(0, wanted.top - free.top) + Math.max(0, wanted.bottom - free.bottom)) : 0;
}

/** The part of the window that is under neither the bar nor a phone's keyboard. */
function freeSpan(bar?: HTMLElement): Span {
  const { offsetTop, height } = visualViewport ?? { offsetTop: 0, height: innerHeight };
  const covers = (edge: keyof Span) => (bar && getComputedStyle(bar)[edge] === "0px" ? bar.offsetHeight : 0);
  return {
    top: Math.max(offsetTop, covers("top")) + MARGIN,
    bottom: Math.min(offsetTop + height, innerHeight - covers("bottom")) - MARGIN,
  };
}
