"""The engine's columns as NumPy arrays or as an Arrow table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Columns(dict[str, NDArray[Any]]):
    """NumPy arrays by name, with a row for each puzzle. `columns.status` is `columns["status"]`."""

    def __getattr__(self, name: str) -> NDArray[Any]:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"no column {name!r}: there are {', '.join(self)}") from None


class Column(NamedTuple):
    """As the engine gives it: see `column.rs`."""

    name: str
    holds: str
    values: NDArray[Any]
    lengths: NDArray[np.uint32] | None
    words: list[str]
    width: int

    def to_numpy(self, as_bytes: bool) -> NDArray[Any]:
        if self.lengths is None:
            is_coded = self.holds == "words"
            return np.array(self.words, str).take(self.values) if is_coded else self.values
        if self.holds == "texts":
            return _objects(self.values, self.lengths)
        cells = _padded(self.values, self.lengths)
        if self.holds == "numbers":
            return cells.reshape(len(cells), cells.shape[1] // max(self.width, 1), self.width)
        if not cells.size:
            return np.zeros(len(cells), "S1" if as_bytes else "U1")
        if as_bytes:
            return cells.view(f"S{cells.shape[1]}").ravel()
        return cells.astype(np.uint32).view(f"U{cells.shape[1]}").ravel()

    def to_arrow(self) -> Any:
        import pyarrow as pa

        if self.lengths is not None:
            return _arrow_strings(self.values, self.lengths)
        if self.holds == "words":
            return pa.array([word or None for word in self.words], pa.string()).take(self.values)
        # With `from_pandas`, NaN is null.
        missing = self.values < 0 if self.holds == "counts" else None
        return pa.array(self.values, mask=missing, from_pandas=True)


def to_numpy(table: Iterable[Any], as_bytes: bool = False) -> Columns:
    return Columns({column[0]: Column(*column).to_numpy(as_bytes) for column in table})


def to_arrow(table: Iterable[Any]) -> Any:
    import pyarrow as pa

    return pa.table({column[0]: Column(*column).to_arrow() for column in table})


def _padded(values: NDArray[Any], lengths: NDArray[np.uint32]) -> NDArray[Any]:
    """One row for each run, filled up with zeros."""
    count, longest = len(lengths), int(lengths.max(initial=0))
    if len(values) == count * longest:
        return values.reshape(count, longest)
    rows, is_full = np.zeros((count, longest), values.dtype), lengths == longest
    if len(values) == int(is_full.sum()) * longest:
        rows[is_full] = values.reshape(-1, longest)
    else:
        rows[np.arange(longest) < lengths[:, None]] = values
    return rows


def _objects(values: NDArray[Any], lengths: NDArray[np.uint32]) -> NDArray[Any]:
    texts, start = np.empty(len(lengths), object), 0
    for row in np.flatnonzero(lengths):
        end = start + int(lengths[row])
        texts[row], start = values[start:end].tobytes().decode(), end
    return texts


def _arrow_strings(values: NDArray[Any], lengths: NDArray[np.uint32]) -> Any:
    import pyarrow as pa

    offsets = np.zeros(len(lengths) + 1, np.int64)
    if len(values):
        np.cumsum(lengths, dtype=np.int64, out=offsets[1:])
    is_valid = np.packbits(lengths > 0, bitorder="little")
    buffers = [pa.py_buffer(part) for part in (is_valid, offsets, values)]
    return pa.Array.from_buffers(pa.large_string(), len(lengths), buffers)
