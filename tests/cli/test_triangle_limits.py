"""Searches of large triangle games keep to their memory. bench/limits.py holds them to their time."""

import json
import subprocess

import pytest

MEMORY, SLACK = 20, 64


@pytest.mark.parametrize(
    "command",
    [
        "odds convex:300 --first best",
        "odds convex:300 --first greedy",
        "odds random:12 --second best",
        "odds convex:2500 --simulate 1 --no-exact",
        "solve convex:400 --add-point centre --threads 4",
        "solve convex:1000 --all-moves",
        "solve convex:40 --proof proof.jsonl --plain",
        "tree convex:500 --depth 1",
    ],
)
def test_the_memory_limit_holds(pencil, command):
    if pencil.sanitized:
        pytest.skip("the sanitizers take memory of their own")
    # GNU time is a small parent. A child of pytest would start with pytest's memory as its peak.
    peak = pencil.folder / "peak"
    limits = ["--memory", f"{MEMORY}M", "--time-limit", "none", "--json"]
    timed = ["time", "--quiet", "-f", "%M", "-o", peak, "timeout", "120", pencil.program, *command.split(), *limits]
    done = subprocess.run(timed, cwd=pencil.folder, capture_output=True, check=False)
    assert done.returncode == 3, done.stderr
    assert json.loads(done.stdout)
    assert int(peak.read_text()) < (MEMORY + SLACK) * 1024


@pytest.mark.parametrize("verb", ["solve", "odds", "tree"])
def test_a_face_that_is_too_large_names_the_right_limit(pencil, verb):
    text = pencil.run(verb, "convex:600", "--add-point", "centre", status=3).stdout
    assert "the limit on a search's depth" in text
    assert "memory" not in text
