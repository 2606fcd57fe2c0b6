"""The parts of Python 2 that solutions lean on, for running them under Python 3.

Its own syntax has been respelled already, by src/syntax/python.rs.
"""

from __future__ import annotations

import ast
import functools
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

RENAMED = {
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "__contains__",
    "maxint": "maxsize",
}
GAVE_LISTS = ("keys", "values", "items")
LAZY = {"izip": zip, "imap": map, "ifilter": filter}
TUPLE_PARAMETER = "ptw_tuple_"
# Errors that Python 2 would have raised as well.
IN_BOTH = (
    r"positional argument|'Solution' object|'(NoneType|int)' object|operand type.*(NoneType|'list' and 'int')"
)
REMOVED_NAMES = r"'(unicode|unichr|basestring|apply|coerce|intern|file|execfile|buffer)'"


def may_be_our_fault(error: BaseException) -> bool:
    if isinstance(error, NameError):
        return bool(re.search(REMOVED_NAMES, str(error)))
    return not re.search(IN_BOTH, str(error))


def listed(function: Callable[..., Iterable[Any]]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(function(*arguments))


def divide(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def rank(value: object) -> Any:
    """None is less than every number."""
    return float("-inf") if value is None else value


def ranking(choose: Callable[..., object]) -> Callable[..., object]:
    return lambda *values, key=rank: choose(*values, key=key)


def sort(values: Any, cmp: Any = None, key: Any = None, reverse: bool = False) -> None:
    by = key or (lambda value: value)
    values.sort(key=functools.cmp_to_key(lambda a, b: cmp(by(a), by(b))) if cmp else key, reverse=reverse)


def sorted_copy(values: Iterable[object], *order: Any, **named: Any) -> list[object]:
    copy = list(values)
    sort(copy, *order, **named)
    return copy


def built_ins(text: str) -> dict[str, object]:
    ranked = {"max": ranking(max), "min": ranking(min)} if "None" in text else {}
    return {
        "xrange": range,
        "range": listed(range),
        "map": listed(map),
        "filter": listed(filter),
        "zip": listed(zip),
        "sorted": sorted_copy,
        "reduce": functools.reduce,
        "cmp": lambda a, b: (rank(a) > rank(b)) - (rank(a) < rank(b)),
        "long": int,
        "raw_input": lambda *_: sys.stdin.readline().rstrip("\n"),
        "input": lambda *_: int(sys.stdin.readline()),
        "_divide": divide,
        "_rank": rank,
        "_sort": sort,
        "_list": list,
        **ranked,
        **LAZY,
    }


def call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), arguments[0])


def patterns(parameters: ast.arguments, at: ast.AST) -> list[Any]:
    """An assignment that unpacks each parameter that was written as a tuple."""
    names = [one.arg for one in parameters.args if one.arg.startswith(TUPLE_PARAMETER)]
    code = [f"{bytes.fromhex(name[len(TUPLE_PARAMETER) :]).decode()} = {name}" for name in names]
    assignments = ast.parse("\n".join(code))
    for node in ast.walk(assignments):
        ast.copy_location(node, at)
    return assignments.body


class Translator(ast.NodeTransformer):
    def __init__(self, text: str) -> None:
        self.has_none = "None" in text
        self.has_true_division = bool(re.search(r"(?m)^from __future__ import .*division", text))

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_whole = isinstance(node.op, ast.Div) and not self.has_true_division
        return call("_divide", node.left, node.right) if is_whole else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and not self.has_true_division:
            node.op = ast.FloorDiv()
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if self.has_none and all(isinstance(op, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for op in node.ops):
            node.left = call("_rank", node.left)
            node.comparators = [call("_rank", one) for one in node.comparators]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        method = node.func.attr if isinstance(node.func, ast.Attribute) else None
        self.generic_visit(node)
        if method == "sort" and isinstance(node.func, ast.Attribute):
            node.args.insert(0, node.func.value)
            node.func = ast.Name("_sort", ast.Load())
        return call("_list", node) if method in GAVE_LISTS and not node.args else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        owner = node.value.id if isinstance(node.value, ast.Name) else None
        if owner == "itertools" and node.attr in LAZY:
            return ast.copy_location(ast.Name(node.attr, ast.Load()), node)
        if owner != "self":
            node.attr = RENAMED.get(node.attr, node.attr)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.names = [one for one in node.names if one.name not in LAZY]
        for one in node.names:
            if one.name in RENAMED:
                one.name, one.asname = RENAMED[one.name], one.asname or one.name
        return node if node.names else ast.copy_location(ast.Pass(), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = patterns(node.args, node)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        for unpacking in patterns(node.args, node):
            loop = ast.comprehension(unpacking.targets[0], ast.List([unpacking.value], ast.Load()), [], 0)
            node.body = ast.Call(ast.Attribute(ast.ListComp(node.body, [loop]), "pop", ast.Load()), [], [])
        return node


def parse(text: str, name: str) -> ast.Module:
    tree = ast.parse(text, name)
    Translator(text).visit(tree)
    return ast.fix_missing_locations(tree)
