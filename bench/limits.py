"""Whether every verb, and every verb of the server, keeps to its limits on hard and large inputs.

A run may take its time limit and a second for each game, and its memory and 64 MiB, cbc and dot included.
The exit status is 1 if a case passes either, or if a verb has neither a case nor a reason to go without.
"""

import argparse
import contextlib
import json
import os
import random
import re
import shlex
import signal
import subprocess
import tempfile
import threading
import time
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from timing import PENCIL

TIME_LIMIT, MEMORY_MIB = 0.5, 50
SERVER_MIB = 192  # the least that it takes
SPARE_SECONDS, SPARE_MIB = 1, 64
GIVE_UP = 10  # times the allowance
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Case:
    """A command line without its limits. `games` is how many games, or moves in play, each have the time limit."""

    command: str
    games: int = 1


@dataclass(frozen=True)
class Request:
    verb: str
    game: str
    options: dict[str, Any] = field(default_factory=dict)
    games: int = 1


CASES = [
    Case("solve random:30 --inner 27"),
    Case("solve random:30 --inner 27 --winner --all-moves"),
    Case("solve random:1000 --inner 30"),
    Case("solve random:30 --all-moves --rules move-again"),
    Case("solve random:11 --proof p.jsonl --plain"),
    Case("solve random:20 --winner --proof p.jsonl"),
    Case("solve convex:101 --add-point centre"),
    Case("solve convex:100000"),
    Case("solve convex:500 --add-point centre"),
    Case("solve polygon:2000 --all-moves"),
    Case("solve grid:316x316"),
    Case("solve random:100000"),
    Case("solve animal:snaky"),
    Case("solve animal:snaky --board 9x9 --all-moves"),
    Case("solve animal:N5 --bias 1,2 --handicap 2 --fastest"),
    Case("solve animal:I6 --lattice cube --handicap 2"),
    Case("solve animal:I5 --bias 1,2 --dimensions 8"),
    Case("solve animal:snaky --bias 8,8 --dimensions 5"),
    Case("solve animal:snaky --least board"),
    Case("solve animal:N5 --bias 1,2 --least dimension"),
    Case("solve animal:X..X/.XX. --bias 1,2 --least handicap"),
    Case("solve all:10 --index 1"),
    Case("solve team.json --board 21x21x21"),
    Case("solve team.json --bias 4,4"),
    Case("solve team.json --bias 1,4 --handicap 16"),
    Case("review hard-game.json"),
    Case("review hard-game.json --rules move-again --winner"),
    Case("review long-game.json"),
    Case("explain random:20 --output e.pdf"),
    Case("explain dots:24 --winner --output e.html"),
    Case("explain random:9 --rules move-again --output e.tex"),
    Case("explain polygon:100 --output e.html"),
    Case("explain grid:316x316"),
    Case("explain animal:snaky --output e.html"),
    Case("odds random:14"),
    Case("odds convex:300 --first best"),
    Case("odds polygon:400 --second greedy"),
    Case("odds grid:100x100 --simulate 1000000"),
    Case("odds random:100000 --first greedy --simulate 10"),
    Case("tree random:12 --depth 3"),
    Case("tree random:18 --depth 2"),
    Case("tree convex:300"),
    Case("tree polygon:9 --figure t.svg"),
    Case("draw random:30 --inner 27 --kind solution --output d.svg"),
    Case("draw convex:40 --add-point centre --kind values --output d.svg"),
    Case("draw random:30 --inner 27 --kind puzzle --output d.html"),
    Case("draw random:14 --kind odds --output d.svg"),
    Case("draw animal:snaky --kind solution --output d.svg"),
    Case("solitaire grid:14x14 --lines 200"),
    Case("solitaire random:120 --moves 1-2 --lines 301"),
    Case("solitaire convex:500 --add-point centre --moves 1-3 --lines 301"),
    Case("solitaire random:2000 --lines 3001"),
    Case("solitaire random:100000 --lines 150001 --proof w.jsonl"),
    Case("solitaire grid:500x500 --lines 300001"),
    Case("solitaire grid:1000x1000 --lines 1500001"),
    Case("solitaire reduced-100.json"),
    Case("solitaire reduced-1000.json"),
    Case("solitaire polygon:40 --lines 37 --count"),
    Case("solitaire random:2000 --lines 5 --target 2 --count"),
    Case("solve random:100 --tidy"),
    Case("puzzle --count 100000 --output p.jsonl"),
    Case("puzzle --count 600 --difficulty 1 --output p.pdf --proofs proofs"),
    Case("puzzle dots:30 --kind solitaire --difficulty 5"),
    Case("puzzle animal:snaky --board 10x10 --difficulty 5"),
    Case("census random:30 --inner 27 --samples 4", games=4),
    Case("census random:30 --inner 27 --samples 2 --winner", games=2),
    Case("census all:9 --shard 1/100000 --verify --plain", games=2),
    Case("census convex:499..500 --add-point centre", games=2),
    Case("census random:11 --samples 2 --verify --plain", games=2),
    Case("classify polyomino --cells 5", games=21),
    Case("classify wild --cells 4 --bias 2,3 --lattice square", games=30),
    Case("classify wild --cells 9 --bias 1,2", games=30),
    Case("play random:30 --side second"),
    Case("play convex:500 --add-point centre --side second"),
    Case("play grid:100x100 --side second"),
    Case("play animal:snaky --side second"),
    Case("play random:14 --match best,greedy --games 1", games=18),
    Case("reproduce", games=4),
]

REQUESTS = [
    Request("solve", "random:30", {"inner": 27}),
    Request("solve", "animal:snaky"),
    Request("explain", "random:20"),
    Request("odds", "convex:100", {"first": "best"}),
    Request("tree", "random:12", {"depth": 3}),
    Request("draw", "random:30", {"inner": 27, "kind": "solution"}),
    Request("solitaire", "grid:14x14", {"lines": 200}),
    Request("classify", "polyomino", {"cells": 5}, games=21),
    Request("puzzle", "dots:30", {"count": 1000}),
    Request("analyse", "random:30", {"inner": 27}),
    Request("analyse", "convex:98", {"add-point": "centre"}),
    Request("review", "convex:60", {"add-point": "centre", "moves": "1-3 5-9 20-40"}),
    Request("reply", "random:60"),
    Request("duel", "animal:snaky"),
    Request("survey", "polyomino", {"cells": 5}, games=21),
    Request("attempt", "random:30", {"inner": 27, "try": "1-2"}),
    Request("board", "grid:70x70"),
    Request("show", "grid:70x70"),
]

NO_SEARCH = "it runs no search and takes no limits: its work follows the size of its input, which is limited"
WITHOUT_A_CASE = {
    "show": NO_SEARCH,
    "verify": NO_SEARCH,
    "reduce": NO_SEARCH,
    "merge": NO_SEARCH,
    "manual": "it prints a fixed text",
    "bench": "it runs a fixed set of searches to their end, since it counts their positions",
    "serve": "each of its verbs is measured below",
}


@dataclass
class Usage:
    seconds: float = 0
    processor_seconds: float = 0
    mebibytes: float = 0
    outcome: str = ""
    answered: bool = False


def status_kibibytes(pid: int, name: str) -> int:
    with contextlib.suppress(OSError, IndexError):
        return int(re.findall(rf"{name}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
    return 0


def family_kibibytes(pid: int) -> int:
    """What a process and its children hold just now."""
    family = [pid]
    with contextlib.suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            family += map(int, (thread / "children").read_text().split())
    return sum(status_kibibytes(one, "VmRSS") for one in family)


@contextlib.contextmanager
def measured(command: list[str], folder: str, seconds: float) -> Iterator[tuple[subprocess.Popen[bytes], Usage]]:
    """Starts a command, and on leaving waits for its end. One that far outlasts `seconds` is killed."""
    usage, ended = Usage(), threading.Event()
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )

    def watch() -> None:
        while not ended.wait(0.01):
            usage.mebibytes = max(usage.mebibytes, family_kibibytes(process.pid) / 1024)
            if time.perf_counter() > start + GIVE_UP * seconds:
                os.kill(process.pid, signal.SIGKILL)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield process, usage
    finally:
        assert process.stdout
        with process.stdout:
            printed = process.stdout.read(1000).decode(errors="replace")
            while process.stdout.read(1 << 16):  # unkept, since a child's peak starts from this process's size
                pass
        ended.set()
        watcher.join()
        _, ending, resources = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(ending)
        usage.seconds = usage.seconds or time.perf_counter() - start
        usage.processor_seconds = resources.ru_utime + resources.ru_stime
        usage.mebibytes = max(usage.mebibytes, resources.ru_maxrss / 1024)
        if not usage.outcome:
            usage.answered = process.returncode in (0, 3) or (process.returncode == 2 and "limit" in printed)
            usage.outcome = f"exit {process.returncode}" + ("" if usage.answered else f": {printed[:100].strip()}")


def seconds_for(games: int) -> float:
    return games * (TIME_LIMIT + SPARE_SECONDS)


def run_case(case: Case, folder: str) -> Usage:
    limits = ["--time-limit", str(TIME_LIMIT), "--memory", f"{MEMORY_MIB}M"]
    with measured([PENCIL, *shlex.split(case.command), *limits], folder, seconds_for(case.games)) as (_, usage):
        return usage


@contextlib.contextmanager
def served(folder: str, seconds: float) -> Iterator[tuple[str, Usage]]:
    """A server of its own for each request, so that its peak is that request's."""
    with measured([PENCIL, "serve", "--port", "0", "--memory", f"{SERVER_MIB}M"], folder, seconds) as (server, usage):
        assert server.stdout
        try:
            yield server.stdout.readline().decode().split()[-1] + "api", usage
        finally:
            os.kill(server.pid, signal.SIGINT)


def run_request(request: Request, takes_time_limit: bool, folder: str) -> Usage:
    options = request.options | ({"time-limit": TIME_LIMIT} if takes_time_limit else {})
    body = {"game": request.game, "options": options} | ({"write": {"output": "svg"}} if request.verb == "draw" else {})
    with served(folder, seconds_for(request.games)) as (api, usage):
        start = time.perf_counter()
        post = urllib.request.Request(
            f"{api}/{request.verb}", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        try:
            job = json.load(OPENER.open(post))
            while job["state"] != "done":
                job = json.load(OPENER.open(f"{api}/jobs/{job['id']}"))
            usage.outcome = job["error"] or "done"
        except OSError as error:
            usage.outcome = str(error)
        usage.answered = usage.outcome == "done" or "limit" in usage.outcome
        usage.seconds = time.perf_counter() - start
    return usage


def report(name: str, usage: Usage, games: int, memory: int) -> bool:
    seconds, mebibytes = seconds_for(games), memory + SPARE_MIB
    faults = {
        "TOO SLOW": usage.seconds > seconds,
        "TOO LARGE": usage.mebibytes > mebibytes,
        "FAILED": not usage.answered,
    }
    remarks = [usage.outcome[:110], *(fault for fault, found in faults.items() if found)]
    print(
        f"{name:<58} {usage.seconds:5.2f} of {seconds:4.1f} s (CPU {usage.processor_seconds:5.2f})",
        f"{usage.mebibytes:4.0f} of {mebibytes} MiB  {', '.join(remarks)}",
        flush=True,
    )
    return not any(faults.values())


def command_line_verbs() -> list[str]:
    text = subprocess.run([PENCIL, "--help"], capture_output=True, text=True, check=True).stdout
    return re.findall(r"^  ([a-z]+)  ", text, re.MULTILINE)


def server_verbs(folder: str) -> dict[str, Any]:
    with served(folder, seconds_for(1)) as (api, _):
        verbs: dict[str, Any] = json.load(OPENER.open(api))["verbs"]
    return verbs


def left_out(folder: str) -> list[str]:
    """The verbs that have neither a case nor a reason."""
    tried, requested = {case.command.split()[0] for case in CASES}, {request.verb for request in REQUESTS}
    commands = [verb for verb in command_line_verbs() if verb not in tried | WITHOUT_A_CASE.keys()]
    return commands + [f"POST {verb}" for verb in server_verbs(folder) if verb not in requested | WITHOUT_A_CASE.keys()]


def write_reduction(name: str, folder: str) -> None:
    """reduced-N.json is the position for a chain of N clauses."""
    clauses = int(name.removeprefix("reduced-").removesuffix(".json"))
    rows = [f"p cnf {2 * clauses + 1} {clauses}", *(f"{n} {n + 1} {n + 2} 0" for n in range(1, 2 * clauses, 2))]
    command = [PENCIL, "reduce", "-", "--output", name]
    subprocess.run(command, cwd=folder, input="\n".join(rows), text=True, stdout=subprocess.DEVNULL, check=True)


def write_team(folder: str) -> None:
    """team.json is sixteen animals of 64 cubes, each grown at random."""
    chance = random.Random(1)
    team = [{(0, 0, 0)} for _ in range(16)]
    for animal in team:
        while len(animal) < 64:
            x, y, z = chance.choice(sorted(animal))
            step = chance.choice((-1, 1))
            animal.add(chance.choice([(x + step, y, z), (x, y + step, z), (x, y, z + step)]))
    Path(folder, "team.json").write_text(json.dumps({"animals": [sorted(one) for one in team], "lattice": "cube"}))


def write_game(name: str, folder: str) -> None:
    """hard-game.json is the start of a game that is too hard to solve, and long-game.json has 20,000 moves."""
    game = ["random:30", "--inner", "27"] if name == "hard-game.json" else ["polygon:20003"]
    position = json.loads(subprocess.run([PENCIL, "show", *game, "--json"], capture_output=True, check=True).stdout)
    position["moves"] = [f"1-{point}" for point in range(3, len(position["points"]))]
    Path(folder, name).write_text(json.dumps(position))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a regular expression that picks cases")
    only = re.compile(parser.parse_args().only)
    print(f"--time-limit {TIME_LIMIT} --memory {MEMORY_MIB}M, and {SERVER_MIB}M for the server")
    kept = []
    for case in CASES:
        if only.search(case.command):
            with tempfile.TemporaryDirectory() as folder:
                write_team(folder)
                for name in re.findall(r"reduced-\S+", case.command):
                    write_reduction(name, folder)
                for name in re.findall(r"\S+-game.json", case.command):
                    write_game(name, folder)
                kept.append(report(case.command, run_case(case, folder), case.games, MEMORY_MIB))
    for verb, reason in WITHOUT_A_CASE.items():
        print(f"{verb}: {reason}")
    with tempfile.TemporaryDirectory() as folder:
        verbs, missing = server_verbs(folder), left_out(folder)
        for request in REQUESTS:
            name = f"POST {request.verb} {request.game}"
            if only.search(name):
                usage = run_request(request, "time-limit" in verbs[request.verb]["options"], folder)
                kept.append(report(name, usage, request.games, SERVER_MIB))
    if missing:
        raise SystemExit(f"no case and no reason for: {', '.join(missing)}")
    if not all(kept):
        raise SystemExit(f"{kept.count(False)} of {len(kept)} cases did not keep to their limits")


if __name__ == "__main__":
    main()
