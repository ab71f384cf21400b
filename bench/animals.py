#!/usr/bin/env python3
"""Times the animal games: classifications, the published boards, and the checker."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import PENCIL, Run, report, run

# The smallest square board on which each animal wins (OEIS A380597, as corrected by Harries).
SMALLEST_BOARDS = {"I2": 2, "L3": 3, "I3": 4, "L4": 4, "T4": 5, "S4": 3, "I4": 6, "L5": 6, "Y5": 6, "N5": 5}
# Every tenth, in the order of the classification.
HEXOMINO_WINNERS = [
    "X.../X..X/X.X./.X..",
    "XX../X..X/.XX.",
    "XX..X/X.XX.",
    "X.X./XX../..X./...X",
    "X..../XX.X./..X.X",
    "X.XX/X.X./.X..",
    "X..../X.X../.X.X./....X",
    "XXXX/.X../X...",
    "X.../.XX./X..X/.X..",
    "X.../.XX./.X.X/X...",
    "XX.../.X..X/..XX.",
    "XX.../..XX./.X..X",
    "XXX../...X./..X.X",
    "XX.../..XX./..X.X",
    "XX..X./..XX.X",
    "X.XX./.X..X/.X...",
    "X..../.X..X/.XXX.",
    "X.XX./.X..X/...X.",
    "X..../.XX../...XX/..X..",
    "X..../.X.XX/..XX.",
]


def verdict_of(result: Run) -> str:
    turns = f" in {result.answer['turns']}" if "turns" in result.answer else ""
    return f"{result.answer['verdict']}{turns}, {result.answer['nodes']:,} positions"


def check(proof: Path) -> None:
    result = run("verify", str(proof))
    report("  checked", result, f"{proof.stat().st_size / 1024:,.0f} KiB")


def classify(proof: Path, *args: str) -> None:
    result = run("classify", *args, "--proof", str(proof))
    left = [entry["animal"] for entry in result.answer["animals"] if entry["verdict"] == "open"]
    report(" ".join(args), result, "open: " + (", ".join(left) or "none"))
    check(proof)


def race(baseline: str) -> None:
    """Each program has all the cores."""
    works: dict[str, list[tuple[str, ...]]] = {
        "classify wild --cells 5": [("classify", "wild", "--cells", "5")] * 5,
        f"{len(HEXOMINO_WINNERS)} winners of six cells": [("solve", f"animal:{rows}") for rows in HEXOMINO_WINNERS],
    }
    for name, commands in works.items():
        ours, theirs = (sum(run(*each, program=program).seconds for each in commands) for program in (PENCIL, baseline))
        print(f"{name}, {len(commands)} runs: {ours:.2f} s against {theirs:.2f} s, {theirs / ours:.1f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time-limit", default="3", help="for each animal; one that stays open uses all of it")
    parser.add_argument("--snaky", type=Path, help="the published certificate, to convert and check")
    parser.add_argument("--baseline", metavar="PROGRAM", help="race another build of Pencil instead")
    options = parser.parse_args()
    if options.baseline:
        return race(options.baseline)
    with tempfile.TemporaryDirectory() as folder:
        proof = Path(folder) / "proof.jsonl"
        classify(proof, "wild", "--cells", "4", "--bias", "1,2")
        classify(proof, "polyomino", "--cells", "6", "--time-limit", options.time_limit)
        classify(proof, "wild", "--cells", "5", "--time-limit", options.time_limit)
        winners = ("L5", "Y5", "N5", "L5 --fastest", "XX.XX/..X..", "snaky --handicap 1")
        for game in (*winners, "XXX/XXX --bias 2,3", "I4 --bias 1,2 --handicap 2"):
            result = run("solve", *f"animal:{game}".split())
            report(game, result, verdict_of(result))
        for name, smallest in SMALLEST_BOARDS.items():
            for side in (smallest, smallest - 1):
                result = run("solve", f"animal:{name}", "--board", f"{side}x{side}", "--fastest")
                report(f"{name} on {side}x{side}, fastest", result, verdict_of(result))
        if options.snaky:
            converter = Path(__file__).resolve().parents[1] / "scripts/convert_snaky.py"
            proof.write_bytes(subprocess.check_output([sys.executable, converter, options.snaky]))
            print("Snaky's certificate")
            check(proof)


if __name__ == "__main__":
    main()
