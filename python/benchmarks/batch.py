"""Times `solve_batch` beside the command, on a million one-line 9x9 Sudokus.

usage: batch.py COMMAND LIST...

Each list is repeated to a million lines. All use every core, and each figure is the best of the
runs, which take turns. The command reads a cached file, and its output is thrown away.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyarrow as pa

import pencilmark

PUZZLES, RUNS = 1_000_000, 3


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(command: str, source: Path, file: Path) -> None:
    lines = np.resize(np.array(source.read_bytes().split(), "S81"), PUZZLES)
    file.write_bytes(b"\n".join(lines.tolist()) + b"\n")
    grids = (np.maximum(lines.view(np.uint8), ord("0")) - ord("0")).reshape(-1, 9, 9)
    column = pa.chunked_array(pa.array(lines).cast(pa.string()))
    quiet = subprocess.DEVNULL
    ways: dict[str, Callable[[], object]] = {
        "command": lambda: subprocess.check_call(
            [command, "solve", file], stdout=quiet, stderr=quiet
        ),
        "numpy": lambda: pencilmark.solve_batch(grids),
        "arrow": lambda: pencilmark.solve_batch(column),
    }
    best = np.min([[seconds(work) for work in ways.values()] for _ in range(RUNS)], axis=0)
    for name, taken in zip(ways, best, strict=True):
        print(f"{source.name:20} {name:8} {taken:7.3f} s {best[0] / taken:6.0%} as fast")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:]:
            compare(sys.argv[1], Path(name), Path(folder, "million.txt"))
