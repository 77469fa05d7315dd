"""Jobs on a real cluster of two nodes, both on loopback, against one process."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from unittest import mock

import fsspec
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import ray
from pyarrow import fs
from ray.cluster_utils import Cluster

import pencilmark
import pencilmark.ray
from pencilmark.ray import Report
from pencilmark.ray._folder import Folder, retried

SMALL = pa.table({"puzzle": [".1.....23.....3."]})


@pytest.fixture(scope="module")
def cluster(own_cluster: None) -> Any:
    pencilmark.ray.start_local(num_cpus=1)
    nodes = Cluster(shutdown_at_exit=False)
    nodes.head_node = ray._private.worker._global_node
    return nodes


@pytest.fixture
def worker(cluster: Any, monkeypatch: pytest.MonkeyPatch) -> Iterator[Any]:
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    node = cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1")
    yield node
    if node in cluster.worker_nodes:
        cluster.remove_node(node)


def parts(folder: Path) -> list[Path]:
    return sorted(folder.glob("part-*"))


def is_working(node: Any) -> bool:
    free = ray._private.state.available_resources_per_node().get(node.node_id)
    return free is not None and not free.get("CPU")


def test_losing_a_node_in_mid_job_changes_no_row(cluster: Any, worker: Any, tmp_path: Path) -> None:
    assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"] * 2
    assert "dashboard" not in cluster.head_node.all_processes
    order: dict[str, Any] = {"count": 4000, "seed": 11, "steps": True}

    def end_the_worker() -> int:
        while not ((len(parts(tmp_path)) >= 4 and is_working(worker)) or is_over):
            time.sleep(0.01)
        cluster.remove_node(worker, allow_graceful=False)
        return len(parts(tmp_path))

    is_over = False
    with ThreadPoolExecutor() as pool:
        ending = pool.submit(end_the_worker)
        try:
            report = pencilmark.ray.generate("sudoku", tmp_path, rows_per_file=100, **order)
        finally:
            is_over = True
    assert ending.result() < 40, "the node was to end before the job did"
    assert report == Report(rows=4000, files=40, written=40)
    assert pq.read_table(tmp_path) == pencilmark.generate_batch("sudoku", to="arrow", **order)


def test_a_failed_job_is_finished_by_running_it_again(cluster: Any, tmp_path: Path) -> None:
    puzzles = [*pencilmark.generate_batch("hitori", count=22, seed=2, size=5).puzzle, "?", "." * 81]
    table = pa.table({"number": range(24), "puzzle": puzzles})
    source, output = tmp_path / "source", tmp_path / "rated"
    source.mkdir()
    pq.write_table(table[:17], source / "a.parquet", row_group_size=3)
    pq.write_table(table[17:], source / "b.parquet")
    # A directory in the place of its file makes the third part fail.
    obstacle = output / "part-00000002.parquet"
    obstacle.mkdir(parents=True)
    with pytest.raises(ray.exceptions.RayTaskError, match=obstacle.name):
        pencilmark.ray.rate(source, output, rows_per_file=5)
    obstacle.rmdir()
    with pytest.raises(ValueError, match="has not finished"):
        pencilmark.ray.solve(output, tmp_path / "early")
    kept = {path: path.stat().st_mtime_ns for path in parts(output)}

    report = pencilmark.ray.rate(source, output, rows_per_file=5)
    assert (report.rows, report.files) == (24, 6)
    # A task of the failed run may have finished in the meantime.
    assert 1 <= report.written <= 6 - len(kept)
    assert kept
    assert all(path.stat().st_mtime_ns == modified for path, modified in kept.items())
    assert pq.read_table(output) == pencilmark.rate_batch(table)
    assert sorted(path.name[:5] for path in output.glob("_*")) == ["_SUCC", "_job-"]
    assert pl.read_parquet(output)["number"].to_list() == list(range(24))
    assert pencilmark.ray.rate(source, output, rows_per_file=5).written == 0

    with pytest.raises(FileExistsError, match="differs in steps"):
        pencilmark.ray.rate(source, output, rows_per_file=5, steps=True)
    pq.write_table(table[:7], source / "b.parquet")
    with pytest.raises(FileExistsError, match="differs in files"):
        pencilmark.ray.rate(source, output, rows_per_file=5)


def test_a_job_that_cannot_work_writes_nothing(tmp_path: Path) -> None:
    source, output = tmp_path / "source.parquet", tmp_path / "output"
    pq.write_table(pa.table({"quiz": ["." * 16]}), source)
    with pytest.raises(ValueError, match="no column 'puzzle'"):
        pencilmark.ray.solve(source, output)
    with pytest.raises(ValueError, match="inside the source"):
        pencilmark.ray.solve(tmp_path, output, column="quiz")
    with pytest.raises(pencilmark.Unmet):
        pencilmark.ray.generate("sudoku", output, count=1, seed=1, size=4, level="expert")
    with pytest.raises(TypeError, match="cannot drop repeats"):
        pencilmark.ray.generate("sudoku", output, count=1, seed=1, distinct=True)  # type: ignore[call-arg]
    with pytest.raises(FileExistsError, match="files that no job wrote"):
        pencilmark.ray.generate("sudoku", tmp_path, count=1, seed=1)
    assert list(tmp_path.iterdir()) == [source]


def test_parquet_is_known_by_its_content_and_the_rest_is_named(
    cluster: Any, tmp_path: Path
) -> None:
    source = tmp_path / "source"
    (source / "year=2024").mkdir(parents=True)
    names = ["a.parquet", "b.PARQUET", "c.parquet.gz", "part.0", "year=2024/d"]
    for name in [*names, "_aside.parquet"]:
        with (source / name).open("wb") as file:
            pq.write_table(SMALL.append_column("name", [[name]]), file)
    (source / "notes.txt").write_text("No rows.")
    (source / ".a.parquet.crc").write_text("0")
    said = r"not read: _aside.parquet \(hidden\), notes.txt \(not Parquet\), the column 'year'"
    with pytest.warns(UserWarning, match=said) as warned:
        pencilmark.ray.solve(source, tmp_path / "solved")
    assert __file__ in [warning.filename for warning in warned]
    assert pq.read_table(tmp_path / "solved")["name"].to_pylist() == names

    for name, content in ("cut.0", (source / "part.0").read_bytes()[:-9]), ("b.PQ", b"Text."):
        (source / name).write_bytes(content)
        with pytest.raises(ValueError, match=name):
            pencilmark.ray.solve(source, tmp_path / "never")


def test_a_job_outlasts_rays_limit_on_time_without_progress(
    cluster: Any, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    context = ray.data.DataContext.get_current()
    monkeypatch.setattr(context, "execution_no_progress_timeout_s", 1e-6)
    with pytest.raises(ray.data.exceptions.ExecutionTimeoutError):
        ray.data.range(1).map(lambda row: (time.sleep(5), row)[1]).materialize()  # type: ignore[func-returns-value]
    assert pencilmark.ray.generate("sudoku", tmp_path, count=3000, seed=1).rows == 3000
    assert context.execution_no_progress_timeout_s == 1e-6


def test_a_passing_storage_error_in_a_task_costs_nothing(
    cluster: Any, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    # A local class travels to the workers whole.
    class Flaky(fs.FSSpecHandler):  # type: ignore[misc]
        def fail_once(self, what: str) -> None:
            if ray.get_runtime_context().get_task_id() and not (tmp_path / what).exists():
                (tmp_path / what).touch()
                raise OSError(f"{what} failed")

        def open_input_file(self, path: str) -> Any:
            self.fail_once("reading")
            return super().open_input_file(path)

        def move(self, source: str, target: str) -> None:
            self.fail_once("writing")
            super().move(source, target)

    system = fs.PyFileSystem(Flaky(fsspec.filesystem("file")))
    monkeypatch.setattr(Folder, "at", lambda location: Folder(system, str(location)))
    pq.write_table(SMALL, tmp_path / "source")
    pencilmark.ray.solve(tmp_path / "source", tmp_path / "solved")
    assert {"reading", "writing"} < {path.name for path in tmp_path.iterdir()}
    assert pl.read_parquet(tmp_path / "solved")["status"].to_list() == ["unique"]


@pytest.mark.parametrize(("error", "tries"), [(OSError, 4), (PermissionError, 1), (ValueError, 1)])
def test_retrying_ends(error: type[Exception], tries: int) -> None:
    access = mock.Mock(side_effect=error)
    with mock.patch("pencilmark.ray._folder.time"), pytest.raises(error):
        retried(access)
    assert access.call_count == tries


def test_a_job_that_the_first_release_began_is_finished(cluster: Any, tmp_path: Path) -> None:
    order: dict[str, Any] = {"count": 2, "seed": 1, "rows_per_file": 1}
    job = {"verb": "generate", "kind": "sudoku", "start": 0, "rate": True, "steps": False, **order}
    (tmp_path / "_job.json").write_text(json.dumps({**job, "version": pencilmark.__version__}))
    first = pencilmark.generate_batch("sudoku", count=1, seed=1, to="arrow")
    pq.write_table(first, tmp_path / "part-00000000.parquet")
    with pytest.raises(FileExistsError, match="differs in steps"):
        pencilmark.ray.generate("sudoku", tmp_path, steps=True, **order)
    assert pencilmark.ray.generate("sudoku", tmp_path, **order).written == 1
    assert pl.read_parquet(tmp_path)["id"].to_list() == [0, 1]


def test_a_job_keeps_constraints_and_takes_the_reading_options(
    cluster: Any, tmp_path: Path
) -> None:
    sign = {"type": "greater", "cells": [[1, 1], [1, 2]]}
    futoshiki = json.dumps({"kind": "latin", "givens": [[0, 0], [0, 0]], "constraints": [sign]})
    source = tmp_path / "source.parquet"
    pq.write_table(pa.table({"puzzle": [futoshiki, "Killer Sudoku\n.1.....23.....3."]}), source)
    pencilmark.ray.solve(source, tmp_path / "solved", no_other_rules=True)
    solved = pq.read_table(tmp_path / "solved")
    assert solved["status"].to_pylist() == ["unique", "unique"]
    assert solved["solution"][0].as_py() == "2112"


def test_a_job_makes_variants_to_order(cluster: Any, tmp_path: Path) -> None:
    order: dict[str, Any] = {"count": 6, "seed": 1, "size": 6, "constraint": ["thermo", "xv"]}
    pencilmark.ray.generate("sudoku", tmp_path, rows_per_file=3, givens=(2, 6), **order)
    batch = pencilmark.generate_batch("sudoku", to="arrow", givens="2-6", **order)
    assert pq.read_table(tmp_path) == batch
