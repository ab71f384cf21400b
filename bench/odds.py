"""Exact odds, simulation and figures; with --match, best against greedy on 20 random points."""

import argparse
import tempfile

from timing import report, run


def exact() -> None:
    for game in ("polygon:30", "convex:12", *(f"random:8 --inner {inner}" for inner in (2, 4, 5))):
        report(f"odds {game}", run("odds", *game.split()))


def simulation() -> None:
    for game, games, threads in (("polygon:8", 10**7, 1), ("polygon:8", 10**7, 2), ("random:20", 10**5, 2)):
        result = run("odds", game, "--no-exact", "--simulate", str(games), "--threads", str(threads))
        report(f"simulate {game}, {threads} thread(s)", result, f"{games / result.seconds:,.0f} games a second")


def figures() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("svg", "png", "pdf", "tex"):
            report(f"draw 20,000 points as {ending}", run("draw", "grid:200x100", "--output", f"{folder}/f.{ending}"))


def match(player: str, seconds: str) -> None:
    """100 games: ten on each of ten boards, with sides swapped."""
    wins, losses, ties = 0, 0, 0
    for seed in range(1, 11):
        options = ("--seed", str(seed), "--games", "10", "--think", seconds, "--threads", "1")
        answer = run("play", "random:20", "--match", f"{player},greedy", *options).answer
        wins, losses, ties = wins + answer["wins"][0], losses + answer["wins"][1], ties + answer["ties"]
    print(f"{player} against greedy: {wins} wins, {ties} ties, {losses} losses")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", metavar="SECONDS", help="the thinking time for a move")
    seconds = parser.parse_args().match
    if seconds:
        match("greedy", seconds)
        match("best", seconds)
    else:
        exact()
        simulation()
        figures()


if __name__ == "__main__":
    main()
