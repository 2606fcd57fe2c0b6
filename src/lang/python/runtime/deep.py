"""Lets a solution recurse as deep as it can on the judge, and as fast.

Python's own calls use no stack, but a call from C back to Python does. Python 3.12 and 3.13 allow
only a fixed number of those, and a browser only a few hundred. Right solutions recurse through C in
two ways: a cache, and `max` or `any` of a generator. Here both are replaced by plain Python.
"""

from __future__ import annotations

import _ast
import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from collections.abc import Callable, Iterable
    from typing import Any

HAS_FIXED_DEPTH = (3, 12) <= sys.version_info[:2] <= (3, 13) or sys.platform == "emscripten"
READ_EVERYTHING = ("max", "min", "sum", "sorted", "list", "set")
STOP_EARLY = ("any", "all")
set_limit = sys.setrecursionlimit


class RecursionLimit:
    """The solution's own limit, or else one that no right solution reaches."""

    def __init__(self, depth: int, frames_a_call: int) -> None:
        self.own = self.allowed = self.deepest = depth
        self.frames_a_call = frames_a_call

    def set_own(self, limit: int) -> None:
        self.own = limit
        set_limit(self.frames_a_call * min(self.own, self.allowed))

    def allow(self, size: int | None) -> None:
        """Endless recursion on a small input then ends at once. With no size, the largest is meant."""
        self.allowed = self.deepest if size is None else min(self.deepest, 10_000 + 8 * size)
        vars(sys)["setrecursionlimit"] = self.set_own
        self.set_own(self.own)


def prepare(tree: _ast.AST, text: str, depth: int) -> RecursionLimit:
    """Changes the solution's tree and the interpreter, where this Python needs that."""
    has_cache = any(line.lstrip().startswith("@") and "cache" in line for line in text.splitlines())
    has_generators = " for " in text and replace_generators(tree, text)
    if HAS_FIXED_DEPTH:
        vars(builtins).update(any=any_of, all=all_of)
        vars(__import__("functools"))["_lru_cache_wrapper"] = cached
    # The judge counts only the user's own calls against the limit. Our replacements count too, and so
    # do calls of C before Python 3.12.
    counts_more = has_generators or has_cache and (HAS_FIXED_DEPTH or sys.version_info < (3, 12))
    limit = RecursionLimit(depth, 2 if counts_more else 1)
    limit.allow(None)
    return limit


def may_fill_a_cache_ahead(text: str) -> bool:
    """Whether the code has a large number, for which it may recurse whatever its input."""
    import re

    lines = [line for line in text.splitlines() if "recursionlimit" not in line]
    return any(re.search(r"\d[\d_]{4}|\d *(\*\*|<<|e) *\d", line) for line in lines)


def replace_generators(tree: _ast.AST, text: str) -> bool:
    """Rewrites the generators that are given to built-in functions, where they would be too slow or deep.

    Ending a generator walks through all that are running, so recursion through them is quadratic.
    One that `any` or `all` may leave early becomes a plain loop. One that is read to its end becomes
    a list before Python 3.10, and where recursion through C has a fixed depth.

    The result is whether any call by name takes a generator first, whether or not it was rewritten.
    """
    if not any(f"{name}(" in text for name in READ_EVERYTHING + STOP_EARLY):
        return False
    import ast

    found = False
    for call in ast.walk(tree):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args):
            continue
        name, lazy = call.func.id, call.args[0]
        if not isinstance(lazy, ast.GeneratorExp):
            continue
        found = True
        if name in READ_EVERYTHING and (HAS_FIXED_DEPTH or sys.version_info < (3, 10)):
            call.args[0] = ast.copy_location(ast.ListComp(lazy.elt, lazy.generators), lazy)
        elif name in STOP_EARLY and ":=" not in text and f"def {name}(" not in text:
            as_function_and_values(call, lazy, stops_at=name == "any")
    ast.fix_missing_locations(tree)
    return found


def as_function_and_values(call: ast.Call, lazy: ast.GeneratorExp, stops_at: bool) -> None:
    """Turns `any(f(x) for x in values)` into a call of `ptw_finds`, which needs no generator."""
    import ast

    loop, *inner_loops = lazy.generators
    if inner_loops or not isinstance(loop.target, ast.Name):
        return
    parsed: Any = ast.parse(f"ptw_finds({stops_at}, lambda {loop.target.id}: 0, 0)").body[0]
    for node in ast.walk(parsed):
        ast.copy_location(node, lazy)
    value = lazy.elt
    for condition in reversed(loop.ifs):
        # An item that the loop skips gives the value that does not stop it.
        value = ast.IfExp(condition, value, ast.Constant(not stops_at))
    parsed.value.args[1].body, parsed.value.args[2] = value, loop.iter
    call.func, call.args = parsed.value.func, parsed.value.args
    vars(builtins)["ptw_finds"] = finds


def finds(wanted: bool, test: Callable[[object], object], values: Iterable[object]) -> bool:
    for value in values:
        if bool(test(value)) is wanted:
            return wanted
    return not wanted


def any_of(values: Iterable[object], /) -> bool:
    for value in values:
        if value:
            return True
    return False


def all_of(values: Iterable[object], /) -> bool:
    for value in values:
        if not value:
            return False
    return True


def cached(
    function: Callable[..., object], most: int | None, is_typed: bool, info: Callable[..., object]
) -> Callable[..., object]:
    """What `functools.lru_cache` wraps a function in."""
    known: dict[object, object] = {}
    absent = object()
    hits = misses = 0

    def wrapper(*args: object, **named: object) -> object:
        nonlocal hits, misses
        key: object = (absent, args, *named.items()) if named else args
        if is_typed:
            key = (key, *map(type, (*args, *named.values())))
        value = known.get(key, absent)
        if value is absent:
            misses += 1
            value = function(*args, **named)
        else:
            hits += 1
            if most is None:
                return value
            del known[key]  # It is put back as the newest.
        known[key] = value
        if most is not None and len(known) > most:
            del known[next(iter(known))]
        return value

    def clear() -> None:
        nonlocal hits, misses
        known.clear()
        hits = misses = 0

    vars(wrapper).update(cache_clear=clear, cache_info=lambda: info(hits, misses, most, len(known)))
    return wrapper
