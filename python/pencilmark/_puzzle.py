"""Puzzles as values, and reading them from whatever holds them."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._options import ReadOptions, reading, to_json

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Rows: TypeAlias = list[list[int]]
Text: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any] | Sequence[Any] | NDArray[Any]


class Puzzle:
    """A puzzle of any kind, which never changes. Two are equal whatever their ids.

    The source is the puzzle as text in any format, the path of a file that holds just one, a JSON
    record as a dictionary, or rows as nested lists or an array, with 0 for an empty cell.
    """

    _record: _engine.Record

    def __init__(self, source: PuzzleLike, **options: Unpack[ReadOptions]) -> None:
        self._record = record_of(source, reading(options))

    @classmethod
    def _of(cls, record: _engine.Record) -> Self:
        puzzle = cls.__new__(cls)
        puzzle._record = record
        return puzzle

    @property
    def kind(self) -> str:
        """`sudoku`, `latin`, `skyscrapers` or `hitori`. A variant with boxes is a `sudoku`."""
        return self._record.kind

    @property
    def id(self) -> str | float | None:
        """What its file called it, or its number if it was generated."""
        name: str | float | None = json.loads(self._record.id)
        return name

    @property
    def constraints(self) -> list[dict[str, Any]]:
        """The further rules of a variant, as in its JSON record."""
        return list(self.to_dict().get("constraints", []))

    def to_dict(self) -> dict[str, Any]:
        """Its JSON record."""
        return dict(json.loads(self.write("json")))

    def to_line(self) -> str:
        """Its shortest spelling, which is one line and reads back as the same puzzle."""
        return self._record.to_line()

    def to_svg(self, answer: Text | None = None) -> str:
        """A picture of the board, with an answer filled in if one is given."""
        return self._record.to_svg(None if answer is None else answer_text(answer))

    def write(self, to: str) -> str:
        """What `pencilmark convert` prints with this `--to`."""
        return self._record.write(to)

    def __eq__(self, other: object) -> bool:
        return self._record == other._record if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._record)

    def __getstate__(self) -> dict[str, Any]:
        game = self._record.progress()
        text = to_json({"id": self.id, **json.loads(game)}) if game else self.write("json")
        return {**vars(self), "_record": text}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _record=reading({}).one(state["_record"].encode(), None))

    def __repr__(self) -> str:
        return f"Puzzle({self.to_line()!r})"

    def __str__(self) -> str:
        try:
            return self.write("text").rstrip("\n")
        except ValueError:
            return self.to_line()

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Generated(Puzzle):
    """A new puzzle. Its id is its number; unless it was rated, the last four fields are None."""

    seed: int
    solution: Rows
    rating: float | None
    level: str | None
    hardest: str | None
    effort: int | None

    @classmethod
    def _made(cls, record: _engine.Record, text: str, seed: int) -> Self:
        puzzle, fields = cls._of(record), json.loads(text)
        names = ("solution", "rating", "level", "hardest", "effort")
        vars(puzzle).update({name: fields.get(name) for name in names}, seed=seed)
        return puzzle


PuzzleLike: TypeAlias = Puzzle | Text


def read(
    source: PuzzleLike,
    *,
    on_error: Callable[[_engine.ReadError], object] | None = None,
    **options: Unpack[ReadOptions],
) -> list[Puzzle]:
    """Every puzzle in a file, a directory or a text.

    A bad record raises `ReadError`. With `on_error` the error is passed to that instead, and the
    records after it are still read.
    """
    reader, path, puzzles = reading(options), _path_of(source), []
    for part in _puzzle_files(path) if path and path.is_dir() else [source]:
        for record in reader.all(*_contents(part)):
            if isinstance(record, _engine.Record):
                puzzles.append(Puzzle._of(record))
            elif on_error is None:
                raise record
            else:
                on_error(record)
    return puzzles


def record_of(source: PuzzleLike, reader: _engine.Reading) -> _engine.Record:
    if isinstance(source, Puzzle):
        return reader.again(source._record)
    if isinstance(source, np.ma.MaskedArray):
        source = source.filled(0)
    return reader.one(*_contents(source))


def answer_text(source: Text) -> str:
    return _contents(source)[0].decode(errors="replace")


def encoded(source: object) -> bytes:
    """A value as the text that the engine reads. It is never taken for a path."""
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    if isinstance(source, Puzzle):
        return source.to_line().encode()
    return (source if isinstance(source, str) else to_json(source)).encode(errors="replace")


def _contents(source: PuzzleLike) -> tuple[bytes, str | None]:
    """The text, and the name of its file."""
    path = _path_of(source)
    return (path.read_bytes(), str(path)) if path else (encoded(source), None)


def _path_of(source: PuzzleLike) -> Path | None:
    """As in the command, text is a path if it names a file or ends as a puzzle file's name does."""
    if isinstance(source, str) and "\n" not in source:
        if os.path.exists(source) or _has_ending(source, _engine.ENDINGS + _engine.PICTURE_ENDINGS):
            return Path(source)
    elif isinstance(source, os.PathLike):
        return Path(source)
    return None


def _has_ending(name: str, endings: list[str] = _engine.ENDINGS) -> bool:
    return os.path.splitext(name)[1][1:].lower() in endings


def _puzzle_files(directory: Path) -> list[Path]:
    def walk(folder: Path) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            if path.name.lower().startswith((".", "readme", "license")):
                continue
            if path.is_dir() and not path.is_symlink():
                yield from walk(path)
            elif path.is_file() and (_has_ending(path.name) if path.suffix else _has_puzzle(path)):
                yield path

    files = list(walk(directory))
    if not files:
        raise FileNotFoundError(f"{directory}: no puzzle file in this directory")
    return files


def _has_puzzle(path: Path) -> bool:
    with path.open("rb") as file:
        records = reading({}).all(file.read(1 << 18), None)
    return bool(records) and isinstance(records[0], _engine.Record)
