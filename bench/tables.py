"""Runs each command in the tables of docs/performance.md, and writes its time and memory into the page."""

import os
import random
import re
import statistics
import tempfile
from pathlib import Path

from timing import run

PAGE = Path(__file__).resolve().parents[1] / "docs/performance.md"
ROW = re.compile(r"^(\| [^|]+ \| `([a-z]+(?: [^`]+)?)` \|)[^|]*\|[^|]*\|$", re.MULTILINE)
RUNS = 3


def write_inputs() -> None:
    Path("chain.cnf").write_text("".join(f"{2 * c + 1} {2 * c + 2} {2 * c + 3} 0\n" for c in range(50)))
    chance = random.Random(1)
    with Path("points.csv").open("w") as points:
        points.write("name,x,y\n")
        points.writelines(f"P{index},{7 * index},{chance.randrange(10**6)}\n" for index in range(100_000))


def measured(row: re.Match[str]) -> str:
    runs = [run(*row[2].split()) for _ in range(RUNS)]
    if any(each.status != 0 for each in runs):
        raise SystemExit(f"{row[2]} did not finish")
    seconds = max(statistics.median(each.seconds for each in runs), 0.01)  # or it would print as 0.00
    line = f"{row[1]} {seconds:.{2 if seconds < 1 else 1}f} s | {max(each.mebibytes for each in runs):.0f} MiB |"
    print(line, flush=True)
    return line


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_inputs()
        PAGE.write_text(ROW.sub(measured, PAGE.read_text()))


if __name__ == "__main__":
    main()
