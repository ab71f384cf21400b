"""What an author takes from the animal games: libraries of cards, figures of each proof, and the catalogue."""

import csv
import gzip
import json
import re
import subprocess

import pytest


# Norris and Sieben, Biased weak polyform achievement games, Theorem 3.1, for the square.
@pytest.mark.parametrize("animal", ["O4", ".X./X.X/.X."])
def test_lone_marks_far_apart_win_two_against_three(pencil, animal):
    answer = pencil.json("solve", f"animal:{animal}", "--bias", "2,3", "--proof", "p.jsonl")
    assert (answer["verdict"], pencil.json("verify", "p.jsonl")["valid"]) == ("winner", True)


def test_a_library_shortens_the_next_search(pencil):
    args = ["solve", "animal:XX.XX/..X..", "--threads", 1]
    first = pencil.json(*args, "--keep-cards", "cards.jsonl")
    again = pencil.json(*args, "--cards", "cards.jsonl", "--proof", "p.jsonl")
    assert again["nodes"] < first["nodes"]
    assert pencil.json("verify", "p.jsonl")["valid"]
    assert pencil.json(*args, "--moves", "0,0 9,9", "--cards", "p.jsonl")["verdict"] == "winner"


def test_a_library_is_read_as_it_may_have_been_saved(pencil):
    text = (pencil.root / "tests/samples/animals/library-v1.jsonl").read_text()
    (pencil.folder / "packed").write_bytes(gzip.compress(text.encode()))
    (pencil.folder / "windows").write_text(text.replace("\n", "\r\n") + "\r\n", encoding="utf-16", newline="")
    nodes = {pencil.json("solve", "animal:T4", "--cards", name)["nodes"] for name in ("packed", "windows")}
    assert nodes == {pencil.json("solve", "animal:T4", "--cards", "-", stdin=text)["nodes"]}


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        (["animal:O4"], lambda records: None, "card 0 of the library is not sound"),
        (["animal:T4", "--bias", "1,2"], lambda records: None, "spoils all its children"),
        (["animal:T4", "--lattice", "hex"], lambda records: None, "another lattice"),
        (["animal:T4"], lambda records: records[-1]["children"].pop(), "spoils all its children"),
        (["animal:T4"], lambda records: records[-1].update(zone=records[-1]["owned"]), "its zone"),
        (["animal:T4"], lambda records: records[-1]["children"].append([10**12, 0, "0,0"]), "not an earlier card"),
        (["animal:T4"], lambda records: records.pop(1), "line 2: the cards must be numbered"),
        (["animal:T4"], lambda records: records[0].update(version=2), "format version"),
        (["animal:T4"], lambda records: records.pop(0), "neither a library"),
    ],
)
def test_a_library_is_checked(pencil, game, change, words):
    records = list(map(json.loads, (pencil.root / "tests/samples/animals/library-v1.jsonl").read_text().splitlines()))
    change(records)
    assert words in pencil.refusal("solve", *game, "--cards", "-", stdin="\n".join(map(json.dumps, records)))


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (["animal:sieben", "--bias", "1,2"], "free → win"),
        (["animal:I3+XX../..X./...X", "--bias", "1,2"], "Replies, up to symmetry:"),
        (["animal:T4"], "Other replies → "),
        (["animal:O4", "--bias", "2,3"], "The parts lie far apart"),
        (["animal:O4", "--bias", "1,2", "--handicap", 1], "A pair of the patch"),
        (["animal:T4", "--bias", "1,2", "--handicap", 1, "--moves", "0,0 1,2"], "Table of"),
        (["animal:T4", "--board", "4x4"], "Breaker holds the board"),
    ],
)
def test_each_kind_of_proof_is_drawn(pencil, game, words):
    pencil.run("solve", *game, "--figure", "f.svg", "--time-limit", "none")
    assert words in (pencil.folder / "f.svg").read_text()


PAIRS = ["classify", "wild", "--cells", 3, "--bias", "1,4", "--team", 2]


def test_the_catalogue_has_every_game_and_shares_pavings(pencil):
    answer = pencil.json(*PAIRS, "--catalogue", "c.html", "--csv", "t.csv", "--proof", "p.jsonl")
    assert pencil.json("verify", "p.jsonl")["valid"]
    games = answer["animals"] + answer["teams"]
    with (pencil.folder / "t.csv").open() as table:
        rows = list(csv.DictReader(table))
    assert [(row["animals"], row["verdict"]) for row in rows] == [
        (game.get("animal") or "+".join(game["animals"]), game["verdict"]) for game in games
    ]
    page = (pencil.folder / "c.html").read_text()
    assert len(re.findall(r"(Animal|Team) [\d+]+ wins in", page)) == sum(game["verdict"] == "winner" for game in games)
    pavings = {line for line in (pencil.folder / "p.jsonl").read_text().splitlines() if line.startswith('{"paving"')}
    assert len(pavings) == page.count("Stops ") < sum(game["reason"] == "paving" for game in games)


def test_a_catalogue_leaves_out_the_strategies_that_no_page_could_hold(pencil):
    pencil.run("classify", "wild", "--cells", 5, "--catalogue", "c.html", "--time-limit", "none")
    page = (pencil.folder / "c.html").read_text()
    assert 0 < page.count("too many cases to print") < page.count("Situation 1 ")


def test_the_catalogue_prints_and_compiles(pencil):
    pencil.run(*PAIRS, "--catalogue", "c.pdf")
    assert "Pairs of losers" in subprocess.check_output(["pdftotext", "c.pdf", "-"], cwd=pencil.folder, text=True)
    pencil.run(*PAIRS, "--catalogue", "t.tex")
    subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=pencil.folder, check=True, capture_output=True)
    assert ".pdf, .tex or .html" in pencil.refusal(*PAIRS, "--catalogue", "c.svg")
