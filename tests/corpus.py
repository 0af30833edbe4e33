"""The optional corpus of outside puzzles with known answers."""

import json
from pathlib import Path

import pytest

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"

# The name of each set's answers, and where its puzzles are.
SETS = {
    "hashi-janko": "hashi/janko.txt",
    "hashi-tatham": "hashi/tatham.txt",
    "hashi-coelho": "hashi/coelho",
    "hashi-mistyped": "hashi/mistyped.jsonl",
    "sashikazune-published": "sashikazune/published.jsonl",
    "sashikazune-minimal": "sashikazune/minimal.jsonl",
    "sashikazune-mistyped": "sashikazune/mistyped.jsonl",
}

needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason="the optional corpus is not at ../shared/corpus"
)


def puzzles(name):
    import hashigane

    return list(hashigane.read(CORPUS / SETS[name]))


def answers(name):
    lines = (CORPUS / "answers" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]
