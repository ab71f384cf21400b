"""Cubes in 2 to 8 dimensions, biases up to 8, and the least board, handicap or dimension that wins."""

import json

import pytest
from stores import sql

TRIPOD, SCREW = "0,0,0/1,0,0/0,1,0/0,0,1", "0,0,0/1,0,0/1,1,0/1,1,1"


def proved(pencil, *args):
    answer = pencil.json(*args, "--proof", "p.jsonl")
    assert pencil.json("verify", "p.jsonl")["valid"]
    return answer


def header(pencil):
    return json.loads((pencil.folder / "p.jsonl").read_text().splitlines()[0])


@pytest.mark.parametrize(
    ("animal", "dimensions", "bias", "verdict"),
    [
        (TRIPOD, 4, "1,2", "winner"),
        ("O4", 5, "1,2", "winner"),
        ("L4", 8, "1,2", "winner"),
        ("I4", 4, "1,3", "loser"),
        ("I3", 8, "1,8", "loser"),
        ("O4", 2, "1,1", "loser"),
    ],
)
def test_verdicts_are_checked_and_drawn(pencil, animal, dimensions, bias, verdict):
    args = ["solve", f"animal:{animal}", "--dimensions", dimensions, "--bias", bias, "--figure", "f.svg"]
    answer = proved(pencil, *args)
    assert (answer["verdict"], answer["lattice"], answer["dimensions"]) == (verdict, "cube", dimensions)
    assert header(pencil)["version"] == 2
    assert f"{dimensions} dimensions" in (pencil.folder / "f.svg").read_text()


# OEIS A068870.
def test_the_checker_lists_the_same_polyominoes_in_four_dimensions(pencil):
    answer = proved(pencil, "classify", "polyomino", "--cells", 5, "--dimensions", 4, "--bias", "1,8")
    assert [row["animals"] for row in answer["sizes"]] == [1, 1, 2, 7, 26]


def test_a_position_is_version_2_only_if_it_must_be(pencil):
    shown = pencil.json("show", "animal:0,0,0,0/0,0,0,1", "--dimensions", 4, "--moves", "1,2")
    assert (shown["version"], shown["dimensions"], shown["moves"]) == (2, 4, ["1,2,0,0"])
    assert pencil.json("show", "-", stdin=shown) == pencil.json("show", "-", "--lattice", "cube", stdin=shown) == shown
    assert pencil.json("show", "animal:L3", "--bias", "1,5")["version"] == 2
    usual = pencil.json("show", "animal:L3", "--dimensions", 3, "--bias", "4,4")
    assert (usual["version"], "dimensions" in usual) == (1, False)
    assert pencil.json("show", pencil.root / "tests/samples/animals/position-v2.json")["bias"] == [1, 5]


def test_a_store_keeps_higher_cells_as_version_3(pencil):
    args = ["classify", "polyomino", "--cells", 4, "--dimensions", 4, "--bias", "1,4", "--store", "s.db"]
    proved(pencil, *args)
    found = (pencil.folder / "p.jsonl").read_text()
    assert proved(pencil, *args)["reused"] > 0
    assert (pencil.folder / "p.jsonl").read_text() == found
    assert sql(pencil, "PRAGMA user_version") == [(3,)]


# Boards: OEIS A380597. The rest were computed here, and their proofs are checked.
@pytest.mark.parametrize(
    ("game", "measure", "least"),
    [
        (["animal:T4"], "board", [5, 5]),
        (["animal:I1"], "board", [1, 1]),
        (["animal:O4"], "board", [None, None]),
        (["animal:S4", "--bias", "1,2"], "handicap", [2, 2]),
        (["animal:L3"], "handicap", [0, 0]),
        (["animal:L4", "--lattice", "cube", "--bias", "1,2"], "dimension", [3, 3]),
        ([f"animal:{SCREW}", "--lattice", "cube", "--bias", "1,2"], "dimension", [4, 4]),
        ([f"animal:{SCREW}", "--lattice", "cube"], "dimension", [3, 3]),
    ],
)
def test_the_least_that_wins_is_proved(pencil, game, measure, least):
    answer = proved(pencil, "solve", *game, "--least", measure)
    assert (answer["least"], answer["exact"], header(pencil)["claim"]["bounds"]) == (least, True, least)


def test_a_least_that_is_not_settled_has_its_bounds(pencil):
    args = ["solve", "animal:snaky", "--least", "handicap", "--time-limit", 0]
    answer = pencil.json(*args, status=3)
    assert (answer["least"], answer["exact"], answer["limit"]) == ([0, None], False, "time")


def test_a_family_has_each_animals_least(pencil):
    answer = pencil.json("classify", "polyomino", "--cells", 3, "--least", "board", "--csv", "t.csv")
    assert [entry["least"] for entry in answer["animals"]] == [[1, 1], [2, 2], [3, 3], [4, 4]]
    assert (pencil.folder / "t.csv").read_text().splitlines()[-1].endswith(",4,4")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda claim: claim.update(bounds=[1, 2]), "bounds are not"),
        (lambda claim: claim.update(least="board"), "differ in other ways"),
        (lambda claim: claim["winner"]["game"].update(bias=[1, 1]), "differ in other ways"),
        (lambda claim: claim["loser"]["game"].update(handicap=2), "patch"),
        (lambda claim: claim.update(loser=None), "for a loser"),
    ],
)
def test_forged_leasts(pencil, change, words):
    text = (pencil.root / "tests/samples/animals/least-v2.jsonl").read_text()
    first, *rest = text.splitlines()
    assert pencil.json("verify", "-", stdin=text)["valid"]
    forged = json.loads(first)
    change(forged["claim"])
    assert words in pencil.json("verify", "-", stdin="\n".join([json.dumps(forged), *rest]), status=1)["reason"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["animal:L3", "--dimensions", 9], "--dimensions"),
        (["animal:L3", "--dimensions", 4, "--lattice", "hex"], "--lattice cube alone"),
        (["animal:0,0,0,0/0,0,0,1", "--lattice", "cube"], "--dimensions 4"),
        (["animal:L3", "--dimensions", 4, "--board", "3x3x3"], "3x3x3x3"),
        (["animal:0,0/1,1,1,1,1,1,1,1", "--dimensions", 8], "limit of 65535"),
        (["animal:L3", "--least", "dimension"], "--lattice cube"),
        (["animal:L3", "--least", "board", "--board", "3x3"], "--board does not apply"),
        (["animal:L3", "--least", "handicap", "--moves", "0,0"], "--moves does not apply"),
        (["animal:L3", "--least", "bias"], "handicap"),
        (["polygon:5", "--least", "board"], "a triangle game"),
    ],
)
def test_refusals_name_the_cause(pencil, args, words):
    assert words in pencil.refusal("solve", *args)
