// A double click on a button is one action. Its second click would act again, or land on whatever the first one drew.

/** Drops the later clicks of a quick series that began on a button, unless they stay on one with the class `repeats`. */
export function ignoreRepeatedClicks(): void {
  let first: Element | null = null;
  const filter = (event: MouseEvent) => {
    const control = event.target instanceof Element ? event.target.closest("button, .button, summary") : null;
    if (event.detail < 2) first = control;
    else if (first && !(first === control && first.matches(".repeats"))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // The second press would move the focus, even with no click.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, filter, { capture: true });
}
