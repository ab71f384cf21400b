"""--winner in solve and census, and what is said of a margin that is only bounded."""

import csv

import pytest
from stores import sample, sql

SMALL = ["census", "random:6", "--samples", 16]
HARD = ["random:30", "--inner", 27]
# By the theorem on large hulls the second player wins, while the margin is out of reach.
LARGE_HULL = ["random:300", "--inner", 9, "--seed", 1]


def winner_of(margin):
    return "first" if margin > 0 else "second" if margin < 0 else "tie"


@pytest.mark.parametrize(
    "game",
    [
        ["polygon:8", "--moves", "1-4"],
        ["random:8", "--seed", 1],
        ["random:8", "--seed", 2, "--rules", "move-again"],
        ["grid:3x3"],
        ["grid:4x1"],
    ],
)
def test_the_winners_are_those_of_the_margins(pencil, game):
    whole = pencil.json("solve", *game, "--all-moves")
    answer = pencil.json("solve", *game, "--all-moves", "--winner", "--proof", "p.jsonl")
    assert answer["winners_after"] == {move: winner_of(margin) for move, margin in whole["moves"].items()}
    assert answer["winner"] == whole["winner"] == answer["winners_after"][answer["best_move"]]
    assert answer["bounds"][0] <= whole["margin"] <= answer["bounds"][1]
    claim = pencil.json("verify", "p.jsonl")["claim"]
    assert (claim["winner"], "margin" in claim) == (whole["winner"], False)


def test_the_text_and_the_figure_sort_the_moves_by_their_result(pencil):
    args = ["solve", "random:9", "--winner", "--figure", "f.svg"]
    text = pencil.run(*args, "--all-moves").stdout
    wins = list(pencil.json(*args, "--all-moves")["winners_after"].values()).count("first")
    assert f"A win for {wins} moves" in text
    assert "First player wins<" in (pencil.folder / "f.svg").read_text()
    assert "keeps the win" in pencil.run(*args).stdout
    assert "A winning move" in (pencil.folder / "f.svg").read_text()


def test_a_limit_leaves_the_winner_if_it_is_proved(pencil):
    text = pencil.run("solve", *LARGE_HULL, "--time-limit", 0.3, "--proof", "p.jsonl", status=3).stdout
    assert text.startswith("Second player wins by at least")
    assert "--winner proves only who wins" in text
    text = pencil.run("solve", *HARD, "--winner", "--time-limit", 0.1, status=3).stdout
    assert text.startswith("The winner is not known yet;") and "before the winner was found" in text


@pytest.mark.parametrize(
    ("game", "method", "page"),
    [
        (["polygon:600"], "pieces", "pieces.md"),
        (["polygon:600", "--rules", "move-again"], "free-regions", "move-again.md"),
        (["convex:600"], "convex", "convex.md"),
        ([*LARGE_HULL, "--winner"], "large-hull", "large-hulls.md"),
    ],
)
def test_an_answer_names_the_theorem_that_gave_it(pencil, game, method, page):
    answer = pencil.json("solve", *game)
    assert (answer["method"], answer["nodes"]) == (method, 0)
    assert f"({page} in the manual)" in pencil.run("solve", *game).stdout
    assert (pencil.root / "docs" / page).exists()


@pytest.mark.parametrize(("game", "kind"), [("polygon:8", "plain"), ("polygon:80", "lemmas")])
def test_an_answer_says_what_its_proof_rests_on(pencil, game, kind):
    assert pencil.json("solve", game, "--proof", "p.jsonl")["proof_kind"] == kind
    assert (pencil.json("verify", "p.jsonl")["lemmas"] == []) == (kind == "plain")
    assert ("rules alone" in pencil.run("solve", game, "--proof", "p.jsonl").stdout) == (kind == "plain")


def test_options_that_do_not_go_together_are_refused(pencil):
    assert "one of the two" in pencil.refusal("solve", "convex:5", "--proof", "p.jsonl", "--plain", "--summaries")
    assert "needs --proof" in pencil.refusal("solve", "convex:5", "--plain")
    assert "needs --verify" in pencil.refusal("census", "convex:5", "--plain")
    assert "--winner does not apply" in pencil.refusal("solve", "animal:L3", "--winner")


def test_a_census_counts_winners_in_every_output(pencil):
    margins = [row["margin"] for row in pencil.json(*SMALL, "--list")["rows"]]
    outputs = ["--list", "--csv", "r.csv", "--table", "t.tex", "--figure", "f.svg"]
    answer = pencil.json(*SMALL, "--winner", "--verify", "--plain", *outputs)
    classes = [(one["inner"], one["winner"], one["count"]) for one in answer["classes"]]
    assert classes == [(0, "first", 1), (1, "second", 3), (2, "first", 5), (2, "tie", 1), (3, "second", 6)]
    assert "margin" not in answer["classes"][0] | answer["rows"][0]
    assert (answer["verified"], answer["verified_plain"], answer["lemmas"]) == (16, 16, [])
    rows = csv.DictReader((pencil.folder / "r.csv").read_text().splitlines())
    assert [row["winner"] for row in rows] == [winner_of(margin) for margin in margins]
    assert r"& tie $\times\ 1$ &" in (pencil.folder / "t.tex").read_text()
    assert ">Tie<" in (pencil.folder / "f.svg").read_text()


def test_a_census_names_the_lemmas_of_its_proofs_even_from_a_store(pencil):
    args = ["census", "random:9", "--samples", 1, "--verify", "--summaries", "--store", "s.db"]
    pencil.run("solve", "random:9", "--summaries", "--proof", "p.jsonl")
    lemmas = sorted(pencil.json("verify", "p.jsonl")["lemmas"])
    assert [pencil.json(*args)["lemmas"] for _ in range(2)] == [lemmas, lemmas]
    assert lemmas and f"these lemmas of the manual: {', '.join(lemmas)}." in pencil.run(*args).stdout


def test_a_stored_margin_gives_the_winner_and_a_stored_winner_no_margin(pencil):
    def reused(*more):
        return pencil.json(*SMALL, "--store", "s.db", *more)["reused"]

    assert reused("--shard", "1/2") == 0
    assert (reused("--shard", "1/2", "--winner"), sql(pencil, "PRAGMA user_version")) == (8, [(2,)])
    assert [reused("--winner"), reused("--winner")] == [8, 16]
    assert sql(pencil, "PRAGMA user_version") == [(3,)]
    assert [reused("--winner", "--verify"), reused("--winner", "--verify")] == [0, 16]
    assert [reused(), reused("--verify"), reused("--winner", "--verify")] == [8, 0, 16]
    assert pencil.json(*SMALL, "--store", "s.db")["classes"] == pencil.json(*SMALL)["classes"]


def test_the_bounds_of_an_unfinished_margin_give_the_winner(pencil):
    pencil.run("census", "-", "--store", "s.db", "--time-limit", 0.3, stdin=pencil.json("show", *LARGE_HULL), status=3)
    answer = pencil.json("census", "-", "--store", "s.db", "--winner", stdin=pencil.json("show", *LARGE_HULL))
    assert (answer["reused"], answer["classes"][0]["winner"]) == (1, "second")


def test_shards_of_winners_merge_with_margins_unless_they_disagree(pencil):
    pencil.run(*SMALL, "--shard", "1/2", "--store", "margins.db")
    for shard in (1, 2):
        pencil.run(*SMALL, "--winner", "--shard", f"{shard}/2", "--store", f"{shard}.db")
    merged = pencil.json("merge", "s.db", "--from", "margins.db", "1.db", "2.db")
    assert (merged["games"], merged["winners_only"], merged["open"]) == (16, 8, 0)
    assert pencil.json(*SMALL, "--winner", "--store", "s.db")["reused"] == 16

    sql(pencil, "UPDATE winners SET value = 'tie'", "1.db")
    for target, sources in [("a.db", ["margins.db", "1.db"]), ("b.db", ["1.db", "margins.db"])]:
        assert "one is wrong" in pencil.refusal("merge", target, "--from", *sources)
    assert "damaged" in pencil.refusal(*SMALL, "--winner", "--store", "1.db")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_store_of_each_version_takes_winners_and_keeps_its_margins(pencil, version):
    sample(pencil, f"census-v{version}.db")
    margins = sql(pencil, "SELECT game, value, grade, detail FROM games")
    assert pencil.json("census", "polygon:4..9", "--winner", "--store", "s.db")["reused"] == 5
    assert pencil.json(*SMALL, "--winner", "--store", "s.db")["reused"] == (16 if version == 3 else 0)
    assert sql(pencil, "PRAGMA user_version") == [(3,)]
    assert sql(pencil, "SELECT game, value, grade, detail FROM games") == margins
