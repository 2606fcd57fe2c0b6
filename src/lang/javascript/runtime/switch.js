// Turns edits of a rewritten solution on, and tallies its work; src/syntax/edits/switch.rs has the format.
/* exported ptw_on, ptw_begin, ptw_step, ptw_took, ptw_keep, ptw_tally */

// Node quotes the line of an error, so this must not be on a line that can fail in any other way.
const ptw_out_of_steps = "ptw_stop";
const ptw_on = new Uint8Array(4096);
/** @type {Set<number>} */
const ptw_noted = new Set();
let ptw_room = 0;
let ptw_steps = 0;
let ptw_most_steps = Infinity;

/** @param {number} choice */
function ptw_begin(choice) {
  ptw_steps = 0;
  ptw_most_steps = 2 ** (choice % 64);
  ptw_room = choice & 64 ? 400 : 0;
  ptw_noted.clear();
  ptw_on.fill(0);
  for (let edits = choice / 128; edits >= 1; edits /= ptw_on.length) ptw_on[Math.floor(edits) % ptw_on.length] = 1;
}

function ptw_step() {
  if (++ptw_steps > ptw_most_steps) throw new Error(ptw_out_of_steps);
}

/**
 * @param {number} place
 * @param {unknown} test
 */
function ptw_took(place, test) {
  if (ptw_noted.size < ptw_room) ptw_noted.add(-2 * place - (test ? 2 : 1));
  return test;
}

/** @param {unknown} value */
function ptw_keep(value) {
  if (ptw_noted.size < ptw_room) {
    for (const item of Array.isArray(value) ? value.slice(0, 3) : [value]) {
      if (Number.isSafeInteger(item)) ptw_noted.add(Math.abs(item));
    }
  }
  return value;
}

function ptw_tally() {
  return [ptw_steps, ...ptw_noted].join("/");
}
