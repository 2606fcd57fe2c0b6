"""Prints the marks of a Python solution; src/syntax/instrument/mod.rs has the format."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")

# A traceback quotes code, so this must not be on a line that can fail in any other way.
OUT_OF_STEPS = "ptw_stop"
LONGEST_LIST = 24
marks_left = 1000
# Holding each table keeps a later one from getting its identity.
tables: dict[int, object] = {}


def ptw_begin(budget: int) -> None:
    global marks_left
    marks_left = budget


def spell(value: object, depth: int = 0) -> str:
    if value is None:
        return "null"
    if isinstance(value, (bool, int, float)):
        return str(value).lower()
    if isinstance(value, str):
        return '"' + value[:80].replace("\n", " ")
    if isinstance(value, (list, tuple)) and len(value) <= LONGEST_LIST and depth < 2:
        return "[" + ",".join([spell(item, depth + 1) for item in value]) + "]"
    return "?"


def report(mark: int, text: str) -> None:
    global marks_left
    marks_left -= 1
    if marks_left < 0:
        raise SystemExit(OUT_OF_STEPS)
    sys.stderr.write(f"\x1e{mark} {text}\n")


def ptw_see(mark: int, value: T) -> T:
    report(mark, spell(value))
    return value


def ptw_table(mark: int, table: T) -> T:
    tables[id(table)] = table
    report(mark, f"#{id(table)} {len(table) if isinstance(table, (list, tuple)) else ''}")
    return table


class PtwFrame:
    """Held by a local variable, so that it goes when its function ends."""

    def __init__(self, mark: int) -> None:
        self.mark = mark

    def __del__(self) -> None:
        if marks_left > 0:
            report(self.mark, "0")
