"""census all:N, and what a census gives a paper. The margins are from an independent reference solver."""

import csv
import json
import resource
import shlex
import subprocess

import pytest

BY_SIZE = {
    4: [(0, 2, 1), (1, -1, 1)],
    5: [(0, 1, 1), (1, 0, 1), (2, 1, 1)],
    6: [(0, 2, 1), (1, -1, 3), (2, 0, 1), (2, 2, 5), (3, -1, 6)],
    7: [(0, 1, 1), (1, -2, 4), (2, 1, 15), (2, 3, 7), (3, -2, 5), (3, 0, 54), (4, 1, 49)],
}
UNREALISED = 3470  # of all:9 --inner 4: one of the 13 types that only pseudolines realise


def by_size(answer, key="by_size"):
    return [(row["points"], row["inner"], row["margin"], row["count"]) for row in answer[key]]


def expected(sizes, inner=range(9)):
    return [(points, *row) for points in sizes for row in BY_SIZE[points] if row[0] in inner]


def test_every_order_type_is_solved(pencil):
    answer = pencil.json("census", "all:4..7")
    assert (answer["games"], answer["complete"], answer["unrealised"]) == (156, True, 0)
    assert by_size(answer) == expected(range(4, 8))
    assert (answer["last_line_games"], answer["last_line_losses"]) == (156, [])


def test_each_example_is_legible_and_its_command_solves_it_again(pencil):
    for row in pencil.json("census", "all:6..7")["by_size"]:
        words = shlex.split(row["command"])
        assert words[:2] == ["pencil", "solve"]
        assert pencil.json(*words[1:])["margin"] == row["margin"]
        assert pencil.json("show", *words[2:]) == pencil.json("show", "-", stdin=row["position"])
        assert pencil.run("show", "-", "--tidy", stdin=row["position"]).stderr == ""


def test_a_name_stands_for_the_same_points_on_every_machine(pencil):
    assert pencil.json("show", "all:7", "--index", 100)["points"] == [
        [18, 0],
        [23, 24],
        [17, 14],
        [14, 13],
        [13, 14],
        [12, 12],
        [0, 16],
    ]
    assert pencil.json("show", "all:7", "--inner", 4, "--index", 14) == pencil.json("show", "all:7", "--index", 100)


def test_shards_and_stores_make_up_the_whole(pencil):
    for shard in (1, 2, 3):
        assert not pencil.json("census", "all:7", "--shard", f"{shard}/3", "--store", f"{shard}.db")["complete"]
    pencil.run("merge", "all.db", "--from", "1.db", "2.db", "3.db")
    answer = pencil.json("census", "all:7", "--store", "all.db", "--threads", 1)
    assert (answer["reused"], answer["complete"], by_size(answer)) == (135, True, expected([7]))


def test_a_type_without_coordinates_is_solved_and_told_apart(pencil):
    args = ["census", "all:9", "--inner", 4, "--shard", f"{UNREALISED}/1000000", "--store", "s.db", "--verify"]
    for reused in (0, 1):
        answer = pencil.json(*args)
        assert (answer["games"], answer["verified"], answer["unrealised"], answer["reused"]) == (0, 0, 1, reused)
        assert answer["exact"] and answer["by_size"] == [] and answer["last_line_games"] == 1
        assert by_size(answer, "unrealised_by_size") == [(9, 4, 1, 1)]
    assert "No coordinates were found for 1 more" in pencil.run(*args).stdout
    assert "no coordinates" in pencil.refusal("solve", "all:9", "--inner", 4, "--index", UNREALISED)


def test_inner_keeps_those_sets_of_any_source(pencil):
    assert by_size(pencil.json("census", "all:4..7", "--inner", "1..2")) == expected(range(4, 8), (1, 2))
    assert by_size(pencil.json("census", "random:4..6", "--inner", "1..2")) == expected(range(4, 7), (1, 2))
    games = "".join(row["position"] + "\n" for row in pencil.json("census", "all:6", "--list")["rows"])
    assert by_size(pencil.json("census", "-", "--inner", "1..2", stdin=games)) == expected([6], (1, 2))
    assert [row["game"] for row in pencil.json("census", "grid:2..4x3", "--inner", 1)["rows"]] == ["grid:3x3"]
    assert {row["inner"] for row in pencil.json("census", "dots:7", "--samples", 20, "--inner", 2)["classes"]} == {2}
    assert pencil.json("census", "convex:4..6", "--inner", 1)["games"] == 0


def test_a_size_with_no_room_is_passed_over(pencil):
    assert by_size(pencil.json("census", "random:4..6", "--inner", 2)) == expected([5, 6], [2])
    assert "no set of this source" in pencil.run("census", "all:4", "--inner", 2).stderr


def test_a_table_without_rows_has_its_header(pencil):
    for inner in (1, 2):
        pencil.run("census", "all:4", "--inner", inner, "--csv", f"g{inner}.csv", "--table", f"t{inner}.csv")
    for kind in "gt":
        full, empty = ((pencil.folder / f"{kind}{inner}.csv").read_text().splitlines() for inner in (1, 2))
        assert empty == full[:1]


def test_a_listed_game_names_its_proof(pencil):
    assert (
        "all:6 --inner 2 --index 5   0  game-9.jsonl"
        in pencil.run("census", "all:6", "--only", 0, "--proofs", "p").stdout
    )
    assert pencil.json("verify", "p/game-9.jsonl")["claim"]["margin"] == 0
    assert by_size(pencil.json("census", "all:6", "--inner", 2, "--index", 5)) == [(6, 2, 0, 1)]


def test_a_sample_ends_once_it_has_every_type(pencil):
    assert by_size(pencil.json("census", "random:9", "--inner", 1, "--seed", 1)) == [(9, 1, -2, 11)]


def test_only_lists_one_class_and_counts_all(pencil):
    answer = pencil.json("census", "all:7", "--inner", 3, "--only", -2)
    assert (answer["games"], [row["margin"] for row in answer["rows"]]) == (59, [-2] * 5)
    assert len(pencil.json("census", "all:7", "--only", "tie", "--winner")["rows"]) == 54
    assert pencil.json("census", "all:5", "--only", "−7")["rows"] == []
    pencil.run("census", "all:7", "--only", "+3", "--csv", "three.csv")
    assert [row["margin"] for row in csv.DictReader((pencil.folder / "three.csv").read_text().splitlines())] == [
        "3"
    ] * 7


def test_proofs_are_kept_without_a_file_open_for_each(pencil):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))

    pencil.run("census", "all:7", "--verify", "--summaries", "--store", "s.db")  # a stored result has no proof to keep
    command = [pencil.program, "census", "all:7", "--summaries", "--proofs", "p", "--store", "s.db", "--list", "--json"]
    answer = json.loads(subprocess.check_output([*command, "--threads", "2"], cwd=pencil.folder, preexec_fn=few_files))
    assert answer["verified_now"] == len(list((pencil.folder / "p").iterdir())) == 135
    for row in answer["rows"][::20]:
        claim = pencil.json("verify", f"p/game-{row['index']}.jsonl")["claim"]
        assert (claim["margin"], claim["game"]["points"]) == (row["margin"], json.loads(row["position"])["points"])


@pytest.mark.parametrize("args", [["all:4..7"], ["all:6", "--winner"], ["convex:4", "--inner", 1]])
def test_the_table_compiles_alone_and_in_a_paper(pencil, args):
    pencil.run("census", *args, "--table", "table.tex")
    (pencil.folder / "paper.tex").write_text(r"\documentclass{article}\begin{document}\input{table} End\end{document}")
    for name in ("table", "paper"):
        subprocess.run(
            ["pdflatex", "-halt-on-error", name], cwd=pencil.folder, check=True, capture_output=True, input=b""
        )
        text = subprocess.check_output(["pdftotext", f"{name}.pdf", "-"], cwd=pencil.folder, text=True)
        assert "Inner points" in text and text.count("\f") == 1 and ("End" in text) == (name == "paper")
    if args == ["all:4..7"]:
        assert r"\hline 4 & $+2 \times 1$ & $-1 \times 1$ &  &  &  \\" in (pencil.folder / "table.tex").read_text()


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["census", "all:2"], "at least 3 points"),
        (["census", "all:4..11"], "limit of 10 points"),
        (["census", "all:6", "--inner", "2..1"], "rising range"),
        (["census", "all:6", "--add-point", "centre"], "--add-point does not apply"),
        (["census", "all:6", "--only", "best"], "--only takes"),
        (["census", "all:6", "--only", 2, "--winner"], "finds no margins"),
        (["census", "all:6", "--proofs", "/dev/null/p"], "cannot make the folder"),
        (["solve", "all:6"], "stands for many games"),
        (["solve", "all:4..6", "--index", 1], "stands for many games"),
        (["solve", "all:6", "--index", 17], "has 16 order types"),
    ],
)
def test_bad_requests_are_refused(pencil, args, words):
    assert words in pencil.refusal(*args)
