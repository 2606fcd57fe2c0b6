"""The nine Stone Games, named by their numerals. Alice moves first, and both play perfectly.

An input that is invalid or too large raises ValueError.
"""

from __future__ import annotations

from . import _native
from ._types import Player, Row

__all__ = ["i", "ii", "iii", "iv", "ix", "v", "vi", "vii", "viii"]


def i(piles: Row) -> bool:
    """877: whether Alice scores more than Bob. A move takes either end."""
    return _native.i(piles)


def ii(piles: Row) -> int:
    """1140: Alice's score. A move takes the first X <= 2M piles, and then M = max(M, X)."""
    return _native.ii(piles)


def iii(stones: Row) -> Player | None:
    """1406: who scores more, or None for a tie. A move takes the first one to three stones."""
    return _winner(_native.iii(stones))


def iv(n: int) -> bool:
    """1510: whether Alice wins. A move takes a square number from a pile of n <= 10⁹."""
    return _native.iv(n)


def v(stones: Row) -> int:
    """1563: Alice's score. She cuts the row and keeps the smaller sum. No stone may be negative."""
    return _native.v(stones)


def vi(alice_values: Row, bob_values: Row) -> Player | None:
    """1686: who scores more, or None for a tie. Each player has their own values."""
    return _winner(_native.vi(alice_values, bob_values))


def vii(stones: Row) -> int:
    """1690: Alice's margin. A move removes either end, and scores the sum of the rest."""
    return _native.vii(stones)


def viii(stones: Row) -> int:
    """1872: Alice's margin. A move merges the first two or more stones and scores them."""
    return _native.viii(stones)


def ix(stones: Row) -> bool:
    """2029: whether Alice wins. You lose if you make the sum of taken stones a multiple of 3."""
    return _native.ix(stones)


def _winner(number: int | None) -> Player | None:
    return None if number is None else Player(number)
