// A fix is for the code that was checked, and the user may have typed more since.

import { diff3Merge } from "node-diff3";

/** The code with both changes, or nothing if they are to the same lines or to neighbours. */
export function merged(checked: string, fixed: string, current: string): string | undefined {
  const regions = diff3Merge(current.split("\n"), checked.split("\n"), fixed.split("\n"), { excludeFalseConflicts: true });
  return regions.some(({ conflict }) => conflict) ? undefined : regions.flatMap(({ ok }) => ok ?? []).join("\n");
}
