"""Whole jobs, with no peer: their time and memory, threads, the slow cases and the packages."""

import datetime
import os
import re
import subprocess
import sys
from pathlib import Path

from .race import ROOT, Command, Race, duration, figure, run, table

SKYSCRAPERS = (
    "3 3 0 0 11 0 12 9 0 0 0 0 0 10 0 0 2 6 0 0 2 11 0 0 7 0 0 12 8 0 12 5 "
    "0 0 6 2 11 7 0 0 0 4 11 0 0 0 9 0 8 0 0 10 0 4 9 7 0 0 0 8 0 9 0 10"
)


def said(command: Command, folder: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def machine(_: Race) -> str:
    cpu = Path("/proc/cpuinfo").read_text()
    name, family, model = (
        re.findall(rf"(?m)^{key}\s*: (.*)", cpu)[0] for key in ("model name", "cpu family", "model")
    )
    vectors = "AVX-512" if "avx512_bitalg" in cpu else "AVX2"
    rust, node = said(["rustc", "-V"]).split()[1], said(["node", "-v"])
    return (
        f"{name} (family {family}, model {model}) with {vectors}, {os.cpu_count()} virtual cores. "
        f"Rust {rust}, Node {node}.\nMeasured on {datetime.datetime.now(datetime.UTC):%Y-%m-%d}."
    )


def threads(race: Race) -> str:
    hard = race.file("hard.txt", race.lines("sudoku/hardest-11plus.txt") * 10)
    first = race.lines("sudoku/17-clue.txt")[0]
    draft = re.sub("[1-9]", ".", first, count=4)
    jobs: dict[str, Command] = {
        "`solve`, ten copies of hardest-11plus": ["solve", hard],
        "`count`, the first of 17-clue less four givens": ["count", "--limit", "0", draft],
    }
    rows = []
    for name, words in jobs.items():
        commands = [[race.command, *words, "--threads", count] for count in "12"]
        one, two = map(
            min, zip(*([run(it).wall for it in commands] for _ in range(5)), strict=True)
        )
        rows.append([name, duration(one), duration(two), figure(one / two)])
    return table(["Job", "One thread", "Two threads", "Times as fast"], rows)


def measured(race: Race, command: Command) -> list[str]:
    """CPU time and peak memory. A direct child would count this script's memory as its own."""
    peak = race.scratch / "peak"
    cpu = run(["time", "-q", "-f", "%M", "-o", peak, *command], output=race.scratch / "out").cpu
    return [duration(cpu), f"{figure(int(peak.read_text()) / 1000)} MB"]


def whole_jobs(race: Race) -> str:
    easy = race.file("easy.txt", race.lines("sudoku/kaggle.txt") * 500)
    book, picture = race.scratch / "book.pdf", race.scratch / "board.png"
    run(race.ours(f"print --bare --width 1600 -o {picture}", ROOT / "examples/sudoku.sdk"))
    jobs = {
        "`solve`, five million easy 9x9 Sudokus": race.ours("solve", easy),
        "`solve`, an empty 25x25 Sudoku": race.ours(f"solve {'.' * 625}"),
        "`solve`, 114 Hitori up to 100x100": race.ours("solve", race.corpus / "hitori/large.jsonl"),
        "`count`, the 161,280 solutions of an empty 5x5 Skyscrapers": race.ours(
            f"count --kind skyscrapers '{'0 ' * 20}'"
        ),
        "`scan`, a picture 1,600 pixels square": race.ours("scan", picture),
        "`print`, making and setting the 1,000 puzzles of `scripts/thousand.toml`": race.ours(
            f"print -o {book} --book", ROOT / "scripts/thousand.toml"
        ),
    }
    rows = [[name, *measured(race, command)] for name, command in jobs.items()]
    return table(["Job", "Time", "Memory"], rows)


def slow_cases(race: Race) -> str:
    cells = [
        [(r + c) % 2 * (10 * r + c // 2 % (5 + r % 2) + 1) for c in range(30)] for r in range(30)
    ]
    chequered = race.file("chequered.txt", (" ".join(map(str, row)) for row in cells))
    sixteens = race.file("sixteens.jsonl", race.lines("sudoku/16-top44.jsonl")[:8])
    cases = {
        "`check`, a 16x16 Skyscrapers with many large clues": race.ours(f"check '{SKYSCRAPERS}'"),
        "`check`, a 30x30 Hitori with twins on one colour of a chequerboard": race.ours(
            "check --kind hitori", chequered
        ),
        "`rate`, the first eight of 16-top44 together": race.ours("rate", sixteens),
    }
    rows = []
    for name, command in cases.items():
        time, memory = measured(race, [*command, "--timeout", "10", "--to", "json"])
        gave_up = '"unknown"' in (race.scratch / "out").read_text()
        rows.append([name, "no verdict in 10 s" if gave_up else time, memory])
    return table(["Case", "Time", "Memory"], rows)


def packages(race: Race) -> str:
    lists = [race.corpus / f"sudoku/{name}.txt" for name in ("kaggle", "17-clue", "top1465")]
    rated = race.file("rated.tsv", race.lines("rated/se.tsv")[::10])
    crate = race.peers("solve", "")["sudoku"][0]
    python, folder = sys.executable, ROOT / "python/benchmarks"
    reports = {
        "Node": said(["npm", "run", "--silent", "bench", lists[2], crate], ROOT / "web"),
        "Python, batches": said([python, folder / "batch.py", race.command, *lists[:2]]),
        "Python, hints": said([python, folder / "hints.py", rated]),
        "Python, data sets": said([python, folder / "datasets.py"]),
    }
    return "```text\n" + "\n\n".join(f"{it}\n{text}" for it, text in reports.items()) + "\n```"
