"""pencil census. The tables of order types are from an independent reference solver."""

import csv
import json
import os
import pty
import re
import shlex
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

TRIANGLE_AND_POINT = [[0, 0], [6, 0], [0, 6], [1, 2]]
SQUARE = [[0, 0], [5, 0], [5, 5], [0, 5]]
ORDER_TYPES = {
    4: [(0, 2, 1), (1, -1, 1)],
    5: [(0, 1, 1), (1, 0, 1), (2, 1, 1)],
    6: [(0, 2, 1), (1, -1, 3), (2, 0, 1), (2, 2, 5), (3, -1, 6)],
}


def table(answer):
    return [(row["inner"], row["margin"], row["count"]) for row in answer["classes"]]


def json_lines(*games):
    return "".join(json.dumps(game) + "\n" for game in games)


def test_a_range_lists_its_margins_in_order(pencil):
    answer = pencil.json("census", "convex:3..12")
    assert [row["margin"] for row in answer["rows"]] == [1, 2, 1, 2, 1, 2, 1, 2, 3, 2]
    assert table(answer) == [(0, 1, 4), (0, 2, 5), (0, 3, 1)]
    assert re.search(r"convex:11 +\+3", pencil.run("census", "convex:3..12").stdout)


@pytest.mark.parametrize("source", ["grid:2..3x1..2", "grid:2x1..3x2", "GRID:2..3×1..2"])
def test_a_range_of_grids(pencil, source):
    names = [row["game"] for row in pencil.json("census", source)["rows"]]
    assert names == ["grid:2x1", "grid:3x1", "grid:2x2", "grid:3x2"]


def test_options_change_every_game(pencil):
    again = pencil.json("census", "polygon:4..7", "--rules", "move-again")
    assert [row["margin"] for row in again["rows"]] == [2, 3, 4, 5]
    centred = pencil.json("census", "convex:3..3", "--add-point", "centre")
    assert table(centred) == [(1, -1, 1)]


@pytest.mark.parametrize("points", ORDER_TYPES)
def test_a_full_sample_is_the_table_of_all_order_types(pencil, points):
    count = sum(count for _, _, count in ORDER_TYPES[points])
    answer = pencil.json("census", f"random:{points}", "--samples", count, "--seed", 3)
    assert table(answer) == ORDER_TYPES[points]
    assert (answer["last_line_games"], answer["last_line_losses"]) == (count, [])


def test_a_sample_says_when_the_order_types_run_out(pencil):
    done = pencil.run("census", "random:5", "--samples", 9, "--json")
    assert json.loads(done.stdout)["games"] == 3
    assert "only 3 distinct order types" in done.stderr


def test_each_example_can_be_solved_by_its_name(pencil):
    answer = pencil.json("census", "random:6", "--inner", 2, "--samples", 6)
    assert table(answer) == [(2, 0, 1), (2, 2, 5)]
    for row in answer["classes"]:
        assert pencil.json("solve", *row["example"].split())["margin"] == row["margin"]
        assert pencil.json("solve", "-", stdin=row["position"])["margin"] == row["margin"]


@pytest.mark.parametrize(
    ("source", "options"),
    [
        (["convex:7..7"], ["--add-point", "centre"]),
        (["polygon:5..6"], ["--rules", "move-again", "--moves", "1-3 1-4"]),
        (["grid:2..3x2"], ["--add-point=-1,0.5", "--add-point", "(0.5, 3)"]),
        (["random:5", "--samples", 3, "--seed", 2], ["--moves", "1-2"]),
        (["Ann's sets.jsonl"], ["--points-only"]),
        (["Ann's sets.jsonl", "--index", 2], ["--round", 0, "--merge-points"]),
        (["table.txt"], ["--columns", "2,3", "--decimal", "comma", "--separator", ";"]),
    ],
)
def test_names_carry_whatever_changed_the_game(pencil, source, options):
    near = {"points": [*SQUARE, [5.2, 5.1]], "lines": ["1-2"]}
    (pencil.folder / "Ann's sets.jsonl").write_text(json_lines({"points": SQUARE, "lines": ["1-3"]}, near))
    (pencil.folder / "table.txt").write_text("9;0;0\n8;2,5;0\n7;0;2\n6;3;3\n")
    args = ["census", *source, *options, "--list"]
    answer = pencil.json(*args, "--csv", "games.csv", "--table", "table.csv", "--figure", "chart.svg")
    games, classes = (
        csv.DictReader((pencil.folder / name).read_text().splitlines()) for name in ("games.csv", "table.csv")
    )
    named = {(row["game"], row["position"]) for row in [*answer["rows"], *games]}
    named |= {(row["example"], row["position"]) for row in [*answer["classes"], *classes]}
    assert len(named) == answer["games"]
    text = pencil.run(*args).stdout
    for name, position in named:
        assert name in text
        assert pencil.json("show", *shlex.split(name)) == pencil.json("show", "-", stdin=position)
    chart = " ".join(ElementTree.parse(pencil.folder / "chart.svg").getroot().itertext())
    assert all(str(word).partition("=")[0] in chart for word in options)


def test_json_lines_and_order_type_files(pencil):
    games = json_lines({"points": SQUARE}, {"points": TRIANGLE_AND_POINT}, {"points": SQUARE})
    assert table(pencil.json("census", "-", stdin=games)) == [(0, 2, 2), (1, -1, 1)]
    (pencil.folder / "sets.b08").write_bytes(bytes(sum(SQUARE + TRIANGLE_AND_POINT, [])))
    assert table(pencil.json("census", "sets.b08", "--points", 4)) == ORDER_TYPES[4]
    assert table(pencil.json("census", "sets.b08", "--points", 4, "--index", 2)) == [(1, -1, 1)]


def test_a_point_on_a_side_of_the_hull_is_not_inside(pencil):
    answer = pencil.json("census", "grid:3..3x2..3")
    assert [row["inner"] for row in answer["rows"]] == [0, 1]
    assert answer["last_line_games"] == 0


def test_verify_checks_every_game(pencil):
    answer = pencil.json("census", "random:4..5", "--samples", 2, "--verify", "--list")
    assert answer["verified"] == 4
    assert all(row["verified"] for row in answer["rows"])


def test_games_at_their_limit_are_listed_and_the_rest_counted(pencil):
    hard = pencil.json("show", "random:30", "--inner", 27)
    games = json_lines({"points": SQUARE}, hard)
    answer = pencil.json("census", "-", "--time-limit", 0.3, stdin=games, status=3)
    assert (answer["games"], answer["solved"], answer["exact"], table(answer)) == (2, 1, False, [(0, 2, 1)])
    [left] = answer["unfinished"]
    assert (left["index"], left["margin"], left["stopped_by"]) == (2, None, "time")


def test_exports_keep_a_files_name_as_text(pencil):
    name = '=a,"b"<c>.jsonl'
    (pencil.folder / name).write_text(json_lines({"points": SQUARE}, {"points": TRIANGLE_AND_POINT}))
    pencil.run("census", name, "--csv", "games.csv", "--table", "table.csv", "--figure", "chart.svg")
    games = list(csv.DictReader((pencil.folder / "games.csv").read_text().splitlines()))
    assert [(row["game"], row["margin"]) for row in games] == [
        (f"'./{name}' --index 1", "2"),
        (f"'./{name}' --index 2", "-1"),
    ]
    assert json.loads(games[1]["position"]) == {"points": TRIANGLE_AND_POINT}
    classes = csv.DictReader((pencil.folder / "table.csv").read_text().splitlines())
    assert [(row["inner"], row["count"]) for row in classes] == [("0", "1"), ("1", "1")]
    assert name in "".join(ElementTree.parse(pencil.folder / "chart.svg").getroot().itertext())


def test_the_chart_of_a_range_shows_each_margin(pencil):
    pencil.run("census", "polygon:4..6", "--figure", "chart.svg")
    words = [text.strip() for text in ElementTree.parse(pencil.folder / "chart.svg").getroot().itertext()]
    assert [word for word in words if word.startswith(("+", "−"))] == ["+2", "−1", "+2"]


def test_progress_shows_the_rate_and_the_time_left(pencil):
    ours, theirs = pty.openpty()
    command = [pencil.program, "census", "random:9", "--samples", "400", "--threads", "1"]
    with subprocess.Popen(command, stderr=theirs) as process:
        os.close(theirs)
        shown = ""
        try:
            while " left" not in shown:
                shown += os.read(ours, 1000).decode()
        finally:
            process.kill()
    assert re.search(r"\d+ of 400 games, ([\d.]+ a second|one in \d+ s), about [\d.]+ \w+ left", shown)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["convex:9..3"], "empty range"),
        (["convex:3.."], "needs a size or a range"),
        (["grid:3..4"], "needs a size or a range"),
        (["convex:3..99999999999"], "limit"),
        (["random:12", "--samples", 10**7, "--memory", "50M"], "needs --memory"),
        (["convex:5", "--table", "t.pdf"], ".csv or .tex"),
        (["random:101"], "limit of 100"),
        (["random:5", "--inner", 3], "0 to 2 can be inside"),
        (["convex:5", "--samples", 3], "--samples does not apply"),
        (["convex:5", "--shard", "0/3"], "I from 1 to N"),
        (["convex:5", "--shard", "2"], "I from 1 to N"),
        (["convex:5", "--csv", "no/such/folder.csv"], "folder.csv"),
        (["convex:3..6", "--moves", "1-4"], "convex:3"),
        (["animal:L3"], "pencil classify"),
    ],
)
def test_bad_requests_are_refused(pencil, args, words):
    assert words in pencil.refusal("census", *args)


def test_a_bad_game_is_named_before_anything_is_solved(pencil):
    games = json_lines({"points": SQUARE}, {"points": [[0, 0], [1, 1], [0, 0]]})
    assert "--index 2: points 1 and 3" in pencil.refusal("census", "-", "--store", "s.db", stdin=games)
    assert not (pencil.folder / "s.db").exists()
