"""Small puzzles, and ways to read a booklet back."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

HASHI = {"genre": "hashi", "grid": [[3, 0, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0]]}
SASHIKAZUNE = {"genre": "sashikazune", "grid": [[1, 0, 0], [0, 0, 0]]}
AMBIGUOUS = {"genre": "sashikazune", "grid": [[0, 0, 0], [0, 0, 0]]}
IMPOSSIBLE = {"genre": "hashi", "grid": [[1, 0, 2]]}
SVG = "{http://www.w3.org/2000/svg}"


def lines_of(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def poppler(*command):
    if sys.platform == "win32":
        pytest.skip("posix only: Poppler reads the PDF back")
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert finished.stderr == ""
    return finished.stdout


def page_texts(path):
    if path.suffix == ".pdf":
        return poppler("pdftotext", "-raw", path, "-").split("\f")[:-1]
    return ["\n".join(page.itertext()) for page in svg_pages(path)]


def svg_pages(path):
    return ElementTree.parse(path).findall(f"{SVG}g")
