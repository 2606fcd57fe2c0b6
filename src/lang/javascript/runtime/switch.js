// Turns one edit of a rewritten solution on, counts its steps, and stops it after too many.
/* exported ptw_edit, ptw_begin, ptw_step, ptw_steps */

// Node quotes the line of an error, so this must not be on a line that can fail in any other way.
const ptw_out_of_steps = "ptw_stop";
let ptw_edit = 0;
let ptw_steps_taken = 0;
let ptw_most_steps = Infinity;

/** @param {number} choice */
function ptw_begin(choice) {
  ptw_edit = choice & 0xffff;
  ptw_steps_taken = 0;
  ptw_most_steps = 2 ** (choice >> 16);
}

function ptw_step() {
  if (++ptw_steps_taken > ptw_most_steps) throw new Error(ptw_out_of_steps);
}

function ptw_steps() {
  return ptw_steps_taken;
}
