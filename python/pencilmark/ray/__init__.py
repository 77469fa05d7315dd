"""Data sets in Parquet, made by Ray Data jobs. Needs the extra `pencilmark[ray]`.

A job is cut into parts. Each part is one task and one file, which appears whole or not at all and
depends on nothing but the job and its number. So Ray may run a task twice, and a job that is run
again need only make the files that are missing.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

try:
    import pyarrow as pa
    import ray.data
except ImportError as error:
    raise ImportError("pencilmark.ray needs the extra: pip install 'pencilmark[ray]'") from error

from .. import _batch, _engine
from .._options import Options, OrderOptions, natural
from ._cluster import connect, start_local
from ._folder import Folder, Location, retried
from ._output import Output, Report
from ._source import Part, Source

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Report", "generate", "rate", "solve", "start_local"]

# Options that change no row, and so may differ when a job is run again.
_INCIDENTAL = ("threads", "simd")


def generate(
    kind: str,
    output: Location,
    *,
    count: int,
    seed: int,
    start: int = 0,
    rate: bool = True,
    steps: bool = False,
    rows_per_file: int = 10_000,
    **options: Unpack[OrderOptions],
) -> Report:
    """Writes the rows of `generate_batch` to the directory `output`."""
    if "distinct" in options:
        raise TypeError("distinct: a job makes each part alone, so it cannot drop repeats")
    settings: dict[str, Any] = {"seed": seed, "rate": rate, "steps": steps, **options}
    make = functools.partial(_batch.generate_batch, kind, to="arrow", **{"threads": 1, **settings})
    trial = make(count=min(natural("count", count), 4), start=start)
    if len(trial) and trial["puzzle"].null_count == len(trial):
        raise _engine.Unmet(trial["reason"][0].as_py())
    job = {"verb": "generate", "kind": kind, "count": count, "start": start, **settings}
    parts = Part.cut("", count, rows_per_file) or [Part("", 0, 0)]
    return _run(
        lambda part: make(start=start + part.start, count=part.rows),
        parts,
        Output(Folder.at(output), _described(job, rows_per_file)),
        options.get("threads") or 1,
    )


def solve(
    source: Location,
    output: Location,
    *,
    column: str = "puzzle",
    any: bool = False,
    rows_per_file: int = 1_000_000,
    **options: Unpack[Options],
) -> Report:
    """Writes the Parquet rows of `source` to `output`, with the columns of `solve_batch`."""
    settings = {"column": column, "any": any, **options}
    return _extend(_batch.solve_batch, settings, source, output, rows_per_file)


def rate(
    source: Location,
    output: Location,
    *,
    column: str = "puzzle",
    steps: bool = False,
    rows_per_file: int = 10_000,
    **options: Unpack[Options],
) -> Report:
    """Writes the Parquet rows of `source` to `output`, with the columns of `rate_batch`."""
    settings = {"column": column, "steps": steps, **options}
    return _extend(_batch.rate_batch, settings, source, output, rows_per_file)


def _extend(
    verb: Callable[..., Any],
    settings: dict[str, Any],
    location: Location,
    output: Location,
    rows_per_file: int,
) -> Report:
    folder, answer = Folder.at(output), functools.partial(verb, **{"threads": 1, **settings})
    source = Source(Folder.at(location))
    files = source.survey(apart_from=folder)

    def make(part: Part) -> pa.Table:
        return answer(retried(lambda: source.read(part)))

    # A part of no rows finds wrong options and a missing column before any task starts.
    make(Part(files[0].name, 0, 0))
    job = {"verb": verb.__name__.removesuffix("_batch"), "files": files, **settings}
    parts = [part for file in files for part in Part.cut(file.name, file.rows, rows_per_file)]
    return _run(
        make,
        parts or [Part(files[0].name, 0, 0)],
        Output(folder, _described(job, rows_per_file)),
        settings.get("threads") or 1,
    )


def _described(job: dict[str, Any], rows_per_file: int) -> dict[str, Any]:
    job = {**job, "rows_per_file": rows_per_file, "version": _engine.VERSION}
    return {name: value for name, value in job.items() if name not in _INCIDENTAL}


def _run(make: Callable[[Part], pa.Table], parts: list[Part], output: Output, cpus: int) -> Report:
    def task(row: dict[str, Any]) -> dict[str, Any]:
        part = Part(str(row["file"]), int(row["start"]), int(row["rows"]))
        table = make(part)
        # Ray's own retries would make the rows again.
        retried(lambda: output.write(int(row["number"]), table))
        return row

    retried(output.begin)
    missing = retried(lambda: output.missing(len(parts)))
    rows = [{"number": number, **parts[number]._asdict()} for number in missing]
    if rows:
        connect()
        tasks = ray.data.from_items(rows, override_num_blocks=len(rows)).map(task, num_cpus=cpus)
        # A part may take any time, and so may the wait for nodes.
        tasks.context.execution_no_progress_timeout_s = -1
        tasks.materialize()
    retried(lambda: output.finish(len(parts)))
    return Report(rows=sum(part.rows for part in parts), files=len(parts), written=len(rows))
