"""show, solve and verify on the triangle games."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest


def test_the_octagon_reads_like_an_answer(pencil):
    text = pencil.run("solve", "polygon:8").stdout
    assert text.startswith("First player wins 4–2.")
    assert "Best play" in text


def test_the_octagon_openings(pencil):
    # Jandhyala (2025) gives 4–2; the openings are from an independent reference solver.
    answer = pencil.json("solve", "polygon:8", "--all-moves")
    assert (answer["margin"], answer["winner"], answer["score"], answer["exact"]) == (2, "first", [4, 2], True)
    assert (answer["moves"]["1-3"], answer["moves"]["1-4"], answer["moves"]["1-5"]) == (2, 0, 2)
    assert sorted(answer["moves"].values()) == [0] * 8 + [2] * 12
    assert answer["best_play"][0] == answer["best_move"]


def test_the_readme_example_is_solved_and_checked(pencil):
    margin = pencil.json("solve", pencil.root / "examples/scattered.txt", "--proof", "proof.jsonl")["margin"]
    verdict = pencil.json("verify", "proof.jsonl")
    assert verdict["valid"]
    assert verdict["claim"]["margin"] == margin

    proof = pencil.folder / "proof.jsonl"
    proof.write_text(proof.read_text().replace(f'"margin":{margin}', f'"margin":{margin + 2}', 1))
    assert not pencil.json("verify", "proof.jsonl", status=1)["valid"]


def test_what_show_prints_loads_again(pencil):
    game = {"points": [[0, 0], [6, 0], [0.1, "6.000000000000000000001"], [1.5, 2]], "labels": list("abcd"), "k": 2}
    shown = pencil.json("show", "-", "--moves", "3-4", "--rules", "move-again", "--all-moves", stdin=game)
    assert shown["points"] == game["points"]
    assert (shown["to_move"], shown["triangles_left"], len(shown["legal_moves"])) == ("second", 3, 5)
    assert pencil.json("show", "-", "--all-moves", stdin=shown) == shown


def test_a_position_of_format_version_1_still_opens(pencil):
    sample = pencil.root / "tests/samples/position-v1.json"
    assert json.loads(sample.read_text()).items() <= pencil.json("show", sample).items()


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["polygon:8", "--moves", "1-5 3-7"], "move 2 is illegal: 3-7 crosses 1-5"),
        (["polygon:8", "--moves", "1-2"], "1-2 is already drawn"),
        (["grid:3x3", "--moves", "1-9"], "1-9 passes through point 5"),
        (["convex:5", "--moves", "0-2"], "numbered 1 to 5"),
        (["polygon:2"], "at least 3"),
        (["convex:4000000000"], "limit"),
        (["convex:5", "--memory", "lots"], "--memory"),
        (["convex:5", "--bias", "1,2"], "--bias"),
        (["random:24", "--proof", "nowhere/proof.jsonl"], "nowhere/proof.jsonl"),
    ],
)
def test_refusals_name_the_cause(pencil, args, words):
    assert words in pencil.refusal("solve", *args)


@pytest.mark.parametrize("game", ["random:60", "random:100", "random:2000"])
def test_a_limit_leaves_bounds_a_move_and_no_proof(pencil, game):
    answer = pencil.json("solve", game, "--time-limit", "0.2", "--proof", "proof.jsonl", status=3)
    assert (answer["exact"], answer["margin"]) == (False, None)
    assert answer["bounds"][0] < answer["bounds"][1]
    pencil.run("show", game, "--moves", answer["best_move"])
    assert list(pencil.folder.iterdir()) == []


def test_progress_shows_on_a_terminal_and_ctrl_c_still_answers(pencil):
    screen, terminal = pty.openpty()
    command = [pencil.program, "solve", "random:60", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
        assert b"margin lies between" in os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        answer = json.load(process.stdout)
    assert (process.returncode, answer["exact"], len(answer["bounds"])) == (130, False, 2)


def test_memory_stays_under_the_limit(pencil):
    if pencil.sanitized:
        pytest.skip("the sanitizers take memory of their own")
    # A fresh parent, since a child starts with its parent's peak.
    script = "import os, sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_maxrss)"
    command = [pencil.program, "solve", "random:30", "--inner", "27", "--time-limit", "2", "--memory", "20M"]
    output = subprocess.run([sys.executable, "-S", "-c", script, *command], capture_output=True, text=True).stdout
    assert "Stopped by the time limit" in output
    assert int(output.split()[-1]) <= 20 * 1024


def test_summaries_shorten_a_proof(pencil):
    pencil.run("solve", "convex:12", "--proof", "plain.jsonl", "--plain")
    pencil.run("solve", "convex:12", "--proof", "short.jsonl", "--summaries")
    assert pencil.json("verify", "short.jsonl")["claim"] == pencil.json("verify", "plain.jsonl")["claim"]
    plain, short = ((pencil.folder / name).read_text() for name in ("plain.jsonl", "short.jsonl"))
    assert "cite" not in plain
    assert 5 * len(short) < len(plain)
    assert pencil.json("census", "convex:26..28", "--verify", "--summaries")["verified"] == 3
    assert "needs --proof" in pencil.refusal("solve", "convex:12", "--summaries")
    assert "needs --verify" in pencil.refusal("census", "convex:3..5", "--summaries")
    assert "--summaries" in pencil.refusal("solve", "animal:L3", "--proof", "p.jsonl", "--summaries")


def test_a_limit_stops_the_listing_of_all_moves(pencil):
    answer = pencil.json("solve", "random:1500", "--all-moves", "--time-limit", "0", status=3)
    assert (answer["exact"], answer["moves"]) == (False, {})
