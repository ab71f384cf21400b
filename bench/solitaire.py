"""Times solitaire on random positions, and the reduction on chains of clauses.

python3 bench/solitaire.py [--seeds N] [--time-limit SECONDS] [POINTS:DRAWN ...]
"""

import argparse
import json
import random
import statistics
import tempfile
from pathlib import Path

from timing import report, run

Point = tuple[int, int]
TARGETS = ["100:100", "200:200", "50:25", "20:0", "2000:2000", "2000:0"]


def turn(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    return {a, b} == {c, d} or (turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0)


def random_position(count: int, drawn: int, seed: int) -> str:
    """Points in a square, and lines picked evenly from the legal ones."""
    chance = random.Random(seed)
    points = [(chance.randrange(10**9), chance.randrange(10**9)) for _ in range(count)]
    lines: list[tuple[int, int]] = []
    while len(lines) < drawn:
        a, b = chance.sample(range(count), 2)
        if not any(meet(points[a], points[b], points[c], points[d]) for c, d in lines):
            lines.append((a, b))
    return json.dumps({"points": points, "lines": [f"{a + 1}-{b + 1}" for a, b in lines]})


def time_random(size: str, seeds: int, limit: str) -> None:
    count, drawn = map(int, size.split(":"))
    runs = []
    for seed in range(seeds if count < 1000 else 1):
        position = random_position(count, drawn, seed)
        half = str(run("show", "-", stdin=position).answer["lines_left"] // 2)
        runs.append(run("solitaire", "-", "--lines", half, "--time-limit", limit, stdin=position))
    slowest = max(runs, key=lambda each: each.seconds)
    report(
        f"{count} points, {drawn} lines: slowest of {len(runs)}",
        slowest,
        f"{slowest.answer['triangles']} of at most {slowest.answer['bound']}; "
        f"median {statistics.median(each.seconds for each in runs):.3f} s, "
        f"{sum(each.answer['exact'] for each in runs)} optimal",
    )


def time_chain(clauses: int) -> None:
    formula = "".join(f"{2 * c + 1} {2 * c + 2} {2 * c + 3} 0\n" for c in range(clauses))
    with tempfile.TemporaryDirectory() as folder:
        position = str(Path(folder) / "position.json")
        report(f"reduce, {clauses} clauses", run("reduce", "-", "--output", position, stdin=formula))
        decided = run("solitaire", position)
        report(f"solitaire, {clauses} clauses", decided, f"reachable: {decided.answer['reachable']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", metavar="POINTS:DRAWN")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--time-limit", default="60")
    options = parser.parse_args()
    for size in options.sizes or TARGETS:
        time_random(size, options.seeds, options.time_limit)
    if not options.sizes:
        for clauses in (50, 1000):
            time_chain(clauses)


if __name__ == "__main__":
    main()
