"""A cell as the network sees it, and what the network is to say of it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.floating[Any]]

SIDE = 32
"""A patch is this many pixels wide and high."""
MARGIN = 1 / 16
"""It reaches this share of a cell past each of the cell's lines."""

SYMBOLS = "0123456789ABCDEFG"
EMPTY, MARKS = len(SYMBOLS), len(SYMBOLS) + 1
UNKNOWN = -1


@dataclass
class Label:
    """The answers, in the order of the network's outputs. Any may be UNKNOWN."""

    symbol: int = EMPTY
    tens: int = UNKNOWN
    by_hand: int = UNKNOWN
    upright: int = UNKNOWN
    variant: int = 0


CLASSES = (MARKS + 1, 3, 2, 2, 2)
"""How many values each field of a label has."""


def ink(patches: NDArray[np.uint8]) -> Image:
    """Turns a stack of grey patches into the network's input, scaled as in `scan/patch.rs`."""
    grey = patches.astype(np.float32)
    ground = np.median(grey[:, 4:28, 4:28], axis=(1, 2), keepdims=True)
    darker = ground - grey
    is_dark = (darker[:, 6:26, 6:26] ** 3).sum(axis=(1, 2), keepdims=True) >= 0
    depth = darker / np.where(is_dark, ground + 32, -160)
    middle = depth[:, 6:26, 6:26].reshape(len(depth), -1)
    strength = np.partition(middle, -12, axis=1)[:, -12, None, None].clip(min=0)
    scaled: Image = (depth / (strength + 0.08)).clip(-1.5, 1.5).astype(np.float32)
    return scaled
