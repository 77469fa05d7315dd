"""The Parquet files that a job reads."""

from __future__ import annotations

import functools
import posixpath
import warnings
from dataclasses import dataclass
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from ._folder import Folder, retried
from ._output import is_unfinished

_MAGIC = b"PAR1"
_ENDINGS = (".parquet", ".parq", ".pq")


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
        """The files to read. A warning names whatever data is left out."""
        if (apart_from.path + "/").startswith(self.folder.path + "/"):
            raise ValueError(f"{apart_from.path}: the output cannot be inside the source")
        found, files, skipped = retried(self.folder.files), [], []
        if is_unfinished(found):
            raise ValueError(f"{self.folder.path}: the job that writes this has not finished")
        for name, info in found.items():
            has_ending = name.lower().endswith(_ENDINGS)
            # Writers keep their marks, checksums and drafts under such names.
            if any(step.startswith((".", "_")) for step in name.split("/")):
                skipped += [f"{name} (hidden)"] if has_ending else []
            elif has_ending or retried(functools.partial(self._starts_as_parquet, name)):
                rows = retried(functools.partial(self._count_rows, name))
                files.append(File(name, rows, info.size, info.mtime_ns))
            else:
                skipped.append(f"{name} (not Parquet)")
        if not files:
            raise FileNotFoundError(f"{self.folder.path}: no Parquet file here")

        steps = {step for file in files for step in posixpath.dirname(file.name).split("/")}
        keys = {step.partition("=")[0] for step in steps if "=" in step}
        skipped += [f"the column {key!r} in the names of directories" for key in sorted(keys)]
        if skipped:
            warnings.warn(f"{self.folder.path}: not read: {', '.join(skipped)}", stacklevel=4)
        return files

    def _starts_as_parquet(self, name: str) -> bool:
        with self.folder.system.open_input_file(self.folder / name) as file:
            return bool(file.read(len(_MAGIC)) == _MAGIC)

    def _count_rows(self, name: str) -> int:
        try:
            return int(pq.read_metadata(self.folder / name, filesystem=self.folder.system).num_rows)
        except pa.ArrowInvalid as error:
            raise pa.ArrowInvalid(f"{self.folder / name}: {error}") from None

    def read(self, part: Part) -> pa.Table:
        """Opens only the row groups that hold the part, and keeps only the part in memory."""
        with pq.ParquetFile(self.folder / part.file, filesystem=self.folder.system) as file:
            groups, skip = list(range(file.num_row_groups)), part.start
            while groups and (rows := file.metadata.row_group(groups[0]).num_rows) <= skip:
                groups, skip = groups[1:], skip - rows
            stream = file.iter_batches(row_groups=groups, use_threads=False)
            batches, wanted = [], part.rows
            while wanted:
                batch = next(stream)
                if len(batch) > skip:
                    batches.append(batch.slice(skip, wanted))
                    wanted -= len(batches[-1])
                skip = max(0, skip - len(batch))
            return pa.Table.from_batches(batches, file.schema_arrow)
