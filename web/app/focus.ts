// Keeps the keyboard's focus within the content, when the content is drawn again.

import type { Pane } from "./host";

/** The name of the control in `content` that has the focus, if one has. */
export function focusedIn(content: HTMLElement): string | undefined {
  const active = document.activeElement;
  return active && content.contains(active) ? nameOf(active) : undefined;
}

/** Focuses the control of this name. If it was not drawn again, the pane or the content itself takes the focus. */
export function refocus(content: HTMLElement, pane: Pane, name: string): void {
  const controls = content.querySelectorAll<HTMLElement>("button:not(.cell), select");
  const twin = [...controls].find((control) => nameOf(control) === name);
  if (!twin && pane.focus) pane.focus();
  else (twin ?? content).focus({ preventScroll: true });
}

function nameOf(control: Element): string {
  return control.getAttribute("name") ?? control.textContent ?? "";
}
