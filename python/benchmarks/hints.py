"""Times every modern hint that a player who keeps no pencil marks gets on some rated Sudokus.

Usage: hints.py TABLE, whose first two columns are a puzzle and its rating, under a header.
"""

import statistics
import sys
import time
from pathlib import Path

import pencilmark

HIGHEST_RATING = 8.4


def milliseconds(line: str) -> list[float]:
    """For each hint on the way to the solution, the best of two calls."""
    puzzle, times = pencilmark.Puzzle(line), []
    board = puzzle.to_dict()["givens"]
    while any(0 in row for row in board):
        calls = []
        for _ in range(2):
            start = time.perf_counter()
            hint = pencilmark.hint(puzzle, board, reveal=True, ladder="modern")
            calls.append(1000 * (time.perf_counter() - start))
        times.append(min(calls))
        for row, column, value in (hint.steps or [])[-1].place:
            board[row - 1][column - 1] = value
    return times


def main() -> None:
    rows = [line.split("\t") for line in Path(sys.argv[1]).read_text().splitlines()[1:]]
    games = [milliseconds(row[0]) for row in rows if float(row[1]) <= HIGHEST_RATING]
    every = [one for game in games for one in game]
    median, slowest = statistics.median(every), statistics.median(map(max, games))
    print(f"{len(games)} puzzles, {len(every)} hints, in ms: median {median:.2f}", end=", ")
    print(f"median of each puzzle's slowest {slowest:.2f}, worst {max(every):.1f}")


if __name__ == "__main__":
    main()
