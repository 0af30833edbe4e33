"""What AppKit would send, replayed through pyglet's Cocoa code to the real game. It is no Mac."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

import hashigane_app
from hashigane_app.store import read_progress

pytestmark = pytest.mark.linux("it draws through EGL")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mac")


@pytest.fixture(scope="module")
def seen(folder):
    command = [sys.executable, "-m", "tests.app.gui.cocoa.replay", folder]
    done = subprocess.run(command, cwd=Path(__file__).parents[4], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return {key: v for line in done.stdout.splitlines() for key, v in json.loads(line).items()}


def test_the_window_opens_at_its_full_size_on_a_retina_screen(seen):
    assert seen["window"] == [1100, 760]


def test_appkit_runs_the_loop_and_its_timer_does_not_spin(seen):
    assert 1 / 250 < seen["timer"] <= 1 / 60


def test_a_key_that_never_comes_up_acts_once(seen):
    assert seen["walls after each Cmd+Z"] == [4, 3, 2]
    assert seen["steps of an arrow let go under Cmd"] == 1


def test_a_key_that_pyglet_cannot_name_counts_by_its_place(seen):
    assert seen["walls after é and ö, я and Cmd+н"] == [2, 1, 2]


def test_the_wheel_zooms_in_when_it_is_turned_up(seen):
    assert seen["wheel up"][2] > seen["at first"][2]


def test_two_fingers_pan_and_with_cmd_zoom(seen):
    x, y, cell = seen["wheel up"]
    assert seen["two fingers"] == pytest.approx([x + 12, y - 20, cell], abs=1)
    assert seen["two fingers and Cmd"][2] < cell


def test_ctrl_cmd_f_fills_the_screen_and_prompts_say_cmd(seen):
    assert seen["full screen"] == [False, True, False]
    assert seen["prompts"] == ["Cmd+V", "Ctrl+Cmd+F"]


def test_a_dualsense_on_usb_is_known(seen):
    assert seen["pads"] == [["PS5 Controller", True]]
    assert (seen["pressed"], seen["pads left"]) == (["a", "dpad-right"], 0)


def test_cmd_q_saves_the_clock(seen, folder):
    ((_, attempt),) = read_progress(folder)
    assert attempt.seconds >= seen["clock"] > 0


def test_no_prompt_spells_out_ctrl():
    spelled = [
        f"{path.name}:{node.lineno}"
        for path in Path(hashigane_app.__file__).parent.rglob("*.py")
        if "Ctrl+" in (source := path.read_text(encoding="utf-8"))
        for parent in ast.walk(ast.parse(source))
        if not isinstance(parent, ast.Expr)  # a docstring
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.Constant) and "Ctrl+" in str(node.value)
    ]
    assert not spelled, "use hashigane_app.system.SHORTCUT_KEY"
