"""The verbs for many puzzles. Each runs on all cores without the GIL, and stops on Ctrl-C.

An Arrow column or table gives an Arrow table; a NumPy array or a list gives `Columns`. A row that
cannot be read has the status `invalid` and a `reason`, and costs no other row its result.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from . import _columns, _engine, _sources
from ._columns import Columns
from ._options import Options, OrderOptions, for_order, for_reading, limit_or_none

if TYPE_CHECKING:
    from typing_extensions import Unpack


class ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


class ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


Plain: TypeAlias = NDArray[Any] | Sequence[Any]
Arrow: TypeAlias = ArrowStream | ArrowArray
# From the puzzles, and whether boards are wanted as numbers, to the engine's columns.
_Verb: TypeAlias = Callable[[_sources.Boards | _sources.Texts, bool], Iterable[Any]]


@overload
def solve_batch(puzzles: Plain, *, any: bool = ..., **options: Unpack[Options]) -> Columns: ...
@overload
def solve_batch(
    puzzles: Arrow, *, any: bool = ..., column: str = ..., **options: Unpack[Options]
) -> Any: ...
def solve_batch(
    puzzles: Plain | Arrow, *, any: bool = False, column: str = "puzzle", **options: Unpack[Options]
) -> Any:
    """The columns `status`, `solution`, `other` and `reason`."""
    engine, reading = for_reading(options)
    return _run(
        lambda arrays, form: _engine.solve_batch(engine, reading, arrays, form, any),
        puzzles,
        column,
        options,
    )


@overload
def count_batch(
    puzzles: Plain, *, limit: int | None = ..., **options: Unpack[Options]
) -> Columns: ...
@overload
def count_batch(
    puzzles: Arrow, *, limit: int | None = ..., column: str = ..., **options: Unpack[Options]
) -> Any: ...
def count_batch(
    puzzles: Plain | Arrow,
    *,
    limit: int | None = 1_000_000,
    column: str = "puzzle",
    **options: Unpack[Options],
) -> Any:
    """The columns `status`, `count`, `exact` and `reason`."""
    engine, reading = for_reading(options)
    most = limit_or_none(limit)
    return _run(
        lambda arrays, _: _engine.count_batch(engine, reading, arrays, most),
        puzzles,
        column,
        options,
    )


@overload
def rate_batch(puzzles: Plain, *, steps: bool = ..., **options: Unpack[Options]) -> Columns: ...
@overload
def rate_batch(
    puzzles: Arrow, *, steps: bool = ..., column: str = ..., **options: Unpack[Options]
) -> Any: ...
def rate_batch(
    puzzles: Plain | Arrow,
    *,
    steps: bool = False,
    column: str = "puzzle",
    **options: Unpack[Options],
) -> Any:
    """The columns of `solve_batch`, `rating`, `level`, `hardest`, `effort`, and perhaps `steps`."""
    engine, reading = for_reading(options)
    return _run(
        lambda arrays, form: _engine.rate_batch(engine, reading, arrays, form, steps),
        puzzles,
        column,
        options,
    )


@overload
def score_batch(puzzles: Plain, answers: Plain | Arrow, **options: Unpack[Options]) -> Columns: ...
@overload
def score_batch(
    puzzles: Arrow, answers: Plain | Arrow = ..., *, column: str = ..., **options: Unpack[Options]
) -> Any: ...
def score_batch(
    puzzles: Plain | Arrow,
    answers: Plain | Arrow = "answer",
    *,
    column: str = "puzzle",
    **options: Unpack[Options],
) -> Any:
    """The columns `score`, `cells_right`, `status` and `reason`, for one answer to each puzzle.

    If `puzzles` is a table, `answers` may be the name of one of its columns.
    """
    engine, reading = for_reading(options)
    if isinstance(answers, str):
        if not _sources.is_table(puzzles):
            raise TypeError(
                "answers: expected one for each puzzle, or the name of a table's column"
            )
        puzzles = _sources.to_table(puzzles)
        answers = _sources.column_of(puzzles, answers)
    if np.ma.is_masked(answers) and np.ndim(answers) > 1:  # type: ignore[arg-type]
        raise TypeError("answers: fill the masked cells first, with 0, or in Hitori with 2")
    given = _sources.from_any(answers)
    return _run(
        lambda arrays, _: _engine.score_batch(engine, reading, arrays, given),
        puzzles,
        column,
        options,
    )


@overload
def canonical_batch(puzzles: Plain, **options: Unpack[Options]) -> Columns: ...
@overload
def canonical_batch(puzzles: Arrow, *, column: str = ..., **options: Unpack[Options]) -> Any: ...
def canonical_batch(
    puzzles: Plain | Arrow, *, column: str = "puzzle", **options: Unpack[Options]
) -> Any:
    """The columns `canonical`, `fingerprint`, `first`, `distinct` and `reason`.

    Rows that hold the same puzzle in disguise have equal fingerprints. `first` is the index of the
    first such row, and `distinct` is true of that row alone.
    """
    engine, reading = for_reading(options)
    return _run(
        lambda arrays, _: _engine.canonical_batch(engine, reading, arrays), puzzles, column, options
    )


def generate_batch(
    kind: str,
    *,
    count: int,
    seed: int,
    start: int = 0,
    distinct: bool = False,
    rate: bool = True,
    steps: bool = False,
    to: Literal["numpy", "arrow"] = "numpy",
    **options: Unpack[OrderOptions],
) -> Any:
    """The puzzles of `generate` as the columns `id`, `puzzle`, `status`, `solution` and `reason`.

    `rate` and `steps` add those of `rate_batch`. NumPy also gets the boards as numbers, in `grid`
    and `clues`. A puzzle that was not found has the status `unknown`. `distinct` drops each that is
    an earlier one in disguise.
    """
    if to not in ("numpy", "arrow"):
        raise ValueError(f"to: expected 'numpy' or 'arrow', not {to!r}")
    engine = for_order(kind, options, seed=seed, start=start, count=count, rate=rate)
    table = _engine.generate_batch(engine, steps, to == "numpy")
    made = _columns.to_numpy(table) if to == "numpy" else _columns.to_arrow(table)
    if not distinct:
        return made
    kept = canonical_batch(made["puzzle"], threads=options.get("threads"))["distinct"]
    if isinstance(made, Columns):
        return Columns({name: values[kept] for name, values in made.items()})
    return made.filter(kept)


def _run(verb: _Verb, puzzles: Any, column: str, options: Options) -> Any:
    no_other_rules = options.get("no_other_rules", False)
    if _sources.is_table(puzzles):
        table = _sources.to_table(puzzles)
        return _run_on_table(verb, table, _sources.puzzles_in(table, column, no_other_rules))
    if _sources.is_arrow(puzzles):
        if column != "puzzle":
            puzzles = _sources.field_of(puzzles, column, no_other_rules)
        return _columns.to_arrow(verb(_sources.from_any(puzzles), False))
    arrays = _sources.from_any(puzzles)
    are_numbers = not isinstance(arrays, list)
    are_bytes = isinstance(puzzles, np.ndarray) and puzzles.dtype.kind == "S"
    results = _columns.to_numpy(verb(arrays, are_numbers), are_bytes)
    return _shaped(results, puzzles.shape) if are_numbers and "solution" in results else results


def _shaped(results: Columns, shape: tuple[int, ...]) -> Columns:
    """Flat puzzles get flat solutions, and a column with no board in it still has their shape."""
    if results.solution.size:
        found = results.solution.shape
        shape = (found[0], found[1] * found[2]) if len(shape) == 2 else found
    for name in ("solution", "other"):
        boards = results[name]
        results[name] = boards.reshape(shape) if boards.size else np.zeros(shape, np.uint8)
    return results


def _run_on_table(verb: _Verb, table: Any, puzzles: Any) -> Any:
    """A table keeps its own columns, but for those that the results replace."""
    results = _columns.to_arrow(verb(_sources.from_any(puzzles), False))
    table = table.drop_columns(
        [name for name in table.column_names if name in results.column_names]
    )
    for name in results.column_names:
        table = table.append_column(name, results[name])
    return table
