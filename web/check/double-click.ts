// Makes a double-click on a control one action, though its first click may put something else under the pointer.

/** Steps are left out, since people take them quickly. */
const CONTROLS = ":is(button, a, summary):not(.stepper *)";

export function dropSecondClicks(within: HTMLElement): void {
  let isOnControl = false;
  const drop = (event: MouseEvent) => {
    if (event.detail === 1) isOnControl = event.target instanceof Element && event.target.closest(CONTROLS) !== null;
    if (event.detail < 2 || !isOnControl) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // It is the press that would move the focus.
  for (const type of ["mousedown", "click"] as const) within.addEventListener(type, drop, { capture: true });
}
