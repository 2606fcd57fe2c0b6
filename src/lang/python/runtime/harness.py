"""Loads a Python solution and answers its cases; src/diagnose/protocol.rs has the protocol.

Start-up is most of the time that a diagnosis takes, so modules are imported only when needed.
A browser uses this file too, so nothing in it reads a file or a channel.
"""

from __future__ import annotations
import __future__

import _ast
import builtins
import os
import sys
from time import process_time_ns as clock

import deep

TYPE_CHECKING = False
if TYPE_CHECKING:
    import symtable
    from collections.abc import Callable, Iterator
    from typing import Any

SOURCE = "solution.py"
FRAMES_SHOWN = 3
# What the errors of the switch and of the instrumentation say.
OUT_OF_STEPS = "ptw_stop"
FIXED_DEPTH = (
    "\nNote: Python 3.12 and 3.13 stop recursion through map() and other built-in functions at a fixed "
    "depth. Any other version of Python can run large inputs."
)
# LeetCode imports everything from these. The first that has a name supplies it.
OPENED_MODULES = (
    *("math", "itertools", "functools", "collections", "heapq", "bisect", "operator", "sys"),
    *("typing", "string", "copy", "random", "re", "io", "json", "datetime", "statistics"),
)
NAMED_MODULES = (*OPENED_MODULES, "array", "time", "os", "queue", "sortedcontainers")
# How errors name what came with each Python 3, where older.py cannot supply it.
NEWER_FEATURES = {
    9: (
        *("'lcm'", "'nextafter'", "'removeprefix'", "'removesuffix'", "'Annotated'"),
        "'type' object is not subscriptable",
    ),
    10: (
        *("'bit_count'", "zip() takes no keyword", "'key' is an invalid keyword argument for bisect"),
        *("'key' is an invalid keyword argument for insort", "'Counter' object has no attribute 'total'"),
        *("dataclass() got an unexpected keyword", "for |: 'type'", "'TypeAlias'"),
        *("'Concatenate'", "'ParamSpec'", "'TypeGuard'"),
    ),
    11: (
        *("'cbrt'", "'exp2'", "'Self'", "'StrEnum'", "'LiteralString'", "'Never'", "'NotRequired'"),
        *("'Required'", "'TypeVarTuple'", "'Unpack'", "'assert_never'", "'assert_type'", "'reveal_type'"),
    ),
    12: ("'sumprod'", "'override'", "'int' object has no attribute 'is_integer'"),
    13: ("'fma'", "batched() got an unexpected keyword", "'ReadOnly'", "'TypeIs'", "'deprecated'"),
    14: ("'Placeholder'",),
}
# LeetCode defines these for every problem. Ours name them only in annotations.
JUDGES_CLASSES = ("ListNode", "TreeNode")
NEWER_ANNOTATIONS = ("list[", "dict[", "tuple[", "set[", "deque[", "|")


class Solution:
    """The user's file, with the names that LeetCode would have supplied."""

    def __init__(self, text: str, python2: bool, depth: int) -> None:
        self.text, self.python2 = text, python2
        self.module = type(sys)("__solution__")
        self.names = vars(self.module)
        self.names["__file__"] = SOURCE
        self.failures: list[tuple[_ast.stmt, BaseException]] = []
        # A failure at the top level that the judge would have too.
        self.fault: BaseException | None = None
        # What each `class` and `def` made, before a test at the top level took its name.
        self.defined: dict[str, object] = {}
        if python2:
            import python2 as emulation

            self.text = text.expandtabs(8)
            self.tree = emulation.parse(self.text, SOURCE)
            self.names.update(emulation.built_ins(text))
        else:
            tree: Any = compile(text, SOURCE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
            self.tree = tree
        compile(self.tree, SOURCE, "exec", dont_inherit=True)
        self.limit = deep.prepare(self.tree, self.text, depth)
        self.fills_ahead: bool | None = None

    def limit_recursion(self, arguments: list[Any], kind: str) -> None:
        if kind != "number":
            return self.limit.allow(len(arguments[-1] if kind == "length,row" else arguments[0]))
        if self.fills_ahead is None:
            self.fills_ahead = deep.may_fill_a_cache_ahead(self.text)
        return self.limit.allow(None if self.fills_ahead else arguments[0])

    def load(self) -> None:
        """Runs the top level a statement at a time, so a stray test cannot hide the solution."""
        import symtable

        sys.modules["__solution__"] = self.module
        table = symtable.symtable(self.text, SOURCE, "exec")
        own = {s.get_name() for s in table.get_symbols() if s.is_assigned()}
        for name in set(global_names(table)) - own - set(self.names) - set(vars(builtins)):
            supply(name, self.names)
        for statement in self.tree.body:
            if not self.execute(statement) and isinstance(statement, _ast.ClassDef) and statement.bases:
                # Most likely the base is the test runner of the file's own repository.
                statement.bases = []
                self.execute(statement)

    def execute(self, statement: _ast.stmt) -> bool:
        try:
            flags = __future__.annotations.compiler_flag if self.skips_annotations() else 0
            code = compile(_ast.Module([statement], []), SOURCE, "exec", flags, dont_inherit=True)
            exec(code, self.names)  # noqa: S102
        except BaseException as error:  # noqa: BLE001
            if self.is_a_wrong_import(statement, error):
                self.fault = self.fault or error
            else:
                self.failures.append((statement, error))
            return False
        if isinstance(statement, (_ast.ClassDef, _ast.FunctionDef)):
            self.defined[statement.name] = self.names[statement.name]
        return True

    def skips_annotations(self) -> bool:
        """Whether the file asks for that, or they may need what this machine lacks."""
        is_newer = sys.version_info < (3, 10) and any(sign in self.text for sign in NEWER_ANNOTATIONS)
        lacks_a_module = any(isinstance(error, ImportError) for _, error in self.failures)
        return is_newer or lacks_a_module or self.names.get("annotations") is __future__.annotations

    def is_a_wrong_import(self, statement: _ast.stmt, error: BaseException) -> bool:
        """Whether it asks the standard library for what no version has, or misspells a module of it."""
        if not (isinstance(statement, (_ast.Import, _ast.ImportFrom)) and isinstance(error, ImportError)):
            return False
        if self.lack_behind(error) or isinstance(statement, _ast.ImportFrom) and statement.level:
            return False
        package = (error.name or "").partition(".")[0]
        if package not in sys.modules:
            return bool(__import__("difflib").get_close_matches(package, OPENED_MODULES, cutoff=0.9))
        library = os.path.dirname(os.__file__)
        place = getattr(sys.modules[package], "__file__", library) or ""
        return place.startswith(library) and "-packages" not in place

    def entry(self, path: list[str]) -> Callable[..., object]:
        """The function to call, on a new instance if it is a method."""
        if self.fault:
            raise self.fault
        if path[0] not in self.names:
            raise self.failures[-1][1] if self.failures else NameError(path[0])
        found: Any = self.names[path[0]]
        if not (isinstance(found, type) if path[1:] else callable(found)):
            found = self.defined.get(path[0], found)
        if not path[1:] and takes_self(found):
            methods = {name: value for name, value in self.names.items() if takes_self(value)}
            found, path = type("Solution", (), methods), ["Solution", *path]
        for name in path[1:-1]:
            found = getattr(found, name)
        function: Callable[..., object] = getattr(found(), path[-1]) if path[1:] else found
        return function

    def lack_behind(self, error: BaseException) -> str | None:
        """What this machine lacks, if that may be the cause of an error."""
        if not isinstance(error, (AttributeError, ImportError, NameError, TypeError)):
            return None
        message = self.explain(error)
        place = "".join(f"line {frame.split(':')[1].split()[0]} " for frame in lines_of(error)[:1])
        said = message.splitlines()[0]
        for minor, signs in NEWER_FEATURES.items():
            if sys.version_info[1] < minor and any(sign in message for sign in signs):
                return f"{place}needs Python 3.{minor} or later, and this is 3.{sys.version_info[1]} ({said})"
        if self.python2 and sys.modules["python2"].may_be_our_fault(error):
            return (
                f"{place}is Python 2, which is only partly supported. It stopped with {said}. "
                "To check it, write it in Python 3"
            )
        return None

    def explain(self, error: BaseException) -> str:
        """The error, and the failed import behind it if there is one."""
        message = describe(error)
        has_lost_a_base = any(isinstance(statement, _ast.ClassDef) for statement, _ in self.failures)
        if isinstance(error, AttributeError) and has_lost_a_base:
            message += "".join(f"\n{cause}" for _, cause in self.failures)
        if isinstance(error, NameError):
            for statement, cause in self.failures:
                bound = [a.asname or a.name for a in getattr(statement, "names", [])]
                if any(name == "*" or f"'{name}'" in message for name in bound):
                    message += f"\n{cause}"
            if "'Sorted" in message or "'sortedcontainers'" in message:
                message += "\nNo module named 'sortedcontainers'"
        return message


def takes_self(value: object) -> bool:
    """Whether this is a method that was saved without its class."""
    function = getattr(value, "__wrapped__", value)
    return getattr(getattr(function, "__code__", None), "co_varnames", ())[:1] == ("self",)


def global_names(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and (symbol.is_global() or table.get_name() == "top"):
            yield symbol.get_name()
    for child in table.get_children():
        yield from global_names(child)


def supply(name: str, names: dict[str, Any]) -> None:
    if name in JUDGES_CLASSES:
        names[name] = type(name, (), {})
        return
    try:
        if name in NAMED_MODULES:
            names[name] = __import__(name)
            return
        for module in ("sortedcontainers",) if name.startswith("Sorted") else OPENED_MODULES:
            if hasattr(__import__(module), name):
                names[name] = getattr(sys.modules[module], name)
                return
    except ImportError:
        pass  # The NameError that follows says what is missing.


def lines_of(error: BaseException) -> list[str]:
    """The user's frames, innermost first."""
    frames = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == SOURCE:
            frames.append(f"  at {SOURCE}:{trace.tb_lineno} in {code.co_name}")
        trace = trace.tb_next
    return frames[::-1]


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{SOURCE}:{error.lineno}: {type(error).__name__}: {error.msg}"
    frames = list(dict.fromkeys(lines_of(error)))[:FRAMES_SHOWN]
    return "\n".join([f"{type(error).__name__}: {error}"[:500], *frames])


def spell(value: object) -> str:
    if type(value).__module__ == "numpy":
        value = getattr(value, "tolist")()  # noqa: B009
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        return f'"{value[:200]}"'
    return "null" if value is None else repr(value)[:200]


def arguments_in(case: str, kind: str) -> list[Any]:
    if ";" in case:
        return [list(map(int, part.split()[1:])) for part in case.split(";")]
    length, *row = map(int, case.split())
    if kind == "number":
        return row
    return [row] if kind == "rows" else [row if part == "row" else length for part in kind.split(",")]


def hit_fixed_depth(error: BaseException) -> bool:
    """Python 3.12 and 3.13 stop recursion that passes through C, whatever limit was set."""
    return (
        isinstance(error, RecursionError)
        and (3, 12) <= sys.version_info[:2] <= (3, 13)
        and len(list(__import__("traceback").walk_tb(error.__traceback__))) < sys.getrecursionlimit() - 50
    )


def line(word: str, text: str = "") -> str:
    return f"{word} " + text.replace("\n", "\x1f")


def tally() -> object:
    """What a rewritten solution has counted, or 0."""
    return vars(builtins).get("ptw_tally", int)()


def start(solution: Solution) -> list[str]:
    """Loads the solution, and gives the replies that come before any case."""
    solution.load()
    notes = []
    for statement, failure in solution.failures:
        reason = f"{type(failure).__name__}: {failure}"[:200]
        notes.append(f"Line {statement.lineno}, at the top level, failed and was skipped ({reason}).")
    return [*(line("note", note) for note in notes), line("ready")]


def answer(solution: Solution, path: list[str], kind: str, case: str) -> str:
    arguments = arguments_in(case, kind)
    solution.limit_recursion(arguments, kind)
    try:
        before = clock()
        value = solution.entry(path)(*arguments)
        return line("answer", f"{clock() - before}/{tally()} {spell(value)}")
    except BaseException as error:  # noqa: BLE001
        if error.args == (OUT_OF_STEPS,):
            return line("out-of-steps")
        if lack := solution.lack_behind(error):
            return line("needs", lack)
        if hit_fixed_depth(error):
            return line("too-deep", solution.explain(error) + FIXED_DEPTH)
        return line("crash", solution.explain(error))


def adopt_prelude(names: dict[str, Any]) -> None:
    vars(builtins).update({name: names[name] for name in names if name.startswith(("ptw_", "Ptw"))})
