"""Making puzzles."""

from .race import Race, best, duration, figure, run, table

# Each order, with Tatham's game and parameters, and how many of his puzzles are timed.
TATHAM = [
    ("sudoku --rating 2.6-4.0", "solo 3x3da", 20),
    ("sudoku --level expert", "solo 3x3de", 40),
    ("sudoku --size 16 --level medium", "solo 4x4db", 40),
    ("sudoku --size 16 --level hard", "solo 4x4da", 8),
    ("skyscrapers --size 8 --level hard", "towers 8dh", 10),
    ("skyscrapers --size 9 --level expert", "towers 9dx", 4),
    ("hitori --size 20 --level medium", "singles 20x20dk", 30),
    ("killer --level medium", "solo 3x3kdt", 300),
    ("killer --level medium", "solo 3x3kda", 40),
    ("calcudoku --level medium", "keen 6dh", 300),
    ("calcudoku --size 9 --level medium", "keen 9dh", 100),
    ("futoshiki --level expert", "unequal 5dx", 200),
    ("futoshiki --size 9 --level hard", "unequal 9dk", 20),
]
SIZES = {"sudoku": (4, 6, 9, 16, 25), "skyscrapers": (4, 6, 9, 16), "hitori": (5, 10, 25, 100)}
LEVELS = ("easy", "medium", "hard", "expert", "extreme")
MINIMAL, OURS = 5000, 100


def beside_peers(race: Race) -> str:
    def row(order: str, peer: str, ours: float, theirs: float) -> list[str]:
        return [f"`{order}`", duration(ours), peer, duration(theirs), figure(theirs / ours)]

    order = "sudoku --symmetry none"
    own = race.ours(f"generate {order} --to line --seed 1 --count {MINIMAL}")
    times = best({"": own} | race.peers("generate", MINIMAL), 3)
    ours = times.pop("") / MINIMAL
    rows = [row(order, peer, ours, seconds / MINIMAL) for peer, seconds in times.items()]
    for order, peer, count in TATHAM:
        game, parameters = peer.split()
        ours = run(race.ours(f"generate {order} --to tatham --seed 1 --count {OURS}")).cpu / OURS
        theirs = run([f"sgt-{game}", "--generate", str(count), f"{parameters}#1"]).cpu / count
        rows.append(row(order, f"Tatham's {peer}", ours, theirs))
    return table(["Order", "Pencilmark", "Peer", "Peer's time", "Times as fast"], rows)


def mean_time(race: Race, order: str) -> str:
    output, spent, made = race.scratch / "made", 0.0, 0
    while made < 20 and spent < 1:
        command = race.ours(f"generate {order} --seed {made + 1} --timeout 1 --to json")
        once = run(command, output=output, may_refuse=True)
        if not output.read_text():
            return "slow" if once.wall >= 1 else "-"
        spent, made = spent + once.cpu, made + 1
    return duration(spent / made)


def levels(race: Race) -> str:
    rows = [
        [
            kind.title(),
            size,
            *(mean_time(race, f"{kind} --size {size} --level {it}") for it in LEVELS),
        ]
        for kind, sizes in SIZES.items()
        for size in sizes
    ]
    return table(["Kind", "Size", *LEVELS], rows)
