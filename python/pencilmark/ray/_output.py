"""The directory that a job writes.

Polars reads every file in it that is not empty, so all but the parts are empty. A file's name
claims the directory for the job, and the job itself is recorded in each part's metadata.
"""

from __future__ import annotations

import hashlib
import json
import os
import uuid
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import fs

from .._options import to_json
from ._folder import Folder

_CLAIM, _SUCCESS, _DRAFT = "_job-", "_SUCCESS", "_draft-"
# Where the first release recorded the job.
_OLD_RECORD = "_job.json"
_METADATA_KEY = b"pencilmark.job"


@dataclass(frozen=True, kw_only=True)
class Report:
    """The rows and files of a finished data set, and how many of the files this run wrote."""

    rows: int
    files: int
    written: int


class Output:
    """A directory that belongs to one job."""

    def __init__(self, folder: Folder, job: dict[str, Any]) -> None:
        self.folder, self.job = folder, _summary(job)

    def begin(self) -> None:
        """Claims the directory, unless it holds anything but an earlier run of this job."""
        self.folder.system.create_dir(self.folder.path)
        names = [name for name in self.folder.files() if not name.startswith((".", _DRAFT))]
        claim = _CLAIM + _digest(self.job)
        if names and claim not in names:
            if not any(map(_is_claim, names)):
                raise FileExistsError(f"{self.folder.path}: holds files that no job wrote")
            if (earlier := self._earlier_job(names)) != self.job:
                raise FileExistsError(f"{self.folder.path}: {self._difference(earlier)}")
        self._touch(claim)
        if _OLD_RECORD in names:
            self.folder.system.delete_file(self.folder / _OLD_RECORD)

    def missing(self, parts: int) -> list[int]:
        present = self.folder.files()
        return [number for number in range(parts) if _name(number) not in present]

    def write(self, number: int, table: pa.Table) -> None:
        metadata = {**(table.schema.metadata or {}), _METADATA_KEY: to_json(self.job)}
        draft = self.folder / f"{_DRAFT}{uuid.uuid4().hex}"
        with self.folder.system.open_output_stream(draft) as file:
            pq.write_table(table.replace_schema_metadata(metadata), file, compression="zstd")
        if isinstance(self.folder.system, fs.LocalFileSystem):
            # Or a machine that loses power could leave the name without the rows.
            with open(draft, "rb+") as written:
                os.fsync(written)
        self.folder.system.move(draft, self.folder / _name(number))

    def finish(self, parts: int) -> None:
        if missing := self.missing(parts):
            cause = f"{len(missing)} files are missing; every node must see this same directory"
            raise OSError(f"{self.folder.path}: {cause}")
        for name in self.folder.files():
            if name.startswith(_DRAFT):
                self.folder.system.delete_file(self.folder / name)
        self._touch(_SUCCESS)

    def _touch(self, name: str) -> None:
        self.folder.system.open_output_stream(self.folder / name).close()

    def _earlier_job(self, names: list[str]) -> dict[str, Any] | None:
        """None if no file records it."""
        if _OLD_RECORD in names:
            with self.folder.system.open_input_stream(self.folder / _OLD_RECORD) as file:
                return _summary(json.loads(file.read()))
        if part := next((name for name in names if name.startswith("part-")), None):
            schema = pq.read_schema(self.folder / part, filesystem=self.folder.system)
            if record := (schema.metadata or {}).get(_METADATA_KEY):
                return dict(json.loads(record))
        return None

    def _difference(self, earlier: dict[str, Any] | None) -> str:
        if earlier is None:
            return "holds another job"
        keys = sorted(key for key in earlier | self.job if earlier.get(key) != self.job.get(key))
        return f"holds another job, which differs in {', '.join(keys)}"


def is_unfinished(names: Collection[str]) -> bool:
    """Whether the files are those of a job that has begun and not ended."""
    return any(map(_is_claim, names)) and _SUCCESS not in names


def _is_claim(name: str) -> bool:
    return name == _OLD_RECORD or name.startswith(_CLAIM)


def _summary(job: dict[str, Any]) -> dict[str, Any]:
    """The job as plain JSON values. Its list of files is long, so a digest stands for that."""
    plain = {key: value for key, value in json.loads(to_json(job)).items() if value is not None}
    return {key: _digest(value) if key == "files" else value for key, value in plain.items()}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


def _name(number: int) -> str:
    return f"part-{number:08}.parquet"
