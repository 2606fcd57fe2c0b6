"""The command, as installed from the wheel."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
import time
from importlib import metadata
from pathlib import Path

import pytest

PTW = Path(sysconfig.get_path("scripts")) / "ptw"
needs_unix = pytest.mark.skipif(os.name != "posix", reason="check and signals need Unix")


def ptw(*arguments, cwd=None):
    return subprocess.run([PTW, *arguments], capture_output=True, text=True, cwd=cwd, check=False)


def test_it_solves_and_refuses():
    assert json.loads(ptw("solve", "--json", "1", "5", "2").stdout)["margin"] == -2
    assert ptw("solve", "1", "5.5").returncode == 2


def test_it_has_the_version_of_the_wheel():
    assert ptw("--version").stdout.split() == ["ptw", metadata.version("predict-the-winner")]


def test_the_default_starter_does_not_hide_the_module(tmp_path):
    assert ptw("start", cwd=tmp_path).returncode == 0
    script = [sys.executable, "-c", "from predict_the_winner import solve"]
    assert subprocess.run(script, cwd=tmp_path, check=False).returncode == 0


@needs_unix
def test_it_goes_from_a_starter_to_a_pass(tmp_path):
    assert ptw("start", "mine.py", cwd=tmp_path).returncode == 0
    assert ptw("check", "mine.py", cwd=tmp_path).returncode == 1
    (tmp_path / "mine.py").write_text(ptw("explain", "--code", "python").stdout)
    assert ptw("check", "mine.py", cwd=tmp_path).returncode == 0


@needs_unix
def test_ctrl_c_ends_a_check_and_its_solution(tmp_path):
    started = tmp_path / "pid"
    (tmp_path / "endless.py").write_text(
        "import os\n"
        "def predictTheWinner(nums):\n"
        f"    open({str(started)!r}, 'w').write(str(os.getpid()))\n"
        "    while True: pass\n"
    )
    with subprocess.Popen([PTW, "check", "--time-limit", "600", tmp_path / "endless.py"]) as check:
        while not (started.exists() and started.read_text()):
            assert check.poll() is None
            time.sleep(0.05)
        check.send_signal(signal.SIGINT)
        assert check.wait(timeout=60) in (-signal.SIGINT, 128 + signal.SIGINT)
    state = ["ps", "-o", "stat=", "-p", started.read_text()]
    assert subprocess.run(state, capture_output=True, check=False).stdout.strip()[:1] in (b"", b"Z")
