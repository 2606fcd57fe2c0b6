"""The module, as installed from the wheel."""

import array
import collections
import doctest
import random
import sys
import threading
from pathlib import Path

import numpy as np
import predict_the_winner as ptw
import pytest
from predict_the_winner import Player, stone_game

INTEGER_TYPES = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]


def plain_margin(row):
    dp = list(row)
    for i in reversed(range(len(row))):
        for j in range(i + 1, len(row)):
            dp[j] = max(row[i] - dp[j], row[j] - dp[j - 1])
    return dp[-1] if dp else 0


def test_every_function_agrees_with_the_plain_table():
    rng = random.Random(486)
    for _ in range(300):
        top = rng.choice([3, 1000, 2**63 - 1])
        row = [rng.randint(-top - 1, top) for _ in range(rng.randint(1, 12))]
        margin, scores = ptw.solve(row)
        assert margin == plain_margin(row) == scores[0] - scores[1]
        assert sum(scores) == sum(row)
        assert ptw.first_player_wins(row) is (margin >= 0)
        assert ptw.move_values(row) == (
            row[0] - plain_margin(row[1:]),
            row[-1] - plain_margin(row[:-1]),
        )
        table = ptw.Table(row)
        i, j = sorted(rng.choices(range(len(row)), k=2))
        assert (table.margin, table[i, j]) == (margin, plain_margin(row[i : j + 1]))
        turns, rest = ptw.line(row), collections.deque(row)
        for turn in turns:
            assert turn.gain == (rest.popleft() if turn.end == "left" else rest.pop())
        assert sum(turn.gain for turn in turns if turn.player == Player.FIRST) == scores[0]


def test_the_edges_of_a_row_and_a_table():
    assert ptw.solve([]) == ptw.solve(np.array([], dtype=int)) == (0, (0, 0))
    assert ptw.move_values([]) is None
    assert ptw.move_values([1, 5, 233, 7]).best == "left"
    table = ptw.Table([1, 5, 2])
    assert [table.get(2, 0), table.get(-1, 0), table.get(0, 3)] == [None] * 3
    with pytest.raises(IndexError):
        table[2, 0]


def test_each_stone_game():
    assert stone_game.i([5, 3, 4, 5]) is True
    assert stone_game.ii([2, 7, 9, 4, 4]) == 10
    assert stone_game.iii([1, 2, 3, 7]) is Player.SECOND
    assert stone_game.iii([1, 2, 3, 6]) is None
    assert stone_game.iv(7) is False
    assert stone_game.v([6, 2, 3, 4, 5, 5]) == 18
    assert stone_game.vi([1, 3], [2, 1]) is Player.FIRST
    assert stone_game.vi(np.array([2, 4, 3], "uint8"), [1, 6, 7]) is Player.SECOND
    assert stone_game.vii([5, 3, 1, 4, 2]) == 6
    assert stone_game.viii([-1, 2, -3, 4, -5]) == 5
    assert stone_game.ix([2, 1]) is True


@pytest.mark.parametrize(
    "row",
    [
        (1, 5, 233, 7),
        bytes([1, 5, 233, 7]),
        array.array("i", [1, 5, 233, 7]),
        collections.deque([1, 5, 233, 7]),
        [True, 5, np.int16(233), 7],
        np.array([1, 0, 5, 0, 233, 0, 7])[::2],
        np.array([7, 233, 5, 1])[::-1],
        np.array([1, 5, 233, 7], dtype=">i4"),
        np.array([1, 5, 233, 7], dtype=object),
        np.frombuffer(b"\0" + np.array([1, 5, 233, 7]).tobytes(), dtype=int, offset=1),
    ],
)
def test_any_sequence_is_a_row(row):
    assert ptw.move_values(row) == (222, -222)


@pytest.mark.parametrize("dtype", INTEGER_TYPES)
def test_arrays_are_exact_at_the_extremes_of_their_type(dtype):
    limits = np.iinfo(dtype)
    row = [limits.max, limits.min, limits.max, 1, limits.max]
    margin = ptw.solve(np.array(row, dtype)).margin
    assert type(margin) is int
    assert margin == plain_margin(row)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory from /proc")
def test_an_array_is_not_copied():
    def peak_kb():
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])

    row = np.random.default_rng(1).integers(100, size=20_000_000, dtype="int32")
    Path("/proc/self/clear_refs").write_text("5")
    before = peak_kb()
    ptw.solve(row)
    assert peak_kb() - before < 20_000


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: ptw.solve([1, 2.5]), TypeError, "item 1 .* float"),
        (lambda: ptw.solve(np.array([1.0])), TypeError, "item 0 .* float64"),
        (lambda: ptw.solve("152"), TypeError, "item 0 .* str"),
        (lambda: ptw.solve(None), TypeError, "sequence"),
        (lambda: ptw.solve({1, 5, 2}), TypeError, "not set"),
        (lambda: ptw.solve({0: 1}), TypeError, "not dict"),
        (lambda: ptw.solve(np.ma.array([1, 5], mask=[0, 1])), TypeError, "item 1"),
        (lambda: ptw.solve([1, 2**63]), OverflowError, "item 1"),
        (lambda: ptw.solve(np.ones((2, 2), int)), ValueError, "one dimension"),
        (lambda: ptw.solve(range(2**62)), MemoryError, "memory"),
        (lambda: ptw.Table(range(ptw.Table.MAX_LEN + 1)), ValueError, "at most"),
        (lambda: stone_game.iv(-1), ValueError, "."),
        (lambda: stone_game.iv(2**64), OverflowError, "."),
        (lambda: stone_game.v([1, -1]), ValueError, "negative"),
        (lambda: stone_game.vi([1], [1, 2]), ValueError, "."),
    ],
)
def test_bad_input_raises_an_ordinary_error(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_long_work_lets_other_threads_run():
    # With so long an interval, the main thread runs again only when the worker lets go.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        results = []
        worker = threading.Thread(target=lambda: results.append(stone_game.ii([1] * 12_000)))
        worker.start()
        was_working = not results
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert was_working
    assert len(results) == 1


def test_another_thread_may_change_a_list_while_it_is_read():
    # Free-threaded Python would otherwise free the items that are being read.
    big, row, done = 10**12, [], threading.Event()

    def change():
        while not done.is_set():
            row[:] = [big + index - index for index in range(2001)]
            row.clear()

    worker = threading.Thread(target=change)
    worker.start()
    try:
        margins = {ptw.solve(row).margin for _ in range(5_000)}
    finally:
        done.set()
        worker.join()
    assert margins <= {0, big}


def test_the_docs_show_real_results():
    page = Path(__file__).parents[3] / "docs" / "library.md"
    for result in doctest.testmod(ptw), doctest.testfile(str(page), module_relative=False):
        assert result.attempted > 0
        assert result.failed == 0
