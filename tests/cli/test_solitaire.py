"""`solitaire` and its witnesses. Expected optima come from an independent reference solver."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

AROUND_TWO = {"points": [[0, 0], [12, 0], [5, 11], [4, 3], [7, 4]], "lines": ["1-2", "2-3", "1-3"]}
# Counting allows 201 triangles here, and CBC takes far longer to say more than these tests wait.
HARD = ["solitaire", "random:120", "--moves", "1-2", "--lines", 301]


@pytest.mark.parametrize(
    ("game", "lines", "triangles"), [("convex:5", 1, 0), ("convex:5", 8, 3), ("grid:3x3", 2, 0), ("grid:3x3", 3, 1)]
)
def test_optimum_with_a_checked_witness(pencil, game, lines, triangles):
    answer = pencil.json("solitaire", game, "--lines", lines, "--proof", "w.jsonl")
    assert (answer["triangles"], answer["bound"], answer["exact"]) == (triangles, triangles, True)
    claim = pencil.json("verify", "w.jsonl")["claim"]
    assert (claim["triangles"], claim["added"], claim["game"]["k"]) == (triangles, answer["added"], lines)


def test_only_new_triangles_count(pencil):
    assert pencil.json("solitaire", "polygon:8", "--moves", "1-3", "--lines", 2)["triangles"] == 2


def test_goal_comes_from_the_file_unless_given(pencil):
    game = {**AROUND_TWO, "k": 7, "t": 6}
    assert pencil.json("solitaire", "-", stdin=game)["reachable"] is False
    assert pencil.json("solitaire", "-", "--target", 5, stdin=game)["reachable"] is True
    assert pencil.json("solitaire", "-", "--target", "none", "--lines", 1, stdin=game)["bound"] == 0
    assert "--lines" in pencil.refusal("solitaire", "-", stdin=AROUND_TWO)
    assert "--lines" in pencil.refusal("solitaire", "convex:5", "--lines", "-1")


def test_text_says_what_the_witness_proves(pencil):
    text = pencil.run(
        "solitaire", "-", "--lines", 7, "--proof", "w.jsonl", "--figure", "f.svg", stdin=AROUND_TWO
    ).stdout
    assert '"at least 5"; "no more" rests on the solver' in text
    assert "6 added lines, 5 new triangles" in (pencil.folder / "f.svg").read_text()


def test_a_limit_leaves_lines_and_an_honest_bound(pencil):
    answer = pencil.json(*HARD, "--time-limit", 0.5, "--proof", "w.jsonl", status=3)
    assert 190 < answer["triangles"] < answer["bound"] == 201
    assert not answer["exact"]
    assert pencil.json("verify", "w.jsonl")["valid"]
    assert pencil.json(*HARD, "--target", 201, "--time-limit", 0, status=3)["reachable"] is None


def test_interrupt_ends_cbc_too(pencil):
    command = [pencil.program, *map(str, HARD), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        children = []
        while not children and process.poll() is None:
            time.sleep(0.02)
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["triangles"] > 190
    assert process.returncode == 130
    assert not Path(f"/proc/{children[0]}").exists()


def test_a_missing_cbc_is_named(pencil):
    command = [pencil.program, "solitaire", "convex:8", "--moves", "1-5", "--lines", "5"]
    done = subprocess.run(command, env={**os.environ, "PATH": str(pencil.folder)}, capture_output=True, text=True)
    assert (done.returncode, "coinor-cbc" in done.stderr) == (2, True)


def sample_witness(pencil):
    return (pencil.root / "tests/samples/solitaire/witness-v1.jsonl").read_text()


def test_the_first_format_still_opens(pencil):
    assert "at least 5" in pencil.json("verify", "-", stdin=sample_witness(pencil))["summary"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda claim: claim.update(triangles=6), "not 6"),
        (lambda claim: claim["added"].pop(), "not 5"),
        (lambda claim: claim["added"].append("1-2"), "illegal"),
        (lambda claim: claim["game"].update(k=5), "k = 5"),
        (lambda claim: claim["game"]["points"].append([6, 1]), "not 5"),
        (lambda claim: claim.update(exact=True), "exact"),
    ],
)
def test_a_false_witness_is_rejected(pencil, change, reason):
    witness = json.loads(sample_witness(pencil))
    change(witness["claim"])
    assert reason in pencil.json("verify", "-", stdin=json.dumps(witness) + "\n", status=1)["reason"]
