"""The Parquet files that a job reads and writes."""

from __future__ import annotations

import json
import os
import posixpath
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import fs

from .._options import to_json

Location: TypeAlias = str | os.PathLike[str]

# Readers of Parquet pass over names that start so.
_HIDDEN = (".", "_")
_JOB, _SUCCESS, _DRAFT = "_job.json", "_SUCCESS", "_draft-"


@dataclass(frozen=True, kw_only=True)
class Report:
    """The rows and files of a finished data set, and how many of the files this run wrote."""

    rows: int
    files: int
    written: int


class Part(NamedTuple):
    """Some rows of an input file or, with no file, some numbers to generate."""

    file: str
    start: int
    rows: int

    @classmethod
    def cut(cls, file: str, rows: int, most: int) -> list[Part]:
        if most < 1:
            raise ValueError(f"rows_per_file: expected a number above 0, not {most}")
        return [cls(file, start, min(most, rows - start)) for start in range(0, rows, most)]


class Folder(NamedTuple):
    system: fs.FileSystem
    path: str

    @classmethod
    def at(cls, location: Location) -> Folder:
        text = os.fspath(location)
        if "://" in text:
            system, path = fs.FileSystem.from_uri(text)
            return cls(system, path.rstrip("/"))
        path = os.path.abspath(os.path.expanduser(text))
        return cls(fs.LocalFileSystem(), path.replace(os.sep, "/"))

    def __truediv__(self, name: str) -> str:
        return posixpath.join(self.path, name) if name else self.path

    def files(self) -> dict[str, fs.FileInfo]:
        """Those at any depth by their names from here, sorted; or the file that this path names."""
        own = self.system.get_file_info(self.path)
        if own.is_file:
            return {"": own}
        found = self.system.get_file_info(fs.FileSelector(self.path, recursive=True))
        files = sorted((info for info in found if info.is_file), key=lambda info: info.path)
        return {info.path[len(self.path) :].lstrip("/"): info for info in files}


class File(NamedTuple):
    """Enough about an input file to tell if it has changed."""

    name: str
    rows: int
    size: int
    modified: int | None


@dataclass(frozen=True)
class Source:
    """A Parquet file, or a directory of them."""

    folder: Folder

    def survey(self, apart_from: Folder) -> list[File]:
        if (apart_from.path + "/").startswith(self.folder.path + "/"):
            raise ValueError(f"{apart_from.path}: the output cannot be inside the source")
        found, files = self.folder.files(), []
        if _JOB in found and _SUCCESS not in found:
            raise ValueError(f"{self.folder.path}: the job that writes this has not finished")
        for name, info in found.items():
            is_hidden = any(step.startswith(_HIDDEN) for step in name.split("/"))
            if not is_hidden and posixpath.splitext(name)[1] in ("", ".parquet", ".parq", ".pq"):
                rows = pq.read_metadata(info.path, filesystem=self.folder.system).num_rows
                files.append(File(name, rows, info.size, info.mtime_ns))
        if not files:
            raise FileNotFoundError(f"{self.folder.path}: no Parquet file here")
        return files

    def read(self, part: Part) -> pa.Table:
        """Opens only the row groups that hold the part, and keeps only the part in memory."""
        with pq.ParquetFile(self.folder / part.file, filesystem=self.folder.system) as file:
            groups, skip, batches, wanted = (
                list(range(file.num_row_groups)),
                part.start,
                [],
                part.rows,
            )
            while groups and (rows := file.metadata.row_group(groups[0]).num_rows) <= skip:
                groups, skip = groups[1:], skip - rows
            stream = file.iter_batches(row_groups=groups, use_threads=False)
            while wanted:
                batch = next(stream)
                if len(batch) > skip:
                    batches.append(batch.slice(skip, wanted))
                    wanted -= len(batches[-1])
                skip = max(0, skip - len(batch))
            return pa.Table.from_batches(batches, file.schema_arrow)


@dataclass(frozen=True)
class Output:
    """A directory that belongs to one job."""

    folder: Folder
    job: dict[str, Any]

    def begin(self) -> None:
        """Claims the directory, unless it holds anything but an earlier run of this job."""
        system, text = self.folder.system, to_json(self.job)
        system.create_dir(self.folder.path)
        names = [name for name in self.folder.files() if not name.startswith((".", _DRAFT))]
        if _JOB in names:
            with system.open_input_stream(self.folder / _JOB) as file:
                earlier, job = json.loads(file.read()), json.loads(text)
            if changed := sorted(key for key in earlier | job if earlier.get(key) != job.get(key)):
                cause = f"holds another job, which differs in {', '.join(changed)}"
                raise FileExistsError(f"{self.folder.path}: {cause}")
        elif names:
            raise FileExistsError(f"{self.folder.path}: holds files that no job wrote")
        else:
            with self._whole(_JOB) as file:
                file.write(text.encode())

    def missing(self, parts: int) -> list[int]:
        present = self.folder.files()
        return [number for number in range(parts) if _name(number) not in present]

    def write(self, number: int, table: pa.Table) -> None:
        with self._whole(_name(number)) as file:
            pq.write_table(table, file, compression="zstd")

    def finish(self, parts: int) -> None:
        if missing := self.missing(parts):
            cause = f"{len(missing)} files are missing; every node must see this same directory"
            raise OSError(f"{self.folder.path}: {cause}")
        for name in self.folder.files():
            if name.startswith(_DRAFT):
                self.folder.system.delete_file(self.folder / name)
        self.folder.system.open_output_stream(self.folder / _SUCCESS).close()

    @contextmanager
    def _whole(self, name: str) -> Iterator[pa.NativeFile]:
        draft = self.folder / f"{_DRAFT}{uuid.uuid4().hex}"
        with self.folder.system.open_output_stream(draft) as file:
            yield file
        if isinstance(self.folder.system, fs.LocalFileSystem):
            # Or a machine that loses power could leave the name without the rows.
            with open(draft, "rb+") as written:
                os.fsync(written)
        self.folder.system.move(draft, self.folder / name)


def _name(number: int) -> str:
    return f"part-{number:08}.parquet"
