"""A large book."""

import subprocess
import sys

from bench.figures import measure_command


def test_five_thousand_puzzles_with_solutions(figure, tmp_path):
    source, hashigane = tmp_path / "puzzles.jsonl", [sys.executable, "-m", "hashigane_app"]
    order = [
        "generate",
        "hashi",
        "--size",
        "11x11",
        "--grade",
        "easy",
        "--count",
        "5000",
        "--seed",
        "1",
    ]
    source.write_bytes(subprocess.check_output([*hashigane, *order]))
    run = measure_command([*hashigane, "print", source, "-o", tmp_path / "a.pdf", "--solutions"])
    figure("print --solutions of 5,000 11×11 Hashi", run.seconds, "s")
    figure("print --solutions of 5,000 11×11 Hashi: memory", run.megabytes, "MB")
