"""Holds `pencilmark scan` to a folder of labelled pictures, and prints the figures by set."""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

ALL, UNSEEN = "All Sudokus", "Sudokus not trained on"

# Model-labelled corrections of two public labels: the row, the column, and what the picture shows.
CORRECTIONS = {"open/hale-8.jpg": (7, 1, 0), "open/print-124.jpg": (9, 5, 4)}


def flat(rows: list[list[int]]) -> list[int]:
    return [number for row in rows for number in row]


def marks(label: dict[str, Any], reply: dict[str, Any]) -> Counter[str]:
    """What one picture adds to the figures."""
    puzzle = reply.get("puzzle", {})
    if "clues" in puzzle:
        puzzle.setdefault("givens", [[0] * puzzle["size"]] * puzzle["size"])
    printed = ("kind", "givens", "clues", "grid")
    is_right = all(puzzle.get(key) == label[key] for key in printed if key in label)
    pairs = zip(flat(label.get("entries", [])), flat(reply.get("entries", [])), strict=False)
    return Counter(
        pictures=1,
        right=is_right,
        silent=not is_right and reply["status"] == "unique" and not reply["doubtful"],
        entries=sum(map(bool, flat(label.get("entries", [])))),
        entries_right=sum(entry == read for entry, read in pairs if entry),
        doubtful=len(reply.get("doubtful", [])),
    )


def main(command: str, folder: Path) -> None:
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    files = [str(folder / label["file"]) for label in labels]
    output = subprocess.run(
        [command, "scan", *files, "--to", "json"], stdout=subprocess.PIPE
    ).stdout
    sets: defaultdict[str, Counter[str]] = defaultdict(Counter)
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for label, line in zip(labels, output.splitlines(), strict=True):
        if label["file"] in CORRECTIONS:
            row, column, digit = CORRECTIONS[label["file"]]
            label["givens"][row - 1][column - 1] = digit
        picture = marks(label, json.loads(line))
        sets[label["set"]] += picture
        if label["kind"] == "sudoku":
            totals[ALL] += picture
            totals[UNSEEN] += Counter() if label["train"] else picture
        if not picture["right"]:
            print("misread in silence:" if picture["silent"] else "misread:", label["file"])

    print(
        "| Set | Every given right | Entries right | Doubtful cells a picture |\n|---|---|---|---|"
    )
    for name, it in [*sorted(sets.items()), *totals.items()]:
        entries = f"{it['entries_right']:,} of {it['entries']:,}" if it["entries"] else ""
        doubtful = it["doubtful"] / it["pictures"]
        print(f"| {name} | {it['right']} of {it['pictures']} | {entries} | {doubtful:.1f} |")

    whole = sum(sets.values(), Counter[str]())
    assert totals[ALL]["right"] >= 0.97 * totals[ALL]["pictures"] > 0
    assert totals[UNSEEN]["right"] >= 0.93 * totals[UNSEEN]["pictures"] > 0
    assert whole["entries_right"] >= 0.97 * whole["entries"] > 0
    assert whole["silent"] == 0


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
