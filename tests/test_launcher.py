"""`run` and `run.cmd`, in a clone whose pip, build and game only say that they were called."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
IS_WINDOWS = sys.platform == "win32"
SAY = "import sys; print({!r}, *sys.argv[1:], file=sys.stderr)\n"
FILES = {
    "pyproject.toml": '[build-system]\nrequires = ["Cython"]\n',
    "setup.py": "open('builds', 'a').write('+')\nassert open('engine/a.h').read() != 'broken'\n",
    "engine/a.pyx": "",
    "engine/a.h": "",
    "stand-ins/pip.py": SAY.format("pip"),
    "stand-ins/pytest.py": SAY.format("pytest"),
    "stand-ins/cl.bat": "",
    "stand-ins/hashigane_app/__init__.py": "",
    "stand-ins/hashigane_app/__main__.py": (
        "import sys\nfrom .cli.main import main\nsys.exit(main(sys.argv[1:]))\n"
    ),
    "stand-ins/hashigane_app/cli/main.py": (
        "import json, sys\n"
        "def main(arguments):\n"
        "    print(json.dumps([arguments, sys.stdin.read()]))\n"
        "    return 1\n"
    ),
}


class Clone:
    def __init__(self, folder):
        self.folder = folder
        for name, text in FILES.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        for name in "run", "run.cmd", "run.py":
            shutil.copy(ROOT / name, folder)

    def run(self, *arguments, **variables):
        stand_ins = str(self.folder / "stand-ins")
        own = {"PYTHON": sys.executable, "PYTHONPATH": stand_ins, "CC": sys.executable}
        own["PATH"] = os.pathsep.join([stand_ins, os.environ["PATH"]])
        return subprocess.run(
            [self.folder / ("run.cmd" if IS_WINDOWS else "run"), *arguments],
            env=os.environ | own | variables,
            input="typed",
            capture_output=True,
            text=True,
            errors="replace",
            cwd=self.folder.parent,
        )

    def change(self, name, text=""):
        (self.folder / name).write_text(text)
        built = self.folder / "build" / "stamp"
        os.utime(self.folder / name, ns=(0, built.stat().st_mtime_ns + 1000))

    @property
    def builds(self):
        return len((self.folder / "builds").read_text())


@pytest.fixture
def fresh(tmp_path):
    return Clone(tmp_path / "José's games")


@pytest.fixture
def clone(fresh):
    command = [sys.executable, "-m", "venv", "--without-pip", fresh.folder / ".venv"]
    subprocess.run(command, check=True)
    return fresh


def test_it_sets_up_once_and_passes_everything_through(clone):
    arguments = ["validate", "a b.txt", "-", "--json"]
    first, second = clone.run(*arguments), clone.run(*arguments)
    for run in first, second:
        assert (run.returncode, json.loads(run.stdout)) == (1, [arguments, "typed"]), run.stderr
    assert "--editable .[print]" in first.stderr
    assert (second.stderr, clone.builds) == ("", 1)

    suite = clone.run("test", "-q").stderr
    assert "--editable .[test]" in suite
    assert "pytest -n auto -q" in suite
    assert clone.run("test", "engine").stderr.strip() == "pytest engine"


def test_a_changed_header_rebuilds_and_a_failed_build_is_tried_again(clone):
    assert clone.run("setup").returncode == 0
    kept, stale = (clone.folder / "engine" / name for name in ("a.cp311.pyd", "moved.cpython.so"))
    for module in kept, stale:
        module.touch()
    clone.change("engine/a.h", "broken")
    for builds in 2, 3:
        failed = clone.run("setup")
        assert (failed.returncode, clone.builds) == (2, builds)
        assert "AssertionError" in failed.stderr
    assert (kept.exists(), stale.exists()) == (True, False)


def test_without_a_compiler_it_says_what_to_install_before_it_fetches_anything(fresh):
    nowhere = str(fresh.folder / "nowhere")
    variables = {"CC": nowhere, "PROGRAMFILES(X86)": nowhere}
    if IS_WINDOWS:
        variables["PATH"] = os.environ.get("WINEPATH", nowhere)
    run = fresh.run("doctor", **variables)
    advice = {"win32": "Microsoft.VisualStudio.Workload.VCTools", "darwin": "xcode-select"}
    assert (run.returncode, run.stdout) == (2, "")
    assert advice.get(sys.platform, "apt install") in run.stderr
    assert not (fresh.folder / ".venv").exists()


def test_without_python_it_says_what_to_install(fresh):
    run = fresh.run("doctor", PYTHON=str(fresh.folder / "nowhere"))
    assert (run.returncode, run.stdout) == (2, "")
    assert "Python 3.11 or later was not found" in run.stderr


def test_line_ends_suit_each_shell():
    batch = (ROOT / "run.cmd").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    assert b"\r" not in (ROOT / "run").read_bytes()
