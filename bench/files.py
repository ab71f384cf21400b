"""Times loading, drawing and verifying as the input grows tenfold, and each refusal past a limit."""

import argparse
import json
import os
import random
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import oversized
from timing import PENCIL

Points = list[tuple[int, int]]


def measure(work: str, *args: object, status: int = 0, cap: int = resource.RLIM_INFINITY) -> None:
    """Through GNU time, since a child of this process would inherit its peak memory."""
    command = ["/usr/bin/time", "-f", "%U %S %M", "prlimit", f"--as={cap}", PENCIL, *map(str, args)]
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    seconds = time.perf_counter() - start
    user, system, kibibytes = map(float, done.stderr.split()[-3:])
    remark = "" if done.returncode == status else f"  exit status {done.returncode}: {done.stderr[:100]}"
    print(
        f"{work[:44]:<44} {seconds:7.3f} s ({user + system:5.2f} CPU) {kibibytes / 1024:6.0f} MiB{remark}", flush=True
    )


def rows(template: str, points: Points) -> str:
    return "".join(template.format(index + 1, x, y) for index, (x, y) in enumerate(points))


FORMATS: dict[str, Callable[[Points], str]] = {
    "CSV with labels": lambda points: "name,x,y\n" + rows("P{},{},{}\n", points),
    "position": lambda points: json.dumps({"points": points}),
    "TSPLIB": lambda points: "NODE_COORD_SECTION\n" + rows("{} {} {}\n", points),
    "Ipe": lambda points: "<ipe><page>" + rows('<use name="mark/disk" pos="{1} {2}"/>\n', points) + "</page></ipe>",
}


def load() -> None:
    rng = random.Random(1)
    for count in (10_000, 100_000, 1_000_000):
        points = [(x, rng.randrange(10**7)) for x in rng.sample(range(10**7), count)]
        for name, text in FORMATS.items():
            Path("points").write_text(text(points))
            measure(f"show, {name}, {count} points", "show", "points")


def draw() -> None:
    for count in (1_000, 10_000, 100_000):
        for kind in ("svg", "pdf", "png"):
            measure(f"draw polygon:{count}, {kind}", "draw", f"polygon:{count}", "--output", f"figure.{kind}")


def verify() -> None:
    """A witness that draws every line of a grid, and the proofs of two random sets."""
    for side in (32, 100, 316):
        cells = [(x, y) for y in range(side) for x in range(side)]
        added = [
            f"{y * side + x + 1}-{(y + dy) * side + x + dx + 1}"
            for x, y in cells
            for dx, dy in ((1, 0), (0, 1), (1, 1))
            if max(x + dx, y + dy) < side
        ]
        claim = {"game": {"points": cells}, "triangles": 2 * (side - 1) ** 2, "added": added}
        Path("proof").write_text(json.dumps({"format": "pencil-proof", "version": 1, "claim": claim}))
        measure(f"verify a witness on {side * side} points", "verify", "proof")
    for game in ("random:8", "random:9"):
        subprocess.run([PENCIL, "solve", game, "--threads", "1", "--proof", "proof"], capture_output=True, check=True)
        measure(f"verify {game}, {Path('proof').stat().st_size / 1e6:.1f} MB", "verify", "proof")


def limits() -> None:
    for name, write in oversized.FILES.items():
        write(Path("input"))
        measure(f"refuse {name}", "show", "input", status=2, cap=oversized.MEMORY_CAP)
        Path("input").unlink()
    for command in oversized.COMMANDS:
        measure(f"refuse {command}", *command.split(), status=2, cap=oversized.MEMORY_CAP)


def main() -> None:
    parts = {part.__name__: part for part in (load, draw, verify, limits)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all)")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := [name for name in chosen if name not in parts]:
        parser.error(f"there is no part {unknown[0]}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in chosen:
            parts[name]()


if __name__ == "__main__":
    main()
