"""Turns one edit of a rewritten solution on, counts its steps, and stops it after too many."""

import builtins

# A traceback quotes code, so this must not be on a line that can fail in any other way.
OUT_OF_STEPS = "ptw_stop"
steps = 0
most_steps = 1 << 62
ptw_edit = 0


def ptw_begin(switch: int) -> None:
    global steps, most_steps
    steps, most_steps = 0, 1 << (switch >> 16)
    vars(builtins)["ptw_edit"] = switch & 0xFFFF


def ptw_step() -> None:
    global steps
    steps += 1
    if steps > most_steps:
        raise RuntimeError(OUT_OF_STEPS)


def ptw_steps() -> int:
    return steps
