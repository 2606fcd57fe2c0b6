"""Turns edits of a rewritten solution on, and tallies its work; src/syntax/edits/switch.rs has the format."""

from __future__ import annotations

# A traceback quotes code, so this must not be on a line that can fail in any other way.
OUT_OF_STEPS = "ptw_stop"
EDITS = 4096
MOST_NOTED = 400
steps = room = 0
most_steps = 1 << 62
noted: set[int] = set()
ptw_on = [False] * EDITS
ptw_edits: set[int] = set()


def ptw_begin(switch: int) -> None:
    global steps, most_steps, room
    steps, most_steps, room = 0, 1 << (switch & 63), MOST_NOTED if switch & 64 else 0
    noted.clear()
    while ptw_edits:
        ptw_on[ptw_edits.pop()] = False
    ptw_edits.update((switch >> shift) % EDITS for shift in (7, 19, 31))
    for edit in ptw_edits:
        ptw_on[edit] = True


def ptw_step() -> None:
    global steps
    steps += 1
    if steps > most_steps:
        raise RuntimeError(OUT_OF_STEPS)


def ptw_took(place: int, test: object) -> object:
    if len(noted) < room:
        noted.add(-2 * place - (2 if test else 1))
    return test


def ptw_keep(value: object) -> object:
    if len(noted) < room:
        for item in value[:3] if isinstance(value, (list, tuple)) else (value,):
            if isinstance(item, (int, float)) and abs(item) < 1 << 62:
                noted.add(abs(int(item)))
    return value


def ptw_tally() -> str:
    return "/".join(map(str, (steps, *noted)))
