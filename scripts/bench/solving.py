"""Solving, counting and rating, beside the peers."""

import csv
import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import sat
from .race import Command, Race, best, duration, figure, run, table

Record = dict[str, Any]
# Each list, and how often it is repeated.
CLASSIC = {
    "kaggle": 40,
    "17-clue": 3,
    "serg": 15,
    "20-givens": 40,
    "top1465": 25,
    "hardest-1106": 12,
    "hardest-11plus": 1,
}
BANDS = [(1.0, 6.1), (6.2, 7.4), (7.5, 9.3)]


def records(command: Command) -> list[Record]:
    done = subprocess.run([*command, "--to", "json"], capture_output=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def asked(race: Race, name: str) -> list[Record]:
    """The puzzles of a set, without their answers and notes."""
    hidden = ("status", "count", "game_id", "solution", "source", "peer", "peer_us")
    whole = map(json.loads, race.lines(name))
    return [{key: record[key] for key in record if key not in hidden} for record in whole]


def json_file(race: Race, puzzles: list[Record]) -> Path:
    return race.file("set.jsonl", (json.dumps(it, separators=(",", ":")) for it in puzzles))


def classic(race: Race) -> str:
    names, rows = list(race.peers("solve", "")), []
    for name, copies in CLASSIC.items():
        lines = race.lines(f"sudoku/{name}.txt") * copies
        file = race.file("set.txt", lines)
        job, verb = ("any", "solve --any") if name == "20-givens" else ("solve", "solve")
        own = {simd: race.ours(f"{verb} --simd {simd}", file) for simd in ("auto", "avx2")}
        times = best(own | race.peers(job, file), 9, file)
        each = {program: duration(seconds / len(lines)) for program, seconds in times.items()}
        ours, narrow = times.pop("auto"), times.pop("avx2")
        leads = [race.lead(f"9x9, {name}", ours, times), figure(min(times.values()) / narrow)]
        rows.append([name, each["auto"], *(each.get(peer, "") for peer in names), *leads])
    return table(["Set", "Pencilmark", *names, "Times the fastest", "Held to AVX2"], rows)


def single(race: Race) -> str:
    rows = []
    for name in ("17-clue", "top1465", "hardest-1106", "hardest-11plus"):
        lines = race.lines(f"sudoku/{name}.txt")
        file, ours, peers = race.file("set.txt", lines), [], []
        for _ in range(5):
            ours.append(records(race.ours("bench --runs 1", file))[0])
            peers.append(run(race.peers("solve", file)["tdoku"], file).cpu / len(lines))
        mean, worst = (min(it[key] for it in ours) / 1e6 for key in ("single_mean_us", "worst_us"))
        rows.append([name, *map(duration, (mean, worst, min(peers))), figure(min(peers) / mean)])
    return table(["Set", "Mean", "Worst", "tdoku's mean", "Times as fast"], rows)


def counting(race: Race) -> str:
    grids = (record["givens"] for record in asked(race, "sudoku/drafts.jsonl"))
    lines = ["".join(str(digit or ".") for row in grid for digit in row) for grid in grids]
    file = race.file("set.txt", lines)
    counters = {"": race.ours("count --limit 0 --to line", file)} | race.peers("count", file)
    counts = {
        subprocess.run(it, capture_output=True, check=False).stdout for it in counters.values()
    }
    assert len(counts) == 1, "the counts differ"
    times = best(counters, 5, file)
    each = [duration(seconds / len(lines)) for seconds in times.values()]
    lead = race.lead("Counting 9x9 drafts", times.pop(""), times)
    return table(["Set", "Pencilmark", *times, "Times the fastest"], [["drafts", *each, lead]])


def large_sets(race: Race) -> Iterator[tuple[str, list[Record]]]:
    for name in ("16-top44", "25-sweep", "25-critical", "25-unique"):
        yield name, asked(race, f"sudoku/{name}.jsonl")
    made = json_file(race, records(race.ours("generate sudoku --size 16 --count 40 --seed 1")))
    minimal = [it["puzzle"] for it in records(race.ours("minimize --symmetry none", made))]
    yield "16-minimal", minimal
    solved, chance = records(race.ours("solve", json_file(race, minimal))), random.Random(1)
    for puzzle, result in zip(minimal, solved, strict=True):
        givens, solution = puzzle["givens"], result["solution"]
        wrong = [
            (r, c, digit)
            for r in range(16)
            for c in range(16)
            for digit in range(1, 17)
            if not givens[r][c] and digit != solution[r][c] and digit not in seen(givens, r, c)
        ]
        row, column, digit = chance.choice(wrong)
        givens[row][column] = digit
    yield "16-impossible", [{"kind": "sudoku", "givens": it["givens"]} for it in minimal]


def seen(givens: list[list[int]], row: int, column: int) -> set[int]:
    box = (givens[row // 4 * 4 + i // 4][column // 4 * 4 + i % 4] for i in range(16))
    return {*givens[row], *(line[column] for line in givens), *box}


def large(race: Race) -> str:
    rows = []
    for name, puzzles in large_sets(race):
        solve, output = race.ours("solve --to json", json_file(race, puzzles)), race.scratch / "out"
        before = run(solve, output=output).cpu
        statuses, times = zip(
            *(sat.verdict(it["givens"], race.scratch) for it in puzzles), strict=True
        )
        found = tuple(json.loads(line)["status"] for line in output.read_text().splitlines())
        assert found == statuses, f"the verdicts on {name} differ"
        ours, peer = min(before, run(solve).cpu) / len(puzzles), sum(times) / len(puzzles)
        lead = race.lead(name, ours, {"CaDiCaL": peer})
        rows.append([name, len(puzzles), duration(ours), duration(peer), lead])
    return table(["Set", "Puzzles", "Pencilmark", "CaDiCaL", "Times as fast"], rows)


def recorded(race: Race) -> str:
    targets = {it["file"]: it for it in csv.DictReader(race.lines("targets.tsv"), delimiter="\t")}
    measure = race.corpus / "sudoku/17-clue.txt"
    yardstick = race.peers("solve", measure)["sudoku"]
    there = float(targets["sudoku/17-clue.txt"]["peer_us"]) * len(race.lines("sudoku/17-clue.txt"))
    rows = []
    for name, target in targets.items():
        if not name.endswith(".jsonl") or target["peer"] in ("-", "CaDiCaL", "crate-sudoku"):
            continue
        puzzles, copies = asked(race, name), int(target["copies"])
        worst = records(race.ours("bench --runs 1", json_file(race, puzzles)))[0]["worst_us"] / 1e6
        solve = race.ours("solve --to json", json_file(race, puzzles * copies))
        times = best({"ours": solve, "yardstick": yardstick}, 3 if worst > 0.1 else 9)
        ours = times["ours"] / len(puzzles) / copies
        lead = figure(float(target["peer_us"]) * times["yardstick"] / there / ours)
        own = [name.removesuffix(".jsonl"), len(puzzles), duration(ours), duration(worst)]
        rows.append([*own, target["peer"].replace("-or-", " or "), lead])
    return table(["Set", "Puzzles", "Mean", "Worst", "Peer", "Times as fast"], rows)


def rating(race: Race) -> str:
    rated, rows = [line.split("\t") for line in race.lines("rated/se.tsv")[1:]], []
    for low, high in BANDS:
        lines = [row[0] for row in rated if low <= float(row[1]) <= high]
        file = race.file("set.txt", lines)
        times = best({"": race.ours("rate --to json", file)} | race.peers("rate", file), 3, file)
        each = [duration(seconds / len(lines)) for seconds in times.values()]
        lead = race.lead(f"Rating, {low} to {high}", times.pop(""), times)
        rows.append([f"{low} to {high}", len(lines), *each, lead])
    return table(["Ratings", "Puzzles", "Pencilmark", *times, "Times as fast"], rows)
