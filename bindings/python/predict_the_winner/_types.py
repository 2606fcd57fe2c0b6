"""What the functions take and return."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import Literal, NamedTuple, Protocol, SupportsIndex


class Row(Protocol):
    """A sequence of integers: a list, a tuple, a range, a NumPy array and so on."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[SupportsIndex]: ...


class Player(IntEnum):
    """One of the two players. Player 1, or Alice, moves first."""

    FIRST = 1
    SECOND = 2


End = Literal["left", "right"]


class Outcome(NamedTuple):
    """The result of perfect play. The margin is Player 1's score minus Player 2's."""

    margin: int
    scores: tuple[int, int]

    @property
    def first_player_wins(self) -> bool:
        """Whether Player 1 scores at least as much as Player 2."""
        return self.margin >= 0


class Turn(NamedTuple):
    """Who moves, which end they take, and the number there."""

    player: Player
    end: End
    gain: int


class MoveValues(NamedTuple):
    """The margin of the player to move, if they take the left end or the right end."""

    left: int
    right: int

    @property
    def best(self) -> End:
        """The better end, or the left if they are equal."""
        return "left" if self.left >= self.right else "right"
