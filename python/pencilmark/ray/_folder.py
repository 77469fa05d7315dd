"""A directory on any file system that PyArrow knows, and retrying what fails there."""

from __future__ import annotations

import os
import posixpath
import time
from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

from pyarrow import fs

Location: TypeAlias = str | os.PathLike[str]
_T = TypeVar("_T")

# Seconds before each new try.
_PAUSES = (0.5, 2.0, 8.0)
# Errors that a retry cannot cure.
_LASTING = (
    FileExistsError,
    FileNotFoundError,
    IsADirectoryError,
    NotADirectoryError,
    PermissionError,
)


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


def retried(access: Callable[[], _T]) -> _T:
    """Calls `access` until it meets no storage error, and raises the last if they all do."""
    for pause in _PAUSES:
        try:
            return access()
        except _LASTING:
            raise
        except OSError:
            time.sleep(pause)
    return access()
