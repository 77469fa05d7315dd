"""Many puzzles as the contiguous arrays that the engine reads, with no copy where they are so."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._puzzle import encoded

Boards: TypeAlias = NDArray[np.uint8 | np.int64]
# Where each of some texts starts and the last ends, and their bytes.
_Chunk: TypeAlias = tuple[NDArray[np.int64], NDArray[np.uint8]]
Texts: TypeAlias = list[_Chunk]


def is_arrow(puzzles: object) -> bool:
    return hasattr(puzzles, "__arrow_c_stream__") or hasattr(puzzles, "__arrow_c_array__")


def from_numpy(puzzles: NDArray[Any]) -> Boards | Texts:
    if puzzles.dtype.kind in "iu" and puzzles.ndim in (2, 3):
        # Only 64 bits are sure to keep a number that is out of range from looking like a digit.
        cell = np.uint8 if puzzles.dtype == np.uint8 else np.int64
        boards: NDArray[Any] = np.ascontiguousarray(puzzles, cell)
        return boards[:, None, :] if boards.ndim == 2 else boards
    if puzzles.dtype.kind not in "SUOT" or puzzles.ndim != 1:
        raise TypeError(
            "expected integers of shape (puzzles, cells) or (puzzles, rows, columns), or one "
            f"string for each puzzle, not {puzzles.dtype} of shape {puzzles.shape}"
        )
    if puzzles.dtype.kind in "SU":
        unit = np.dtype(np.uint8 if puzzles.dtype.kind == "S" else np.uint32)
        signs = np.ascontiguousarray(puzzles).view(unit)
        if unit == np.uint8 or signs.max(initial=0) < 128:
            starts = np.arange(len(puzzles) + 1, dtype=np.int64)
            starts *= puzzles.itemsize // unit.itemsize
            return [(starts, signs.astype(np.uint8, copy=False))]
    return from_objects(puzzles)


def from_objects(puzzles: Iterable[Any]) -> Texts:
    if isinstance(puzzles, str | bytes | os.PathLike | Mapping):
        raise TypeError("expected an array or a list of puzzles: `read` makes one from a file")
    texts = [b"" if puzzle is None else encoded(puzzle) for puzzle in puzzles]
    starts = np.cumsum([0, *map(len, texts)], dtype=np.int64)
    return [(starts, np.frombuffer(b"".join(texts), np.uint8))]


def from_arrow(column: Any) -> Boards | Texts:
    import pyarrow as pa

    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if pa.types.is_nested(column.type):
        return _from_lists(column.combine_chunks())
    if not any(word in str(column.type) for word in ("string", "binary", "null")):
        raise TypeError(f"expected a column of strings or of lists of integers, not {column.type}")
    texts = column.cast(pa.large_binary())
    texts = texts.fill_null(b"") if texts.null_count else texts
    return [_from_chunk(chunk) for chunk in texts.chunks if len(chunk)]


def _from_chunk(texts: Any) -> _Chunk:
    _, starts, data = texts.buffers()
    starts = np.frombuffer(starts, np.int64, len(texts) + 1, 8 * texts.offset)
    return starts, np.frombuffer(data or b"", np.uint8)


def _from_lists(lists: Any) -> Boards | Texts:
    """Boards of one shape are one array. Anything else is read row by row."""
    import pyarrow as pa
    import pyarrow.compute as pc

    shape, cells = [len(lists)], lists
    while hasattr(cells, "value_lengths") and not cells.null_count:
        lengths = pc.unique(cells.value_lengths())
        if len(lengths) != 1:
            break
        shape.append(lengths[0].as_py())
        cells = cells.flatten()
    if pa.types.is_integer(cells.type) and not cells.null_count:
        return from_numpy(cells.to_numpy().reshape(shape))
    return from_objects(lists.to_pylist())
