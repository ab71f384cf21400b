"""Times the triangle solver at the sizes that people play, for "How far the search reaches" in docs/performance.md."""

import argparse
import json
import math
import random
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import PENCIL, Run, run

SEEDS = range(1, 13)


def solve_each(game: str, seeds: range, limit: str, program: str = PENCIL) -> list[Run]:
    options = ["--memory", "4G", "--time-limit", limit]
    return [run("solve", *game.split(), "--seed", str(seed), *options, program=program) for seed in seeds]


def summarise(work: str, seconds: list[float]) -> None:
    each_seed = " ".join(f"{value:.2f}" for value in seconds)
    print(f"{work:<46} median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s: {each_seed}", flush=True)


def spread(game: str, limit: str) -> None:
    runs = solve_each(game, SEEDS, limit)
    summarise(game, [each.seconds if each.status == 0 else math.inf for each in runs])


def race(game: str, seeds: range, baseline: str) -> None:
    ours, theirs = (solve_each(f"{game} --threads 1", seeds, "none", program) for program in (PENCIL, baseline))
    if [each.answer["margin"] for each in ours] != [each.answer["margin"] for each in theirs]:
        raise SystemExit(f"the baseline disagrees on {game}")
    new, old = (sum(each.seconds for each in runs) / len(seeds) for runs in (ours, theirs))
    print(f"{game:<46} mean {new:.2f} s against {old:.2f} s: {old / new:.1f} times as fast", flush=True)


def races(settings: argparse.Namespace) -> None:
    if not settings.baseline:
        print("The races need --baseline.")
        return
    for game in ("random:11 --inner 8", "random:12 --inner 7"):
        race(game, range(1, 7), settings.baseline)
    for game in ("random:11", "random:12"):
        race(f"{game} --rules move-again", range(1, 4), settings.baseline)


def margins(settings: argparse.Namespace) -> None:
    spread("dots:16", settings.limit)


def winners(settings: argparse.Namespace) -> None:
    for game in ("random:20", "dots:20", "random:24", "dots:24"):
        spread(f"{game} --winner", settings.limit)


def proofs(settings: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for game in ("random:16", "dots:16"):
            seconds = []
            for seed in SEEDS:
                proof = f"{folder}/{game.replace(':', '-')}-{seed}.jsonl"
                written = run(
                    "solve", game, "--seed", str(seed), "--winner", "--proof", proof, "--time-limit", settings.limit
                )
                seconds.append(written.seconds + run("verify", proof).seconds if written.status == 0 else math.inf)
            summarise(f"{game}, written and checked", seconds)


def path_through(count: int) -> str:
    """Scattered points, joined from left to right."""
    chance = random.Random(1)
    points = [[index, chance.randrange(10**6)] for index in range(count)]
    return json.dumps({"points": points, "lines": [f"{index}-{index + 1}" for index in range(1, count)]})


def theorems(_: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for count in (5000, 10_000, 20_000):
            path = Path(folder, f"path-{count}.json")
            path.write_text(path_through(count))
            for game in (f"polygon:{count}", f"convex:{count}", str(path)):
                result = run("solve", game)
                print(f"{Path(game).name:<46} {result.seconds:.2f} s, margin {result.answer['margin']}", flush=True)


PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    part.__name__: part for part in (races, margins, winners, proofs, theorems)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--baseline", metavar="PROGRAM", help="another build of Pencil, to race on one thread")
    parser.add_argument("--limit", default="60", metavar="SECONDS", help="for each game; one that misses it takes inf")
    settings = parser.parse_args()
    for name in settings.only:
        PARTS[name](settings)


if __name__ == "__main__":
    main()
