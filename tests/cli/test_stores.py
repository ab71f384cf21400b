"""What a store says, and shards and merging, for census and classify."""

import signal
import time

import pytest
from stores import sample, sql, start, stored, wait_for

SMALL = ["census", "random:6", "--samples", "16"]
WILD = ["classify", "wild", "--cells", "4", "--bias", "1,2"]


def verdicts(answer):
    return [(row["animal"], row["verdict"]) for row in answer["animals"]]


@pytest.mark.parametrize("args", [["census", "random:8", "--samples", "2"], WILD])
def test_a_game_at_its_limit_is_tried_again_only_with_a_higher_one(pencil, args):
    pencil.run(*args, "--store", "s.db", "--time-limit", 0, status=3)
    before = stored(pencil)
    assert sql(pencil, "SELECT 1 FROM games WHERE stopped_by = 'time' AND value IS NULL")
    assert pencil.json(*args, "--store", "s.db", "--time-limit", 0, status=3)["reused"] == len(before)
    assert stored(pencil) == before
    assert pencil.json(*args, "--store", "s.db")["exact"]


@pytest.mark.parametrize(
    "change",
    [
        ["--summaries"],
        ["--threads", 2],
        ["--memory", "200M"],
        "UPDATE games SET methods = '0.0.1: margin, plain proof'",
    ],
)
def test_an_unfinished_game_is_tried_again_when_anything_that_could_decide_it_changes(pencil, change):
    def reused(*more):
        given = {"--time-limit": 0, "--threads": 1, "--memory": "100M"}
        rest = [word for pair in given.items() if pair[0] not in more for word in pair]
        return pencil.json("census", "convex:9", "--verify", "--store", "s.db", *rest, *more, status=3)["reused"]

    assert [reused(), reused()] == [0, 1]
    if isinstance(change, str):
        sql(pencil, change)
        change = []
    assert [reused(*change), reused(*change)] == [0, 1]


def test_what_an_earlier_release_left_open_is_tried_again(pencil):
    sample(pencil, "census-v1-unfinished.db")
    args = ["census", "convex:7", "--store", "s.db", "--time-limit", 0, "--threads", 1, "--memory", "100M"]
    assert [pencil.json(*args)["reused"] for _ in range(2)] == [0, 1]
    sample(pencil, "classify-v1.db")
    sql(pencil, "UPDATE games SET grade = 0, value = NULL, stopped_by = NULL")
    assert pencil.json("classify", "wild", "--cells", 3, "--bias", "1,2", "--store", "s.db")["reused"] == 0


def test_time_that_ran_out_during_a_suspension_does_not_count(pencil):
    args = ["census", "random:60", "--samples", 1, "--time-limit", 1.5, "--threads", 1, "--store", "s.db"]
    with start(pencil, *args) as process:
        wait_for(lambda: (pencil.folder / "s.db").exists() and sql(pencil, "SELECT 1 FROM sqlite_master"))
        time.sleep(0.3)
        process.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        process.send_signal(signal.SIGCONT)
        process.communicate()
    assert process.returncode == 3
    assert pencil.json(*args, status=3)["reused"] == 0


def test_verify_says_what_it_checked_now_and_takes_no_lemmas_for_a_plain_proof(pencil):
    def counts(source, *more):
        answer = pencil.json("census", source, "--store", "s.db", *more)
        return answer["verified"], answer["verified_now"], answer["verified_from_store"]

    assert counts("convex:6..8", "--verify", "--summaries") == (3, 3, 0)
    assert counts("convex:6..9", "--verify", "--summaries") == (4, 1, 3)
    assert counts("convex:6..9") == (0, 0, 0)
    assert counts("convex:6..7", "--verify", "--plain") == (2, 2, 0)
    assert counts("convex:6..9", "--verify") == (4, 0, 4)
    text = pencil.run("census", "convex:6..10", "--verify", "--plain", "--store", "s.db").stdout
    assert "proofs of 3 games now; 2 taken from the store" in text


def test_a_stopped_plain_proof_is_not_made_good_by_a_stored_one_with_lemmas(pencil):
    args = ["census", "random:7", "--samples", 1, "--store", "s.db", "--verify"]
    pencil.run(*args, "--summaries")
    for _ in range(2):
        answer = pencil.json(*args, "--plain", "--time-limit", 0, status=3)
        assert (answer["solved"], answer["verified"]) == (1, 0)
    assert pencil.json(*args, "--summaries")["verified_from_store"] == 1


def test_verify_adds_to_stored_results_and_a_stopped_proof_loses_no_margin(pencil):
    args = ["census", "random:7", "--samples", 1, "--store", "s.db"]
    table = pencil.json(*args)["classes"]
    stopped = pencil.json(*args, "--verify", "--time-limit", 0, status=3)
    assert (stopped["classes"], stopped["verified"], len(stopped["unfinished"])) == (table, 0, 1)
    assert pencil.json(*args)["reused"] == 1
    assert [pencil.json(*args, "--verify")[key] for key in ("reused", "verified", "reused")] == [0, 1, 1]


def test_shards_cover_a_census_once_and_merge(pencil):
    parts = [pencil.json(*SMALL, "--shard", f"{i}/3", "--store", f"{i}.db", "--list") for i in (1, 2, 3)]
    assert sorted(row["index"] for part in parts for row in part["rows"]) == list(range(1, 17))
    assert pencil.json("merge", "s.db", "--from", "1.db", "2.db", "3.db")["games"] == 16
    assert pencil.json("merge", "s.db", "--from", "1.db", "s.db")["added"] == 0
    whole = pencil.json(*SMALL, "--store", "s.db")
    assert (whole["classes"], whole["reused"]) == (pencil.json(*SMALL)["classes"], 16)
    assert pencil.json("census", "convex:3..4", "--shard", "3/3")["games"] == 0


def test_shards_of_a_classification_merge_into_a_proof(pencil):
    whole = pencil.json(*WILD)
    parts = [pencil.json(*WILD, "--shard", f"{i}/2", "--store", f"{i}.db") for i in (1, 2)]
    assert sum(part["sizes"][3]["animals"] for part in parts) == 22
    assert not any(part["complete"] for part in parts)
    games = pencil.json("merge", "s.db", "--from", "1.db", "2.db")["games"]
    merged = pencil.json(*WILD, "--store", "s.db", "--proof", "p.jsonl")
    assert (verdicts(merged), merged["complete"], merged["reused"]) == (verdicts(whole), True, games)
    assert pencil.json("verify", "p.jsonl")["valid"]
    assert "merge the stores" in pencil.refusal(*WILD, "--shard", "1/2", "--proof", "p.jsonl")


def test_shards_split_the_teams(pencil):
    args = ["classify", "wild", "--cells", 3, "--bias", "1,2", "--team", 2]
    teams = [row["animals"] for i in (1, 2) for row in pencil.json(*args, "--shard", f"{i}/2")["teams"]]
    assert sorted(teams) == sorted(row["animals"] for row in pencil.json(*args)["teams"])


def test_stored_defences_of_a_finite_board_make_a_proof(pencil):
    args = ["classify", "polyomino", "--cells", 4, "--board", "4x4", "--store", "s.db"]
    pencil.run(*args)
    pencil.run(*args, "--proof", "p.jsonl")
    before = stored(pencil)
    pencil.run(*args, "--proof", "q.jsonl")
    assert stored(pencil) == before
    assert pencil.json("verify", "q.jsonl")["valid"]


def test_a_store_refuses_other_rules(pencil):
    pencil.run("census", "convex:3..5", "--store", "s.db")
    pencil.run("census", "convex:3..5", "--store", "again.db", "--rules", "move-again")
    pencil.run(*WILD, "--store", "wild.db")
    before = stored(pencil)
    for args in [
        ["census", "convex:3..5", "--store", "s.db", "--rules", "move-again"],
        [*WILD, "--store", "s.db"],
        ["classify", "wild", "--cells", 2, "--store", "wild.db"],
        [*WILD, "--handicap", 1, "--store", "wild.db"],
        ["merge", "s.db", "--from", "again.db"],
        ["merge", "new.db", "--from", "s.db", "wild.db"],
    ]:
        assert "other rules" in pencil.refusal(*args)
    mixed = '{"points": [[0,0]]}\n{"points": [[0,0]], "rules": "move-again"}\n'
    assert "one set of rules" in pencil.refusal("census", "-", "--store", "mixed.db", stdin=mixed)
    assert stored(pencil) == before
    assert not (pencil.folder / "new.db").exists()


def test_a_merge_that_meets_a_contradiction_changes_nothing(pencil):
    pencil.run("census", "convex:5", "--store", "s.db")
    pencil.run("census", "convex:3..7", "--store", "wrong.db")
    sql(pencil, "UPDATE games SET value = 9", "wrong.db")
    assert "one is wrong" in pencil.refusal("merge", "s.db", "--from", "wrong.db")
    assert len(stored(pencil)) == 1
    assert "damaged" in pencil.refusal("census", "convex:3..7", "--store", "wrong.db")


def test_a_lost_last_line_is_named(pencil):
    """No such game is known, so the store is told of one."""
    pencil.run("census", "convex:3..4", "--store", "s.db")
    sql(pencil, "UPDATE games SET value = -2, detail = json_set(detail, '$.low', -2, '$.high', -2) WHERE value = 2")
    assert "loses 1 of the 2 games" in pencil.run("census", "convex:3..4", "--store", "s.db").stdout
    [loss] = pencil.json("census", "convex:3..4", "--store", "s.db")["last_line_losses"]
    assert loss["game"] == "convex:4"


def test_other_files_are_left_as_they_are(pencil):
    (pencil.folder / "notes.txt").write_text("Not a database.\n" * 20)
    sql(pencil, "CREATE TABLE friends (name)", "other.db")
    pencil.run("census", "convex:3", "--store", "later.db")
    sql(pencil, "PRAGMA user_version = 4", "later.db")
    for name, words in [("notes.txt", "not a Pencil store"), ("other.db", "not a Pencil"), ("later.db", "version 4")]:
        before = (pencil.folder / name).read_bytes()
        assert words in pencil.refusal("census", "convex:3", "--store", name)
        assert (pencil.folder / name).read_bytes() == before
    assert "No such file" in pencil.refusal("merge", "s.db", "--from", "missing.db")
    assert "No such file" in pencil.refusal("census", "convex:3", "--store", "no/folder.db")


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_version_opens(pencil, version):
    sample(pencil, f"census-v{version}.db")
    before = (pencil.folder / "s.db").read_bytes()
    args = ["census", "polygon:4..8", "--store", "s.db", "--verify"]
    census = pencil.json(*args, "--summaries")
    assert (census["verified_from_store"], [row["margin"] for row in census["rows"]]) == (5, [2, -1, 2, -1, 2])
    assert (pencil.folder / "s.db").read_bytes() == before
    # Version 1 did not record the style of a proof.
    assert pencil.json(*args, "--plain")["verified_now"] == (5 if version == 1 else 0)
    assert pencil.json(*args, "--plain")["verified_from_store"] == 5
    assert sql(pencil, "PRAGMA user_version") == [(2,)]

    sample(pencil, f"classify-v{version}.db")
    args = ["classify", "wild", "--bias", "1,2", "--store", "s.db", "--proof", "p.jsonl"]
    assert [pencil.json(*args, "--cells", 4)["reused"] for _ in range(2)] == [8, 12]
    assert pencil.json("verify", "p.jsonl")["valid"]


@pytest.mark.parametrize(
    "rules", [["--cells", 4, "--bias", "1,3", "--handicap", 1], ["--cells", 3, "--lattice", "hex"]]
)
def test_a_proof_from_the_store_is_the_proof_that_was_found(pencil, rules):
    for name in ("found.jsonl", "stored.jsonl"):
        pencil.run("classify", "polyomino", *rules, "--store", "s.db", "--proof", name)
    assert (pencil.folder / "found.jsonl").read_text() == (pencil.folder / "stored.jsonl").read_text()


@pytest.mark.parametrize("detail", ["'{'", "'[]'", "json_set(detail, '$.best_move', json('[1]'))"])
def test_a_damaged_solution_is_refused(pencil, detail):
    pencil.run(*WILD, "--store", "s.db")
    sql(pencil, f"UPDATE games SET detail = {detail}")
    assert "damaged" in pencil.refusal(*WILD, "--store", "s.db")
