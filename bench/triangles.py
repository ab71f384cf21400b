"""Times the triangle solver, its proofs and loading. Usage: triangles.py [--baseline PROGRAM] [--long]

A baseline reads "n 0" and n points "x y" from standard input, and prints JSON with the margin.
Node counts on one thread are repeatable, so they show whether a change altered the search.
"""

import argparse
import json
import math
import tempfile
from pathlib import Path

from timing import report, run

SEEDS = ("1", "2", "3")
MORE_SEEDS = tuple(map(str, range(1, 13)))  # for times that vary much from set to set


def solve(*game: str) -> float:
    result = run("solve", *game, "--time-limit", "none")
    report(" ".join(game), result, f"margin {result.answer['margin']}, {result.answer['nodes']} positions")
    return result.seconds


def race(baseline: str) -> None:
    ours = theirs = 0.0
    for seed in SEEDS:
        points = run("show", "random:10", "--seed", seed).answer["points"]
        slow = run(program=baseline, stdin=f"{len(points)} 0\n" + "".join(f"{x} {y}\n" for x, y in points))
        fast = run("solve", "random:10", "--seed", seed)
        if slow.answer["margin"] != fast.answer["margin"]:
            raise SystemExit(f"the baseline disagrees on seed {seed}")
        report(f"baseline, random:10 --seed {seed}", slow, f"{slow.answer.get('nodes')} positions")
        ours, theirs = ours + fast.seconds, theirs + slow.seconds
    print(f"{theirs / ours:.0f} times the baseline")


def prove(folder: Path, *game: str) -> None:
    proof = folder / "proof.jsonl"
    written = run("solve", *game, "--proof", str(proof), "--time-limit", "none")
    report(f"write a proof of {' '.join(game)}", written, f"{proof.stat().st_size / 2**20:.1f} MiB")
    report("check it", run("verify", str(proof)))


def meshed_grid(count: int, lines: int) -> str:
    """Points of a grid with most lines of one triangulation drawn, as a position file."""
    width = math.isqrt(count)
    steps = [(1, True), (width, False), (width + 1, True)]
    pairs = [(a, a + step) for step, east in steps for a in range(count - step) if not east or (a + 1) % width]
    points = [[index % width, index // width] for index in range(count)]
    return json.dumps({"points": points, "lines": [f"{a + 1}-{b + 1}" for a, b in pairs[:lines]]})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", help="a program to race on 10 points")
    parser.add_argument("--long", action="store_true", help="add triangular hulls, 13 and 14 points, and large proofs")
    options = parser.parse_args()

    if options.baseline:
        race(options.baseline)
    for seed in SEEDS:
        solve("random:10", "--seed", seed)
    together = sum(solve("random:12", "--seed", seed) for seed in MORE_SEEDS)
    alone = sum(solve("random:12", "--seed", seed, "--threads", "1") for seed in MORE_SEEDS)
    print(f"all threads are {alone / together:.2f} times as fast as one")
    report("load 20,000 points and 50,000 lines", run("show", "-", stdin=meshed_grid(20_000, 50_000)))
    with tempfile.TemporaryDirectory() as folder:
        prove(Path(folder), "polygon:30", "--plain")
        prove(Path(folder), "convex:16", "--plain")
        prove(Path(folder), "random:10", "--seed", "1", "--plain")
        prove(Path(folder), "random:10", "--seed", "1", "--summaries")
        if options.long:
            prove(Path(folder), "random:10", "--inner", "7", "--seed", "1", "--summaries")
            prove(Path(folder), "random:13", "--seed", "1", "--summaries")
    if options.long:
        for points in (["random:13"], ["random:13", "--inner", "9"], ["random:14"]):
            for seed in SEEDS:
                solve(*points, "--seed", seed)
        for seed in MORE_SEEDS:
            solve("random:12", "--inner", "9", "--seed", seed)


if __name__ == "__main__":
    main()
