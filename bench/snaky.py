"""Solves Snaky after each of Breaker's first replies, from far to near, with one library of cards throughout.

Maker's first mark is 0,0. Each win is checked, and also stands against every reply outside its zone, however turned.
"""

import argparse
import json
import tempfile
from pathlib import Path

from timing import run

Cell = tuple[int, int]
FAR = (50, 50)


def images(cell: Cell) -> set[Cell]:
    x, y = cell
    return {image for a in (x, -x) for b in (y, -y) for image in ((a, b), (b, a))}


def zone_of(proof: Path) -> set[Cell]:
    start = json.loads(proof.read_text().splitlines()[-1])
    return {(int(x), int(y)) for x, y in (cell.split(",") for cell in start["zone"].split())}


def win_after(reply: Cell, folder: Path, limit: str) -> set[Cell] | None:
    """The zone of a checked win, if one is found."""
    library, longer, proof = (folder / name for name in ("library.jsonl", "longer.jsonl", "proof.jsonl"))
    known = ["--cards", str(library)] if library.exists() else []
    outputs = ["--keep-cards", str(longer), "--proof", str(proof)]
    result = run(
        "solve", "animal:snaky", "--moves", f"0,0 {reply[0]},{reply[1]}", "--time-limit", limit, *known, *outputs
    )
    won = result.answer["verdict"] == "winner" and run("verify", str(proof)).answer["valid"]
    outcome = f"wins within {result.answer['turns']} more turns" if won else "open"
    print(f"after {reply[0]},{reply[1]}: {outcome}, {result.seconds:.1f} s", flush=True)
    if not won:
        return None
    longer.replace(library)
    return zone_of(proof)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", default="60", metavar="SECONDS", help="for each reply")
    limit = parser.parse_args().limit
    with tempfile.TemporaryDirectory() as name:
        zone = win_after(FAR, Path(name), limit)
        if zone is None:
            raise SystemExit("even a far reply is open")
        left = {(x, y) for x, y in zone if x >= y >= 0 and x > 0 and images((x, y)) <= zone}
        for reply in sorted(left, key=lambda cell: (-(cell[0] ** 2) - cell[1] ** 2, cell)):
            if reply in left and (zone := win_after(reply, Path(name), limit)):
                left = {cell for cell in left if images(cell) <= zone}
    print("open, with their mirror images:", " ".join(f"{x},{y}" for x, y in sorted(left)) or "none")


if __name__ == "__main__":
    main()
