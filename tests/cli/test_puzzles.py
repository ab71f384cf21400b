"""The verb puzzle, solitaire --count, --tidy and dots:N, as users drive them."""

import json
import subprocess

import pytest

KINDS = ["win", "solitaire", "animal"]
TIGHT = {"points": [[0, 0], [1000, 0], [500, 1], [500, 900], [501, 899], [250, 0]], "labels": list("ABCDEF")}


@pytest.mark.parametrize("kind", KINDS)
def test_threads_change_nothing(pencil, kind):
    one, many = (pencil.json("puzzle", "--kind", kind, "--count", 3, "--seed", 4, "--threads", n) for n in (1, 3))
    assert one == many
    assert len(one["puzzles"]) == 3
    assert all(puzzle["difficulty"] >= 2 for puzzle in one["puzzles"])


@pytest.mark.parametrize("kind", KINDS)
def test_the_file_loads_again_and_the_proof_holds(pencil, kind):
    command = ["puzzle", "--kind", kind, "--count", 2, "--difficulty", 2, "--output", "p.jsonl", "--proofs", "proofs"]
    assert ("rests on search" in pencil.run(*command).stdout) == (kind != "win")
    puzzles = pencil.json(*command)["puzzles"]
    assert [json.loads(line) for line in (pencil.folder / "p.jsonl").read_text().splitlines()] == puzzles
    assert "pick one with --index" in pencil.refusal("show", "p.jsonl")
    puzzle = puzzles[1]
    assert pencil.json("show", "p.jsonl", "--index", 2).items() >= puzzle["position"].items()
    checked = pencil.json("verify", "proofs/puzzle-2.jsonl")
    assert checked["valid"]
    if kind == "win":
        assert [checked["claim"]["only_move"]] == puzzle["answer"]
    elif kind == "solitaire":
        assert checked["claim"]["added"] == puzzle["answer"]
    else:
        assert checked["claim"]["game"]["moves"] == puzzle["position"]["moves"] + puzzle["answer"]
        assert checked["claim"]["turns"] == puzzle["turns"] - 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_sheet_has_six_to_a_page_and_the_answers_apart(pencil, kind):
    pencil.run("puzzle", "--kind", kind, "--count", 7, "--difficulty", 1, "--output", "sheet.pdf")
    text = subprocess.run(["pdftotext", "sheet.pdf", "-"], cwd=pencil.folder, capture_output=True, text=True).stdout
    pages = text.split("\f")
    assert [page.count("Difficulty 1") for page in pages[:3]] == [6, 1, 0]
    assert "Rules." in pages[0] and "Rules." in pages[1]
    assert pages[2].startswith("Answers")


def test_puzzles_follow_from_the_game_given(pencil):
    start = pencil.json("show", "grid:4x3", "--moves", "1-2 2-3")
    for puzzle in pencil.json("puzzle", "grid:4x3", "--moves", "1-2 2-3", "--count", 2, "--difficulty", 1)["puzzles"]:
        assert puzzle["position"]["points"] == start["points"]
        assert puzzle["position"]["moves"][:2] == start["moves"]
    assert (
        pencil.json("puzzle", "animal:XXX/X..", "--lattice", "hex", "--count", 1, "--difficulty", 1)["kind"] == "animal"
    )


def test_a_request_that_cannot_be_met_gives_what_was_found(pencil):
    answer = pencil.json("puzzle", "grid:3x2", "--count", 500, "--difficulty", 1, status=3)
    assert 0 < len(answer["puzzles"]) < 500
    assert not answer["complete"]
    assert "Found 0 puzzles" in pencil.run("puzzle", "polygon:6", "--output", "none.pdf", status=3).stdout
    assert not (pencil.folder / "none.pdf").exists()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("puzzle --difficulty 6", "--difficulty"),
        ("puzzle --count 601 --output p.pdf", "limit of 600"),
        ("puzzle --output p.png", ".html"),
        ("puzzle --moves 1-2", "without a GAME"),
        ("puzzle --kind solitaire --rules move-again", "--rules"),
        ("puzzle grid:3x3 --kind animal", "takes an animal game"),
        ("puzzle animal:L3 --kind win", "takes a triangle game"),
        ("puzzle animal:L4 --bias 2,2", "bias must be 1"),
        ("puzzle animal:L4 --board 11x11", "limit of 100 cells"),
        ("puzzle dots:31", "limit of 30 points"),
        ("show dots:101", "limit of 100"),
        ("show dots:9 --inner 2", "random:N and all:N alone"),
        ("show random:101 --tidy", "limit of 100 points"),
        ("show animal:L3 --tidy", "--tidy"),
    ],
)
def test_refusals_name_the_cause(pencil, args, cause):
    assert cause in pencil.refusal(*args.split())


def test_count(pencil):
    assert pencil.json("solitaire", "polygon:6", "--lines", 3, "--count")["solutions"] == 14
    assert pencil.json("solitaire", "polygon:6", "--lines", 3, "--target", 1, "--count")["solutions"] == 6
    assert pencil.json("solitaire", "polygon:6", "--lines", 2, "--target", 3, "--count")["solutions"] == 0


def test_tidy_keeps_the_game(pencil):
    before, after = (
        pencil.json("show", "-", "--moves", "A-D", "--all-moves", *tidy, stdin=TIGHT) for tidy in ([], ["--tidy"])
    )
    assert before.pop("points") != after.pop("points")
    assert before == after


def test_tidy_says_when_it_cannot_help(pencil):
    assert "found no better places" in pencil.run("show", "convex:60", "--tidy").stderr
    assert pencil.run("show", "dots:20", "--tidy").stderr == ""


def test_a_census_of_dots_names_games_that_solve_takes(pencil):
    census = pencil.json("census", "dots:7", "--samples", 3, "--list")
    assert census["games"] == 3
    for row in census["rows"]:
        assert pencil.json("solve", *row["game"].split())["margin"] == row["margin"]
