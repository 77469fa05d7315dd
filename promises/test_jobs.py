"""A program written against `pencilmark.ray` of 884d8df."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow.parquet as pq
import pytest
import ray

import pencilmark.ray
from pencilmark.ray import Report


@pytest.fixture
def _cluster(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    pencilmark.ray.start_local(num_cpus=1)
    yield
    ray.shutdown()


@pytest.mark.usefixtures("_cluster")
def test_jobs(tmp_path: Path) -> None:
    made, solved, rated = tmp_path / "made", tmp_path / "solved", str(tmp_path / "rated")
    report = pencilmark.ray.generate(
        kind="sudoku", output=made, count=3, seed=1, start=5, rate=False, rows_per_file=2, size=4
    )
    assert report == Report(rows=3, files=2, written=2)
    assert {"_SUCCESS", "part-00000001.parquet"} <= {path.name for path in made.iterdir()}
    for written in (2, 0):
        report = pencilmark.ray.solve(source=made, output=solved, column="puzzle", any=True)
        assert (report.rows, report.files, report.written) == (3, 2, written)
    assert pq.read_table(solved)["status"].to_pylist() == ["solved"] * 3
    pencilmark.ray.rate(source=made, output=rated, steps=True, threads=1, rows_per_file=9)
    table = pq.read_table(rated)
    assert table["id"].to_pylist() == [5, 6, 7]
    assert {"puzzle", "solution", "rating", "level", "hardest", "effort", "steps"} <= set(
        table.column_names
    )
    with pytest.raises(FileExistsError):
        pencilmark.ray.solve(made, rated)
