"""Play in the terminal, and matches."""

import json
import os
import pty
import re
import select
import signal
import subprocess

import pytest


class Terminal:
    """The program on a pseudo-terminal."""

    def __init__(self, pencil, *args):
        self.keyboard, screen = pty.openpty()
        command, environment = [pencil.program, "play", *args], {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
        self.process = subprocess.Popen(
            command, stdin=screen, stdout=screen, stderr=screen, cwd=pencil.folder, env=environment
        )
        os.close(screen)
        self.coloured = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def read(self):
        """Up to the next prompt, or the end."""
        shown = b""
        while not shown.endswith(b"> "):
            assert select.select([self.keyboard], [], [], 60)[0], shown
            try:
                shown += os.read(self.keyboard, 65536)
            except OSError:
                break
        self.coloured |= b"\x1b[" in shown
        return re.sub(r"\x1b\[[0-9;]*m", "", shown.decode())

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\n")
        return self.read()

    def follow_hints(self):
        shown = ""
        while "Game over" not in shown:
            assert "Hint:" not in self.type("hint")
            shown = self.type(re.search(r"Hint: (.*?)\. ", self.type("hint"))[1])
        return shown


def test_a_whole_game_on_a_terminal(pencil):
    with Terminal(pencil, "polygon:8", "--think", "none") as terminal:
        board = terminal.read()
        assert board.count("●") == 8
        assert "Second player (best) draws" in terminal.type("1 3")
        assert "2-4 crosses 1-3" in terminal.type("2-4")
        assert "already drawn" in terminal.type("3–1")
        assert "numbered 1 to 8" in terminal.type("1-9")
        assert "neither a move nor a command" in terminal.type("resign!")
        assert "5 lines left" in terminal.type("undo")
        assert "no move to take back" in terminal.type("undo")
        assert "the first player wins by 2" in terminal.follow_hints()
        assert terminal.process.wait(60) == 0
        assert terminal.coloured


def test_a_whole_animal_game_on_a_terminal(pencil):
    with Terminal(pencil, "animal:sieben", "--bias", "1,2", "--think", "none") as terminal:
        terminal.read()
        assert "1 mark left" in terminal.type("0,0 1,1")
        assert "Breaker (best) marks" in terminal.type("0 0")
        assert "already marked by Maker" in terminal.type("0,0")
        assert "Maker wins with" in terminal.follow_hints()
        assert terminal.process.wait(60) == 0


@pytest.mark.parametrize("key", ["interrupt", "end of input"])
def test_leaving_keeps_the_moves(pencil, key):
    with Terminal(pencil, "polygon:8", "--opponent", "human") as terminal:
        terminal.read()
        terminal.type("1-4")
        if key == "interrupt":
            terminal.process.send_signal(signal.SIGINT)
        else:
            os.write(terminal.keyboard, b"\x04")
        assert '--moves "1-4"' in terminal.read()
        assert terminal.process.wait(60) == (130 if key == "interrupt" else 0)


def test_a_saved_game_resumes(pencil):
    shown = pencil.run("play", "polygon:6", "--opponent", "human", stdin="save no/where\n1-3\nsave my game.json\n1-4\n")
    assert "cannot write" in shown.stdout
    assert json.loads((pencil.folder / "my game.json").read_text())["moves"] == ["1-3", "1-4"]
    assert "the first player wins by 2" in pencil.run("play", "my game.json", stdin="1-5").stdout


def test_a_hint_gives_the_reason_and_then_the_move(pencil):
    talk = pencil.run(
        "play", "polygon:8", "--moves", "1-4", "--opponent", "human", stdin="hint\nhint\n1-5\nhint\n"
    ).stdout
    reason, answer, _, next_reason = talk.split("> ")[1:5]
    assert "a tie" in reason and "hint again" in reason and not re.search(r"\d-\d", reason)
    assert re.search(r"Hint: (1-3|2-4)\. It finishes a box", answer)
    assert "First player wins by 2" in next_reason and "Hint:" not in next_reason


def test_a_hint_does_not_wait_for_the_margin(pencil):
    game = ["random:300", "--inner", 9, "--seed", 1, "--think", "none", "--opponent", "human"]
    assert "Second player wins by at least" in pencil.run("play", *game, stdin="hint\n").stdout


def test_the_answer_tells_when_the_computer_had_a_proved_win(pencil):
    assert pencil.json("play", "polygon:8", "--side", "second")["proved_from"] == 1
    assert pencil.json("play", "polygon:7", stdin="1-3\n")["proved_from"] == 2
    assert pencil.json("play", "polygon:7", stdin="1-3\nundo\nhint\n")["proved_from"] is None


def test_a_level_is_an_opponent_that_a_saved_game_keeps(pencil):
    talk = pencil.run("play", "dots:9", "--level", 2, "--side", "second", "--save", "g.json").stdout
    assert "First player (level2) draws" in talk
    assert "pencil play g.json --opponent level2 --side second" in talk
    assert "from 1 to the limit of 5" in pencil.refusal("play", "dots:9", "--level", 6)
    assert "give one" in pencil.refusal("play", "dots:9", "--level", 2, "--opponent", "best")
    assert "triangle games" in pencil.refusal("play", "animal:L3", "--level", 2)


def test_json_is_alone_on_standard_output(pencil):
    answer = pencil.json("play", "polygon:4", "--side", "second")
    assert (answer["finished"], answer["winner"], len(answer["position"]["moves"])) == (True, "first", 1)


@pytest.mark.parametrize("lattice", ["square", "hex", "triangle", "cube"])
def test_every_lattice_has_a_board(pencil, lattice):
    shown = pencil.run("play", "animal:XXX", "--lattice", lattice, "--opponent", "greedy", "--side", "breaker").stdout
    assert shown.split("y\\x", 1)[1].count("X") == 1


def test_matches_swap_sides(pencil):
    match = pencil.json("play", "polygon:8", "--match", "best,best", "--games", 5, "--think", "none")
    assert (match["wins"], match["ties"]) == ([3, 2], 0)
    match = pencil.json("play", "convex:15", "--match", "greedy,convex", "--games", 20)
    assert match["wins_by_side"][1][0] == 10


def test_best_follows_its_proofs(pencil):
    for animal, side in (("animal:sieben", 0), ("animal:L3", 1)):
        for other in ("random", "greedy"):
            match = pencil.json("play", animal, "--bias", "1,2", "--match", f"best,{other}", "--think", 2, "--games", 2)
            assert match["wins_by_side"][0][side] == 1


def test_bad_requests_to_play_are_refused(pencil):
    assert "corner of the hull" in pencil.refusal("play", "grid:3x3", "--opponent", "convex")
    assert "triangle games" in pencil.refusal("play", "animal:L3", "--opponent", "convex")
    assert "best,greedy" in pencil.refusal("play", "polygon:8", "--match", "best")
    assert "--match" in pencil.refusal("play", "polygon:8", "--games", 4)
    assert "standard input" in pencil.refusal("play", "-")
