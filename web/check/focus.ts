// Keeps the keyboard's place when a control goes away.

/** Lets an element take the focus from a control, without making it a stop of the Tab key. */
export function landing<Target extends HTMLElement>(element: Target): Target {
  element.tabIndex = -1;
  return element;
}

/**
 * Call it before a change, and its result after. If the change lost the focus, it goes back to
 * where it was, or to `fallback` if that control has gone.
 */
export function holdFocus(fallback: HTMLElement): () => void {
  const holder = document.activeElement;
  const isOnShow = (element: Element | null) => element !== document.body && Boolean(element?.getClientRects().length);
  if (!(holder instanceof HTMLElement) || !isOnShow(holder)) return () => {};
  return () => {
    if (!isOnShow(document.activeElement)) (isOnShow(holder) ? holder : fallback).focus({ preventScroll: true });
  };
}
