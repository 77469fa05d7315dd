"""Cells that are cut from the labelled pictures that may be trained on."""

import json
import subprocess
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from cells import EMPTY, MARGIN, MARKS, SIDE, UNKNOWN, Label
from numpy.typing import NDArray

COPIES = 5
"""Each cell is cut this many times, a little askew."""


def _is_held_back(picture: dict[str, Any]) -> bool:
    """One puzzle in eight, with all its pictures."""
    return zlib.crc32(str(picture["givens"]).encode()) % 8 == 0


def _label(picture: dict[str, Any], row: int, column: int) -> Label:
    given = picture["givens"][row][column]
    entry = picture["entries"][row][column] if "entries" in picture else 0
    if given or entry:
        return Label(given or entry, tens=0, by_hand=int(not given), upright=1)
    return Label(MARKS if [row + 1, column + 1] in picture.get("marks", []) else EMPTY)


def _crossings(command: str, file: Path, picture: dict[str, Any]) -> NDArray[np.float32] | None:
    """Where the command finds the grid, if it reads most givens as they are labelled."""
    reply = json.loads(
        subprocess.run([command, "scan", file, "--to", "json"], capture_output=True).stdout
    )
    read, labelled = (
        np.array(reply.get("puzzle", {}).get("givens", [])),
        np.array(picture["givens"]),
    )
    if read.shape != labelled.shape or (read == labelled)[labelled > 0].mean() < 0.6:
        return None
    return np.array(reply["crossings"], np.float32)


def cut(corpus: Path, command: str, held_back: bool) -> Iterator[tuple[NDArray[np.uint8], Label]]:
    random = np.random.default_rng(0)
    square = (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) + MARGIN) * 2 * SIDE / (1 + 2 * MARGIN)
    for picture in map(json.loads, (corpus / "labels.jsonl").read_text().splitlines()):
        if not picture["train"] or _is_held_back(picture) != held_back:
            continue
        file = corpus / picture["file"]
        if (crossings := _crossings(command, file, picture)) is None:
            print("left out:", file.name)
            continue
        grey = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)
        for row, column in np.ndindex(9, 9):
            label = _label(picture, row, column)
            corners = crossings[
                [row, row, row + 1, row + 1], [column, column + 1, column + 1, column]
            ]
            for copy in range(1 if held_back else 2 if label.upright == UNKNOWN else COPIES):
                askew = random.normal(0, 1.8, (4, 2)) + random.normal(0, 1.8, 2) if copy else 0
                target = (square + askew).astype(np.float32)
                view = cv2.getPerspectiveTransform(corners - 0.5, target - 0.5)
                size = (2 * SIDE, 2 * SIDE)
                large = cv2.warpPerspective(grey, view, size, borderMode=cv2.BORDER_REPLICATE)
                yield cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA), label
