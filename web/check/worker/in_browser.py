"""Runs the command's harness in Pyodide, where one interpreter serves every check."""

from __future__ import annotations

import builtins
import json
import sys
import threading
import time
from typing import Any

import deep
import harness

STREAMS = (sys.stdin, sys.stdout, sys.stderr)


class Solution(harness.Solution):
    def explain(self, error: BaseException) -> str:
        """Also frees the traceback a frame at a time, since Python would do that by recursion."""
        message = super().explain(error)
        traces = [error.__traceback__]
        error.__traceback__ = None
        while traces[-1]:
            traces.append(traces[-1].tb_next)
        while traces:
            if trace := traces.pop():
                trace.tb_next = None
        return message


class Instance:
    """A solution with a state of its own, as it would have in a process."""

    latest: Instance | None = None
    # Seconds that the latest call has slept.
    asleep = 0.0

    def __init__(self, program: str) -> None:
        self.program = json.loads(program)
        self.prelude: dict[str, Any] = {}

    def start(self) -> str:
        restore_interpreter()
        program = self.program
        try:
            self.solution = Solution(program["text"], program["is_python2"], program["depth"])
        except (SyntaxError, ValueError) as error:
            return harness.line("unbuilt", harness.describe(error))
        if program["prelude"] is not None:
            exec(compile(program["prelude"], "ptw_prelude.py", "exec"), self.prelude)  # noqa: S102
        self.take_over()
        return "\n".join(harness.start(self.solution))

    def answer(self, case: str, edit: int) -> str:
        if self.prelude:
            self.take_over()
            self.prelude["ptw_begin"](edit)
        Instance.asleep = 0.0
        return harness.answer(self.solution, self.program["path"], self.program["arguments"], case)

    def take_over(self) -> None:
        """Preludes share the builtins, so each puts its names back before its turn."""
        if Instance.latest is not self:
            harness.adopt_prelude(self.prelude)
            Instance.latest = self

    def end(self) -> None:
        """Frees its caches at once, which would otherwise wait for the collector of cycles."""
        if hasattr(self, "solution"):
            self.solution.names.clear()


def restore_interpreter() -> None:
    """Undoes what an earlier solution may have changed."""
    vars(builtins).update(BUILTINS)
    deep.set_limit(RECURSION_LIMIT)
    sys.stdin, sys.stdout, sys.stderr = STREAMS


def listen(is_heard: bool) -> None:
    """Prints are slow to leave the interpreter, so they do so line by line only while heard."""
    for stream in STREAMS[1:]:
        stream.reconfigure(line_buffering=is_heard)  # type: ignore[union-attr]


def sleep(seconds: float) -> None:
    """Unlike Pyodide's, this can be interrupted."""
    start = time.monotonic()
    try:
        while time.monotonic() < start + seconds:
            pass
    finally:
        Instance.asleep += time.monotonic() - start


BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
vars(time)["sleep"] = sleep
# There are no threads. Solutions start one only for its deep stack, and then wait for it.
vars(threading)["stack_size"] = lambda size=0: 0
setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010
