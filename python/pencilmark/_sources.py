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


def is_table(puzzles: object) -> bool:
    """An Arrow table, a data frame, or a stream of record batches."""
    return hasattr(puzzles, "columns") or hasattr(puzzles, "read_next_batch")


def to_table(puzzles: Any) -> Any:
    import pyarrow as pa

    return pa.table(puzzles)


def column_of(table: Any, name: str) -> Any:
    if name not in table.column_names:
        raise ValueError(f"no column {name!r}: there are {', '.join(table.column_names)}")
    return table[name]


def puzzles_in(table: Any, name: str, no_other_rules: bool) -> Any:
    """The column of puzzles, unless they would lose constraints that stand beside them."""
    if "constraints" in table.column_names and not no_other_rules:
        listed = table["constraints"].drop_null()
        if any(each.as_py() not in ([], "", "[]") for each in listed):
            raise ValueError(
                f"the column 'constraints' is not read: put each whole record in {name!r}, "
                "or use no_other_rules=True if that holds all the rules"
            )
    return column_of(table, name)


def field_of(puzzles: Any, name: str, no_other_rules: bool) -> Any:
    """That field of an Arrow column of structs. Any other column is itself the puzzles."""
    import pyarrow as pa

    column = _chunked(puzzles)
    if not pa.types.is_struct(column.type):
        return column
    return puzzles_in(pa.Table.from_struct_array(column), name, no_other_rules)


def from_any(puzzles: Any) -> Boards | Texts:
    if is_table(puzzles):
        raise TypeError("expected one column, not a table")
    if is_arrow(puzzles):
        return _from_arrow(_chunked(puzzles))
    return _from_numpy(puzzles) if isinstance(puzzles, np.ndarray) else _from_objects(puzzles)


def _from_numpy(puzzles: NDArray[Any]) -> Boards | Texts:
    if puzzles.dtype.kind in "iu" and puzzles.ndim in (2, 3):
        puzzles = np.ma.filled(puzzles, 0)
        if puzzles.dtype.kind == "u" and puzzles.itemsize == 8:
            # As a signed number, 2**64 - 1 would be -1, which is read as a blank.
            puzzles = np.minimum(puzzles, np.uint64(2**63 - 1))
        # A narrower type could wrap a number that is out of range round to a digit.
        cell = np.uint8 if puzzles.dtype == np.uint8 else np.int64
        boards: NDArray[Any] = np.ascontiguousarray(puzzles, cell)
        return boards[:, None, :] if boards.ndim == 2 else boards
    if puzzles.dtype.kind not in "SUOT" or puzzles.ndim != 1:
        raise TypeError(
            "expected integers of shape (puzzles, cells) or (puzzles, rows, columns), or one "
            f"string for each puzzle, not {puzzles.dtype} of shape {puzzles.shape}"
        )
    if np.ma.is_masked(puzzles):
        return _from_objects(puzzles.tolist())
    if puzzles.dtype.kind in "SU":
        unit = np.dtype(np.uint8 if puzzles.dtype.kind == "S" else np.uint32)
        characters = np.ascontiguousarray(puzzles).view(unit)
        if unit == np.uint8 or characters.max(initial=0) < 128:
            starts = np.arange(len(puzzles) + 1, dtype=np.int64)
            starts *= puzzles.itemsize // unit.itemsize
            return [(starts, characters.astype(np.uint8, copy=False))]
    return _from_objects(puzzles)


def _from_objects(puzzles: Iterable[Any]) -> Texts:
    if isinstance(puzzles, str | bytes | os.PathLike | Mapping):
        raise TypeError("expected an array or a list of puzzles: `read` makes one from a file")
    texts = [b"" if puzzle is None else encoded(puzzle) for puzzle in puzzles]
    starts = np.cumsum([0, *map(len, texts)], dtype=np.int64)
    return [(starts, np.frombuffer(b"".join(texts), np.uint8))]


def _chunked(column: Any) -> Any:
    import pyarrow as pa

    return pa.chunked_array(column if hasattr(column, "__arrow_c_stream__") else [pa.array(column)])


def _from_arrow(column: Any) -> Boards | Texts:
    import pyarrow as pa
    import pyarrow.compute as pc

    if not column.num_chunks:
        column = pa.chunked_array([pa.nulls(0, column.type)])
    if pa.types.is_dictionary(column.type):
        return _from_arrow(pa.chunked_array(map(_looked_up, column.chunks)))
    if pa.types.is_run_end_encoded(column.type):
        return _from_arrow(pc.run_end_decode(column))
    if isinstance(column.type, pa.BaseExtensionType):
        storage = pa.chunked_array(chunk.storage for chunk in column.chunks)
        is_tensor = hasattr(column.type, "shape")
        return _from_tensors(storage, column.type) if is_tensor else _from_arrow(storage)
    if pa.types.is_nested(column.type):
        return _from_lists(column.combine_chunks())
    if not _is_text(column.type):
        raise TypeError(f"expected a column of strings or of lists of integers, not {column.type}")
    texts = column.cast(pa.large_binary())
    texts = texts.fill_null(b"") if texts.null_count else texts
    return [_from_chunk(chunk) for chunk in texts.chunks if len(chunk)]


def _is_text(type_: Any) -> bool:
    import pyarrow as pa

    is_plain = not (pa.types.is_nested(type_) or isinstance(type_, pa.BaseExtensionType))
    return is_plain and any(word in str(type_) for word in ("string", "binary", "null"))


def _looked_up(coded: Any) -> Any:
    """Arrow cannot `take` from string views, which Polars uses, so texts are cast first."""
    import pyarrow as pa

    values = coded.dictionary
    return (values.cast(pa.large_binary()) if _is_text(values.type) else values).take(coded.indices)


def _from_tensors(storage: Any, type_: Any) -> Boards | Texts:
    """Tensors are stored flat. Their shape tells a board from a list of clues."""
    lists, shape = storage.combine_chunks(), tuple(type_.shape)
    cells = lists.flatten()
    if None in shape or cells.null_count:
        raise TypeError(f"expected tensors of one shape with no null cell, not {type_}")
    order = getattr(type_, "permutation", None) or range(len(shape))
    boards = cells.to_numpy(zero_copy_only=False).reshape(-1, *shape)
    boards = boards.transpose(0, *(axis + 1 for axis in order))
    if not lists.null_count:
        return _from_numpy(boards)
    present = iter(boards)
    return _from_objects(next(present) if has else None for has in lists.is_valid().to_pylist())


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
        return _from_numpy(cells.to_numpy().reshape(shape))
    return _from_objects(map(_without_nulls, lists.to_pylist()))


def _without_nulls(value: Any) -> Any:
    """Arrow gives each struct the keys of all the others, so a thermometer gets a cage's `sum`."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value] if isinstance(value, list) else value
