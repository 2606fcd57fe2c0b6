"""Runs a Python solution in a process for `ptw check`; src/diagnose/protocol.rs has the protocol."""

from __future__ import annotations

import builtins
import os
import sys

from harness import (
    FIXED_DEPTH,
    SOURCE,
    Solution,
    adopt_prelude,
    answer,
    describe,
    hit_fixed_depth,
    line,
    start,
    tally,
)

SCRATCH = sys.path[0]
STACK_BYTES = 512 << 20


def serve(python2: bool, depth: int, kind: str, path: list[str]) -> None:
    with open(3, encoding="ascii") as cases, open(4, "wb", buffering=0) as replies:

        def reply(*lines: str) -> None:
            replies.write(("\n".join(lines) + "\n").encode(errors="replace"))

        try:
            solution = read_solution(python2, depth)
        except (SyntaxError, ValueError) as error:
            return reply(line("unbuilt", describe(error)))
        reply(*start(solution))
        for case in cases:
            if case[0] == "@":
                vars(builtins)["ptw_begin"](int(case[1:]))
            else:
                reply(answer(solution, path, kind, case))
        return None


def read_solution(python2: bool, depth: int) -> Solution:
    import older

    with open(SOURCE, encoding="utf-8") as file:
        solution = Solution(file.read(), python2, depth)
    older.supply_functions(solution.text)
    # Otherwise the user's imports could find our own modules.
    sys.path[:] = [folder for folder in sys.path if folder != SCRATCH]
    return solution


def run_program(python2: bool, depth: int) -> None:
    """Runs a whole program, which reads standard input."""
    solution = read_solution(python2, depth)
    code = compile(solution.tree, SOURCE, "exec", dont_inherit=True)
    if "PTW_REPEAT" in os.environ:
        fork_for_each_run()
    if hasattr(builtins, "ptw_tally"):
        __import__("atexit").register(lambda: print(f"\nptw-tally {tally()}", file=sys.__stderr__))
    solution.names["__name__"] = "__main__"
    sys.modules["__main__"] = solution.module
    try:
        exec(code, solution.names)  # noqa: S102
    except Exception as error:  # noqa: BLE001
        if lack := solution.lack_behind(error):
            sys.exit(line("needs", lack))
        sys.exit(describe(error) + (f"{FIXED_DEPTH}\ntoo-deep" if hit_fixed_depth(error) else ""))


def fork_for_each_run() -> None:
    """Returns only in a child, which then runs the program and exits as a new process would."""
    # A child's collector then leaves alone the pages that it shares with us.
    __import__("gc").freeze()
    with open(3, encoding="ascii") as requests, open(4, "wb", buffering=0) as replies:
        for switch in requests:
            child = os.fork()
            if child == 0:
                if hasattr(builtins, "ptw_begin"):
                    vars(builtins)["ptw_begin"](int(switch))
                return
            _, status, usage = os.wait4(child, 0)
            replies.write(b"%d %d\n" % (status, (usage.ru_utime + usage.ru_stime) * 1e9))
    sys.exit()


def check_syntax(python2: bool, depth: int) -> None:
    try:
        read_solution(python2, depth)
    except (SyntaxError, ValueError) as error:
        sys.exit(describe(error))


def main() -> None:
    # A rewritten solution has support code. A whole program gets its one switch here.
    if "PTW_SWITCH" in os.environ:
        adopt_prelude(vars(__import__("ptw_prelude")))
        vars(builtins)["ptw_begin"](int(os.environ["PTW_SWITCH"]))
    mode, version, depth, folder, *call = sys.argv[1:]
    del sys.argv[1:]
    sys.path.append(folder)
    sys.setrecursionlimit(int(depth))
    python2 = version == "2"
    if mode == "syntax":
        check_syntax(python2, int(depth))
    elif mode == "program":
        run_program(python2, int(depth))
    else:
        import threading

        threading.stack_size(STACK_BYTES)
        thread = threading.Thread(target=serve, args=(python2, int(depth), call[0], call[1:]))
        thread.start()
        thread.join()


if __name__ == "__main__":
    main()
