"""Running programs in turn, and writing down their times."""

import math
import os
import shlex
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Command = Sequence[str | Path]
# Besides 0: Pencilmark ends with 1 when a puzzle is improper, and a SAT solver with 10 or 20.
FINISHED = {"pencilmark": (1,), "time": (1,), "cadical": (10, 20)}


@dataclass(frozen=True)
class Bar:
    name: str
    peer: str
    ratio: float


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float


def run(
    command: Command,
    source: Path | None = None,
    output: Path | None = None,
    may_refuse: bool = False,
) -> Run:
    with open(source or os.devnull) as stdin, open(output or os.devnull, "w") as stdout:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    allowed = (0, *FINISHED.get(Path(command[0]).name, ()), *([2] if may_refuse else []))
    if child.returncode not in allowed:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Run(usage.ru_utime + usage.ru_stime, wall)


def best(commands: dict[str, Command], runs: int, source: Path | None = None) -> dict[str, float]:
    """The least CPU time of each program. They take turns, so that a busy host slows all alike."""
    times = [{name: run(it, source).cpu for name, it in commands.items()} for _ in range(runs)]
    return {name: min(turn[name] for turn in times) for name in commands}


class Race:
    """What every section is given."""

    def __init__(self, command: str, corpus: Path, scratch: Path, peers: list[str]) -> None:
        self.command, self.corpus, self.scratch = command, corpus, scratch
        self.bars: list[Bar] = []
        self._peers = dict(peer.split("=", 1) for peer in peers)

    def ours(self, words: str, *files: Path) -> Command:
        return [self.command, *shlex.split(words), *files, "--threads", "1"]

    def peers(self, job: str, argument: object) -> dict[str, Command]:
        found: dict[str, Command] = {
            name.removeprefix(f"{job}:"): shlex.split(line.replace("{}", str(argument)))
            for name, line in self._peers.items()
            if name.startswith(f"{job}:")
        }
        if not found:
            raise SystemExit(f"name a peer with --peer {job}:NAME=COMMAND")
        return found

    def lines(self, name: str) -> list[str]:
        return (self.corpus / name).read_text().splitlines()

    def file(self, name: str, lines: Iterable[str]) -> Path:
        path = self.scratch / name
        path.write_text("".join(f"{line}\n" for line in lines))
        return path

    def lead(self, name: str, ours: float, peers: dict[str, float]) -> str:
        """How many times as fast Pencilmark is as the fastest peer. It goes on the chart too."""
        peer = min(peers, key=peers.__getitem__)
        self.bars.append(Bar(name, peer, peers[peer] / ours))
        return figure(peers[peer] / ours)


def figure(value: float) -> str:
    """To two significant digits, as a run is seldom repeated more closely."""
    places = 1 - math.floor(math.log10(float(f"{value:.2g}")))
    return f"{round(value, places):,.{max(places, 0)}f}"


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{figure(seconds * scale)} {unit}"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
