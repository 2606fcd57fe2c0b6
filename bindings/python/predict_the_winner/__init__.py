"""Exact answers for Predict the Winner and the nine Stone Games.

Two players take turns taking a number from either end of a row. Player 1 moves first, and wins
with a score at least as high as Player 2's.

>>> solve([1, 5, 2])
Outcome(margin=-2, scores=(3, 5))
"""

from __future__ import annotations

from itertools import cycle
from typing import ClassVar

from . import _native, stone_game
from ._types import End, MoveValues, Outcome, Player, Row, Turn

__all__ = [
    "End",
    "MoveValues",
    "Outcome",
    "Player",
    "Row",
    "Table",
    "Turn",
    "first_player_wins",
    "line",
    "move_values",
    "solve",
    "stone_game",
]


def first_player_wins(row: Row) -> bool:
    """Whether Player 1 scores at least as much as Player 2: LeetCode's predictTheWinner."""
    return solve(row).first_player_wins


def solve(row: Row) -> Outcome:
    """The margin and the scores with perfect play, in linear time. An empty row is a tie at 0."""
    margin, (first, second) = _native.solve(row)
    return Outcome(margin, (first, second))


def line(row: Row) -> list[Turn]:
    """The moves of a perfect game, in linear time. Both players always make a best move."""
    moves = zip(cycle(Player), _native.line(row))
    return [Turn(player, "left" if is_left else "right", gain) for player, (is_left, gain) in moves]


def move_values(row: Row) -> MoveValues | None:
    """The margin that each move on `row` gives. It is None if `row` is empty."""
    values = _native.move_values(row)
    return None if values is None else MoveValues(*values)


class Table:
    """The usual table, for up to Table.MAX_LEN numbers. It takes O(n²) time and 8n² bytes.

    table[i, j] is the margin of the player to move, on the numbers from index i to index j.
    """

    MAX_LEN: ClassVar[int] = _native.Table.MAX_LEN

    def __init__(self, row: Row) -> None:
        self._cells = _native.Table(row)

    @property
    def margin(self) -> int:
        """Player 1's margin on the whole row."""
        return self._cells.margin()

    def get(self, i: int, j: int) -> int | None:
        """table[i, j] if 0 <= i <= j < n, or else None."""
        return self._cells.get(i, j)

    def __getitem__(self, interval: tuple[int, int]) -> int:
        value = self.get(*interval)
        if value is None:
            raise IndexError(f"the row has no interval {interval}")
        return value
