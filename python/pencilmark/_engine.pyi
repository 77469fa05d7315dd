from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

__all__ = [
    "ENDINGS",
    "PICTURE_ENDINGS",
    "VERSION",
    "Engine",
    "ReadError",
    "Reading",
    "Record",
    "Unmet",
    "ask",
    "canonical_batch",
    "count_batch",
    "generate",
    "generate_batch",
    "judge",
    "rate_batch",
    "score_batch",
    "solve_batch",
]

_Chunk: TypeAlias = tuple[NDArray[np.int64], NDArray[np.uint8]]
_Arrays: TypeAlias = NDArray[np.uint8 | np.int64] | list[_Chunk]
_Table: TypeAlias = list[tuple[str, str, NDArray[Any], NDArray[np.uint32] | None, list[str], int]]

VERSION: str
ENDINGS: list[str]
PICTURE_ENDINGS: list[str]

class ReadError(ValueError):
    line: int
    column: int
    reason: str
    remedies: list[dict[str, Any]]

class Unmet(ValueError): ...

@final
class Engine:
    def __new__(cls, request: str, threads: int | None) -> Self: ...
    @property
    def reading(self) -> Reading: ...

@final
class Record:
    @property
    def kind(self) -> str: ...
    @property
    def id(self) -> str: ...
    def write(self, to: str) -> str: ...
    def progress(self) -> str | None: ...
    def to_line(self) -> str: ...
    def to_svg(self, answer: str | None) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Reading:
    def one(self, text: bytes, name: str | None) -> Record: ...
    def all(self, text: bytes, name: str | None) -> list[Record | ReadError]: ...
    def again(self, record: Record) -> Record: ...

def ask(engine: Engine, of: Record) -> tuple[str, NDArray[np.uint8] | None]: ...
def judge(of: Record, text: str) -> str: ...
def generate(engine: Engine) -> list[tuple[Record, str]]: ...
def generate_batch(engine: Engine, steps: bool, form: bool) -> _Table: ...
def solve_batch(
    engine: Engine, reading: Reading, puzzles: _Arrays, form: bool, any: bool
) -> _Table: ...
def count_batch(
    engine: Engine, reading: Reading, puzzles: _Arrays, limit: int | None
) -> _Table: ...
def rate_batch(
    engine: Engine, reading: Reading, puzzles: _Arrays, form: bool, with_steps: bool
) -> _Table: ...
def score_batch(engine: Engine, reading: Reading, puzzles: _Arrays, answers: _Arrays) -> _Table: ...
def canonical_batch(engine: Engine, reading: Reading, puzzles: _Arrays) -> _Table: ...
