"""explain, and its articles read back from the files."""

import html
import re
import subprocess

import pytest

ODD = ["<b>&amp;", r"\input{x}%", "Αθήνα", "$#_^~", "[x]", "</svg><script>"]
LABELLED = {"points": [[0, 0], [6, 0], [8, 4], [4, 7], [0, 5], [3, 3]], "labels": ODD, "moves": ["1-2"]}


def tool(pencil, *command):
    done = subprocess.run(command, cwd=pencil.folder, stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode == 0, done.stdout[-2000:].decode(errors="replace")
    return done.stdout.decode(errors="replace")


def pages_of(pencil, name):
    return [" ".join(page.split()) for page in tool(pencil, "pdftotext", "-raw", name, "-").split("\f")[:-1]]


def words(text):
    return " ".join(text.split())


def test_the_octagon(pencil):
    """4–2 and the three kinds of first move are in Jandhyala's article."""
    answer = pencil.json("explain", "polygon:8")
    assert (answer["margin"], answer["last_line"], answer["pieces"]) == (2, "first", 1)
    assert [(region["points"], region["worth"]) for region in answer["regions"]] == [(list(range(1, 9)), 1)]
    assert [(len(reason["moves"]), reason["best"]) for reason in answer["reasons"]] == [
        (8, True),
        (4, True),
        (8, False),
    ]
    assert answer["refutations"]["1-4"] == {"reply": "1-3", "margin": 0, "winner": "tie"}
    text = pencil.run("explain", "polygon:8").stdout
    assert text.startswith("First wins 4–2.") and "by search" not in words(text)


@pytest.mark.parametrize("rules", ["standard", "move-again"])
def test_it_agrees_with_solve_on_any_number_of_threads(pencil, rules):
    game = ["random:8", "--seed", 3, "--moves", "1-2", "--rules", rules]
    answer, values = pencil.json("explain", *game, "--threads", 1), pencil.json("solve", *game, "--all-moves")["moves"]
    assert answer == pencil.json("explain", *game, "--threads", 3)
    told = dict.fromkeys(answer["best_moves"], answer["margin"])
    assert told | {move: refutation["margin"] for move, refutation in answer["refutations"].items()} == values


def test_winner_tells_results_alone(pencil):
    game = ["random:7", "--seed", 6]
    answer, winners = pencil.json("explain", *game, "--winner"), pencil.json("solve", *game, "--winner", "--all-moves")
    told = dict.fromkeys(answer["best_moves"], answer["winner"])
    assert told | {move: each["winner"] for move, each in answer["refutations"].items()} == winners["winners_after"]
    assert "wins by" not in words(pencil.run("explain", *game, "--winner").stdout)


def test_a_long_game_has_its_moves_judged_on_request(pencil):
    assert pencil.json("explain", "polygon:46", "--winner")["best_moves"] is None
    assert "1-3" in pencil.json("explain", "polygon:46", "--winner", "--all-moves")["best_moves"]
    assert "only up to 100 points" in pencil.run("explain", "polygon:5000", "--output", "a.html").stdout


def test_double_dealing_is_named(pencil):
    points = [[0, 0], [6, 0], [3, 6], [3, 2], [8, 4], [7, 8]]
    game = {"points": points, "lines": ["1-2", "2-3", "1-3", "2-5", "5-6"], "rules": "move-again"}
    answer = pencil.json("explain", "-", stdin=game)
    assert (answer["margin"], answer["best_moves"]) == (1, ["3-6"])
    assert "double-dealing" in answer["reasons"][0]["text"]


@pytest.mark.parametrize("game", ["grid:1x1", "grid:4x1", "polygon:3"])
def test_a_game_without_triangles_is_a_tie(pencil, game):
    answer = pencil.json("explain", game, "--output", "a.html", "--figure", "f.svg")
    assert (answer["margin"], answer["regions"], answer["refutations"]) == (0, [], {})


def test_a_halted_search_claims_nothing(pencil):
    answer = pencil.json("explain", "random:40", "--time-limit", 0.05, "--output", "a.html", status=3)
    assert (answer["margin"], answer["best_moves"], answer["exact"], answer["pieces"]) == (None, None, False, 40)
    assert "did not finish" in (pencil.folder / answer["output"]).read_text()


def test_the_octagon_fits_two_pages(pencil):
    pencil.run("explain", "polygon:8", "--output", "a.pdf")
    pencil.run("explain", "polygon:8", "--output", "b.tex")
    tool(pencil, "pdflatex", "-halt-on-error", "-no-shell-escape", "b")
    assert "Overfull" not in (pencil.folder / "b.log").read_text(errors="replace")
    for pages in pages_of(pencil, "a.pdf"), pages_of(pencil, "b.pdf"):
        assert len(pages) == 2
        assert "First begins with 1-3" in pages[0] and "The game ends 4–2" in pages[1]


@pytest.mark.parametrize(("seed", "rules"), [(1, "standard"), (7, "standard"), (3, "move-again")])
def test_seven_points_fit_four_pages(pencil, seed, rules):
    answer = pencil.json("explain", "random:7", "--seed", seed, "--rules", rules, "--output", "a.pdf")
    assert answer["branches_left_out"] == 0
    assert 2 <= len(pages_of(pencil, "a.pdf")) <= 4


def test_a_long_strategy_says_what_is_left_out(pencil):
    assert pencil.json("explain", "convex:14", "--output", "a.pdf")["branches_left_out"] > 0
    text = " ".join(pages_of(pencil, "a.pdf"))
    assert "Case 1" in text and "the strategy is not complete" in text


def test_labels_stay_text(pencil):
    for name in "a.pdf", "b.tex", "c.html":
        pencil.run("explain", "-", "--output", name, stdin=LABELLED)
    tool(pencil, "pdflatex", "-halt-on-error", "-no-shell-escape", "b")
    page = (pencil.folder / "c.html").read_text()
    assert "<script" not in page and not re.search(r"(src|href)=\"(?!data:)", page)
    assert all(label in html.unescape(page) and label in " ".join(pages_of(pencil, "a.pdf")) for label in ODD)
    assert r"\input{x}%" in " ".join(pages_of(pencil, "b.pdf"))


@pytest.mark.parametrize("name", ["a.svg", "a.txt", "a"])
def test_other_endings_are_refused(pencil, name):
    assert ".pdf, .tex or .html" in pencil.refusal("explain", "polygon:8", "--output", name)
    assert list(pencil.folder.iterdir()) == []


def test_the_figure_names_pieces_and_regions(pencil):
    pencil.run("explain", "polygon:8", "--add-point", "centre", "--moves", "1-4", "--figure", "f.svg")
    figure = (pencil.folder / "f.svg").read_text()
    assert all(f">{text}<" in figure for text in ["2 pieces", "Box", "Enclosed region", "I", "II"])


def test_makers_threats(pencil):
    answer = pencil.json("explain", "animal:sieben", "--bias", "1,2", "--output", "a.pdf", "--figure", "f.svg")
    *earlier, last = answer["attack"]
    assert len(earlier[-1]["threats"]) >= 3 and last["marks"] in earlier[-1]["threats"]
    assert "Breaker cannot stop them all" in pages_of(pencil, "a.pdf")[0]


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (["animal:L3", "--bias", "1,2"], "partners"),
        (["animal:XXX/XXX", "--bias", "2,3"], "list"),
        (["animal:I3", "--board", "3x3"], "by search"),
    ],
)
def test_breakers_rule(pencil, game, rule):
    answer = pencil.json("explain", *game, "--output", "a.html")
    assert answer["verdict"] == "loser" and rule in answer["rule"]
    assert (pencil.folder / "a.html").read_text().count("<svg") == 2
