"""Plays each level against the one below it, on many boards with sides swapped, under both rule sets.

The exit status is 1 if a level takes less than 65% of the decided games. The counts are the same on every machine.
"""

import argparse
import math

from timing import run

LEAST_SHARE = 0.65


def share_of(level: int, rules: str, game: str, boards: int) -> float:
    wins = losses = ties = 0
    for seed in range(1, boards + 1):
        match = ["--match", f"level{level},level{level - 1}", "--games", "2", "--threads", "1"]
        answer = run("play", game, "--seed", str(seed), "--rules", rules, *match).answer
        wins += answer["wins"][0]
        losses += answer["wins"][1]
        ties += answer["ties"]
    decided = max(wins + losses, 1)
    share = wins / decided
    error = math.sqrt(share * (1 - share) / decided)
    counts = f"won {wins:4}, lost {losses:4}, tied {ties:4}"
    print(f"{rules:<10}  level {level} against {level - 1}: {counts}  {share:4.0%} ± {error:.0%}", flush=True)
    return share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="dots:12")
    parser.add_argument("--boards", type=int, default=200, help="each is played twice")
    settings = parser.parse_args()
    print("The share of the decided games, with its standard error:")
    shares = [
        share_of(level, rules, settings.game, settings.boards)
        for rules in ("standard", "move-again")
        for level in range(2, 6)
    ]
    raise SystemExit(min(shares) < LEAST_SHARE)


if __name__ == "__main__":
    main()
