"""The search's signature: its verdict, nodes and conflicts on a frozen set of puzzles.

A test compares it with the stored one, so no change to the search goes unnoticed. After a change
that is meant, store the new signature with `python -m bench.signature`.
"""

import json
from pathlib import Path

from hashigane import read, solve_many

PUZZLES = Path(__file__).with_name("signature-puzzles.jsonl")
STORED = Path(__file__).with_name("signature.json")


def current(jobs=1):
    puzzles = list(read(PUZZLES))
    results = solve_many(puzzles, jobs=jobs, timeout=None)
    return {
        puzzle.id: [str(result.verdict), result.nodes, result.conflicts]
        for puzzle, result in zip(puzzles, results, strict=True)
    }


def stored():
    return json.loads(STORED.read_text())


def main():
    before, after = stored(), current()
    for name in before.keys() & after.keys():
        if before[name][0] != after[name][0]:
            raise SystemExit(
                f"{name} was {before[name][0]} and is now {after[name][0]}: not stored"
            )
    lines = (f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in after.items())
    STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    for column, name in ((1, "nodes"), (2, "conflicts")):
        old, new = (sum(entry[column] for entry in each.values()) for each in (before, after))
        print(f"{name}: {old:,} before, {new:,} now")


if __name__ == "__main__":
    main()
