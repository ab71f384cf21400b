"""Plays `best` of this build against `best` of another program, in pairs of games with sides swapped.

Each player is a `play` session that lasts the whole game, so it keeps its table, and this script passes the moves
between the two. Every game is played to its end. L is the side that draws the last line under the standard rules.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from timing import PENCIL, run

SIDES = ("first", "second")


class Session:
    """One program, which plays one side and takes the other's moves as a person would type them."""

    def __init__(self, program: str, position: str, side: int, options: list[str]) -> None:
        command = [program, "play", position, "--opponent", "best", "--side", SIDES[1 - side], "--json", *options]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1)

    def next_move(self) -> tuple[str, bool]:
        """The line that the program draws next, and whether it scores."""
        assert self.process.stderr
        for line in self.process.stderr:
            if found := re.search(r"\(best\) draws (\d+-\d+)( and takes)?", line):
                return found[1], bool(found[2])
        raise SystemExit(f"{self.process.args!r} ended in the middle of a game")

    def type(self, move: str) -> None:
        print(move, file=self.process.stdin)

    def answer(self) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout and self.process.stderr
        with self.process:
            # communicate() would skip what next_move() has buffered, and so could start inside a character.
            self.process.stdin.close()
            self.process.stderr.read()
            answer: dict[str, Any] = json.load(self.process.stdout)
        return answer


@dataclass(frozen=True)
class Game:
    seed: int
    side: int  # of this build
    as_last: bool
    lead: int
    proved_from: int | None
    moves: list[str]


def play(settings: argparse.Namespace, seed: int, side: int) -> Game:
    board = run("show", settings.game, "--seed", str(seed), "--rules", settings.rules).answer
    limits = ["--think", settings.think, "--threads", "1", "--memory", settings.memory, "--seed", str(seed)]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump({key: board[key] for key in ("points", "lines", "rules")}, file)
        file.flush()
        programs = {side: PENCIL, 1 - side: settings.baseline}
        sessions = [Session(programs[seat], file.name, seat, limits) for seat in (0, 1)]
        moves: list[str] = []
        mover = 0
        for _ in range(lines_left(board)):
            move, scores = sessions[mover].next_move()
            sessions[1 - mover].type(move)
            moves.append(move)
            if not (scores and settings.rules == "move-again"):
                mover = 1 - mover
        answers = [session.answer() for session in sessions]
        score = run("show", file.name, "--moves", " ".join(moves)).answer["score"]
    as_last = settings.rules == "standard" and side == (len(moves) - 1) % 2
    return Game(seed, side, as_last, score[side] - score[1 - side], answers[side]["proved_from"], moves)


def lines_left(board: dict[str, Any]) -> int:
    """By Euler's formula, for a board on which no triangle is finished."""
    return int(len(board["points"]) - 1 + board["triangles_left"] - len(board["lines"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", required=True, metavar="PROGRAM")
    parser.add_argument("--game", default="dots:24", help="its seeds count from --seed, one for each pair")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=("standard", "move-again"), default="standard")
    parser.add_argument("--think", default="1", metavar="SECONDS")
    parser.add_argument("--memory", default="1G", help="for each player")
    parser.add_argument("--jobs", type=int, default=1, help="games at once, each of which uses one core")
    settings = parser.parse_args()

    totals: Counter[str] = Counter()
    with ThreadPoolExecutor(settings.jobs) as pool:
        for game in pool.map(
            lambda index: play(settings, settings.seed + index // 2, index % 2), range(settings.games)
        ):
            let_go = game.proved_from is not None and game.lead <= 0
            totals["wins" if game.lead > 0 else "losses" if game.lead < 0 else "ties"] += 1
            totals["losses as L"] += game.as_last and game.lead < 0
            totals["proved wins let go"] += let_go
            role = SIDES[game.side] + (", L" if game.as_last else "")
            proof = f"a win proved from move {game.proved_from}" if game.proved_from else "no win proved"
            record = f": {' '.join(game.moves)}" if let_go or (game.as_last and game.lead < 0) else ""
            print(f"seed {game.seed:<4} {role:<10} {game.lead:+3}  {proof}{record}", flush=True)
    kinds = ["wins", "losses", "ties", "losses as L", "proved wins let go"]
    if settings.rules != "standard":
        kinds.remove("losses as L")
    print(", ".join(f"{kind}: {totals[kind]}" for kind in kinds))


if __name__ == "__main__":
    main()
