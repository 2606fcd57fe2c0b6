"""Makes an older Python 3 behave as LeetCode's does, as far as solutions can tell."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any


def pairwise(values: Iterable[object]) -> Iterator[object]:
    import itertools

    firsts, seconds = itertools.tee(values)
    next(seconds, None)
    return zip(firsts, seconds)


def batched(values: Iterable[object], n: int) -> Iterator[object]:
    import itertools

    rest = iter(values)
    return iter(lambda: tuple(itertools.islice(rest, n)), ())


def cache(function: Callable[..., object]) -> object:
    import functools

    return functools.lru_cache(None)(function)


def private(name: str) -> Callable[..., object]:
    """One of the functions for max-heaps, which heapq had long before it made them public."""
    return lambda *arguments: getattr(sys.modules["heapq"], name)(*arguments)


def heappush_max(heap: list[Any], item: Any) -> None:
    heap.append(item)
    private("_siftdown_max")(heap, 0, len(heap) - 1)


def heappushpop_max(heap: list[Any], item: Any) -> object:
    return private("_heapreplace_max")(heap, item) if heap and item < heap[0] else item


FUNCTIONS: dict[str, dict[str, object]] = {
    "functools": {"cache": cache},
    "itertools": {"pairwise": pairwise, "batched": batched},
    "heapq": {
        "heapify_max": private("_heapify_max"),
        "heappop_max": private("_heappop_max"),
        "heapreplace_max": private("_heapreplace_max"),
        "heappush_max": heappush_max,
        "heappushpop_max": heappushpop_max,
    },
}


def supply_functions(text: str) -> None:
    for module_name, functions in FUNCTIONS.items():
        for name in filter(text.__contains__, functions):
            module = vars(__import__(module_name))
            if name not in module:
                module[name] = functions[name]
                module.get("__all__", []).append(name)
