"""The manual's examples, run as written, and its links.

A page's `console` and `pycon` blocks run in order in one empty folder. `...` stands for any text.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LENIENCE = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(kind, text) for kind, text in blocks if kind in ("console", "pycon")]


def run_console(text):
    if sys.platform == "win32":
        pytest.skip("posix only: the page has examples for bash")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    transcript = COMMAND.findall(text)
    assert transcript, f"no command in:\n{text}"
    for command, expected in transcript:
        shown = subprocess.run(
            ["bash", "-c", command],
            env=os.environ | {"PATH": path, "PYTHONUTF8": "1", "COLUMNS": "100"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        matches = doctest.OutputChecker().check_output(expected, shown, LENIENCE)
        assert matches, f"$ {command}\n{shown}\nThe page says:\n{expected}"


def run_python(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
    outcome = doctest.DocTestRunner(optionflags=LENIENCE).run(test, clear_globs=False)
    assert outcome.attempted
    assert not outcome.failed
    names.update(test.globs)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_give_the_output_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ".data"))
    names = {}
    for kind, text in examples(page):
        if kind == "console":
            run_console(text)
        else:
            run_python(text, names, page)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = prose(PAGES[0])
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
