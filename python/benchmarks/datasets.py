"""What a row of a data set costs: in one process, and as a Ray job on one core.

usage: datasets.py [ROWS]

The puzzles are 9x9 Sudokus with no aim. The cluster is started and warmed before the clock is.
"""

import logging
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import pencilmark
import pencilmark.ray

COLUMNS: dict[str, dict[str, Any]] = {
    "solution": {"rate": False},
    "rating": {"rate": True},
    "steps": {"steps": True},
}


def measure(name: str, rows: int, output: Path) -> None:
    order = {"count": rows, "seed": 1, "threads": 1, **COLUMNS[name]}
    start = time.perf_counter()
    pencilmark.generate_batch("sudoku", to="arrow", **order)
    middle = time.perf_counter()
    pencilmark.ray.generate("sudoku", output, **order)
    alone, on_ray = (middle - start) * 1e6 / rows, (time.perf_counter() - middle) * 1e6 / rows
    size = sum(path.stat().st_size for path in output.iterdir()) / rows
    print(f"{name:9} {rows:7} rows {alone:7.0f} us alone {on_ray:7.0f} us on Ray {size:6.0f} bytes")


if __name__ == "__main__":
    rows = int(sys.argv[1]) if sys.argv[1:] else 10_000
    logging.disable(logging.WARNING)
    pencilmark.ray.start_local(num_cpus=1)
    with tempfile.TemporaryDirectory() as folder:
        pencilmark.ray.generate("sudoku", Path(folder, "warm"), count=1, seed=1)
        for name, share in zip(COLUMNS, (10, 1, 0.2), strict=True):
            measure(name, int(rows * share), Path(folder, name))
