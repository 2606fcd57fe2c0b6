// What the shell offers to a tab.

import type { Place } from "./address";
import type { ask } from "./engine";

export type { Place };

export interface Host {
  ask: typeof ask;
  /** The address of a place. What is left out stays as it is, unless it depends on what changed. */
  link(place: Partial<Place>): string;
  /** Goes there, so that Back returns. */
  open(place: Partial<Place>): void;
  /** Keeps what a tab already shows, such as the step, in the address. */
  note(place: Partial<Place>): void;
}

/** What a tab has put on the page. */
export interface Pane {
  element: HTMLElement;
  /** Called when it leaves the page. */
  stop?: () => void;
  /** Takes the focus, when the control that had it is gone. */
  focus?: () => void;
}
