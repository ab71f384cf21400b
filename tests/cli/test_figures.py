"""Figures, through draw and --figure."""

import json
import re
from xml.etree import ElementTree

import pytest

LABELS = ["<script>alert(1)</script>", "\\input{x}%", "=1+1", "Zoë & Ω"]
LABELLED = {"points": [[0, 0], [6, 0], [0, 6], [1.5, 2]], "labels": LABELS, "moves": ["1-2", "2-4", "1-4"]}
GAME = "1-3 3-5 5-7 1-7 1-5"
BAR = "animal:0,0/1,0/2,0/3,0"


def texts(path):
    return [element.text for element in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(("ending", "start"), [("svg", b"<svg"), ("PNG", b"\x89PNG"), ("pdf", b"%PDF"), ("tex", b"% ")])
def test_each_format_is_the_same_on_every_run(pencil, ending, start):
    for name in "ab":
        pencil.run("draw", "polygon:8", "--moves", GAME, "--output", f"{name}.{ending}")
    one, other = ((pencil.folder / f"{name}.{ending}").read_bytes() for name in "ab")
    assert one.startswith(start)
    assert one == other


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["polygon:8", "--moves", GAME], "First player: 4"),
        (["polygon:8", "--moves", GAME, "--kind", "strip"], "Move 5: 1-5"),
        (["polygon:8", "--kind", "solution"], "score 4–2"),
        (["polygon:8", "--kind", "values"], "12 moves"),
        (["polygon:8", "--kind", "odds", "--simulate", 100], "59/105"),
        (["polygon:8", "--kind", "tree"], "chance 4/165"),
        (["convex:1"], "1"),
        (["animal:L3", "--moves", "0,0 5,5 1,0"], "Goal"),
        (["animal:L3", "--moves", "0,0 5,5 1,0", "--kind", "strip"], "Turn 2: Maker"),
        (["animal:sieben", "--bias", "1,2", "--kind", "solution"], "Situation 2 (3 turns)"),
        (["animal:L3", "--bias", "1,2", "--kind", "solution"], "A placement and its pair"),
        ([BAR, "--lattice", "hex", "--bias", "1,2", "--kind", "solution"], "A placement and its pair"),
        ([BAR, "--lattice", "triangle", "--bias", "1,2", "--kind", "solution"], "A placement and its pair"),
        (["animal:XXXX", "--lattice", "cube", "--bias", "1,2", "--kind", "solution"], "A placement and its pair"),
        (["wild", "--cells", 3, "--bias", "1,2"], "3 cells: 1 winner, 4 losers"),
    ],
)
def test_every_kind(pencil, args, words):
    assert pencil.json("draw", *args, "--output", "f.svg")["figure"] == "f.svg"
    assert words in texts(pencil.folder / "f.svg")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["solve", "polygon:8", "--all-moves"], "Margin +2 (best)"),
        (["solve", "animal:L3"], "Goal"),
        (["odds", "polygon:8"], "59/105"),
        (["classify", "wild", "--cells", 3, "--bias", "1,2", "--team", 2], "Teams of 2: 6 winners, 0 losers"),
    ],
)
def test_other_verbs_draw_their_answers(pencil, args, words):
    pencil.run(*args, "--figure", "f.svg")
    assert words in texts(pencil.folder / "f.svg")


def test_labels_stay_text(pencil):
    pencil.run("draw", "-", "--output", "f.svg", stdin=LABELLED)
    assert set(LABELS) <= set(texts(pencil.folder / "f.svg"))
    pencil.run("draw", "-", "--output", "f.tex", stdin=LABELLED)
    assert "\\input{" not in (pencil.folder / "f.tex").read_text()


def test_a_strip_calls_points_by_the_same_names_in_its_boards_and_captions(pencil):
    position = {**LABELLED, "labels": ["Wałęsa", "B", "7", "B"], "moves": ["1-3"]}
    pencil.run("draw", "-", "--kind", "strip", "--output", "f.svg", stdin=position)
    assert texts(pencil.folder / "f.svg")[:5] == ["Wałęsa", "2", "3", "4", "Move 1: Wałęsa-3"]


def test_a_text_board_names_points_by_label(pencil):
    long = "a label that is far too long to stand beside its point, or even on the screen at all"
    (pencil.folder / "p.json").write_text(
        json.dumps({"points": LABELLED["points"], "labels": ["α", "東京", "C", long]})
    )
    board = pencil.run("play", "p.json", stdin="quit\n").stdout
    assert {"α", "東京", "C", "4"} <= set(re.split(r"[\s●]+", board))
    assert f"4 is {long}." in board


def test_a_strip_of_a_large_board_is_refused(pencil):
    moves = " ".join(f"{point}-{point + 1}" for point in range(1, 100))
    assert "the limit is 50" in pencil.refusal(
        "draw", "grid:200x100", "--moves", moves, "--kind", "strip", "--output", "f.svg"
    )


def test_twenty_thousand_points(pencil):
    pencil.run("draw", "grid:200x100", "--output", "f.svg")
    assert (pencil.folder / "f.svg").read_text().count("<circle") == 20000


def test_bad_requests_leave_no_file(pencil):
    assert "--output" in pencil.refusal("draw", "polygon:8")
    assert ".svg, .png, .pdf, .tex or .html" in pencil.refusal("draw", "polygon:8", "--output", "f.gif")
    assert "cannot write" in pencil.refusal("odds", "polygon:8", "--figure", "missing/f.svg")
    assert "--kind" in pencil.refusal("draw", "animal:L3", "--kind", "tree", "--output", "f.svg")
    assert "too far apart" in pencil.refusal("draw", "animal:L3", "--moves", "0,0 9999,9999", "--output", "f.svg")
    assert not list(pencil.folder.iterdir())


def test_a_missing_graphviz_is_named(pencil, monkeypatch):
    monkeypatch.setenv("PATH", str(pencil.folder))
    assert "Graphviz" in pencil.refusal("tree", "polygon:6", "--figure", "f.svg")
