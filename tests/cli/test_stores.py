"""Stores, shards and merging, for census and classify."""

import contextlib
import json
import random
import shutil
import signal
import sqlite3
import subprocess
import time

import pytest

SMALL = ["census", "random:6", "--samples", "16"]
WILD = ["classify", "wild", "--cells", "4", "--bias", "1,2"]


def sql(pencil, query, store="s.db"):
    with contextlib.closing(sqlite3.connect(pencil.folder / store, timeout=60)) as database, database:
        return database.execute(query).fetchall()


def stored(pencil):
    """Each game's time is its fingerprint: a game that was solved again would have another."""
    if not (pencil.folder / "s.db").exists() or not sql(pencil, "SELECT 1 FROM sqlite_master"):
        return set()
    return set(sql(pencil, "SELECT game, value, seconds FROM games"))


def start(pencil, *args):
    return subprocess.Popen([pencil.program, *args], cwd=pencil.folder, stdout=subprocess.PIPE, text=True)


def wait_for_games(pencil, process, count):
    while process.poll() is None and len(stored(pencil)) < count:
        time.sleep(0.002)


def verdicts(answer):
    return [(row["animal"], row["verdict"]) for row in answer["animals"]]


@pytest.mark.parametrize("verb", ["census", "classify"])
def test_kills_at_random_moments_lose_and_repeat_nothing(pencil, verb):
    args, summary = {
        "census": (["census", "random:7", "--samples", "40" if pencil.sanitized else "90"], "classes"),
        "classify": (["classify", "wild", "--cells", "4", "--board", "4x4"], "sizes"),
    }[verb]
    expected = pencil.json(*args)[summary]
    chance, kept, killed = random.Random(1), set(), 0
    for attempt in range(8):
        with start(pencil, *args, "--store", "s.db") as process:
            if attempt > 1:  # the first kills may fall while the store is being made
                wait_for_games(pencil, process, len(kept) + chance.randint(1, 4))
            time.sleep(chance.uniform(0, 0.008))
            process.kill()
        killed += process.returncode == -signal.SIGKILL
        assert kept <= (kept := stored(pencil))
    assert killed > 0
    answer = pencil.json(*args, "--store", "s.db")
    assert (answer[summary], answer["reused"]) == (expected, len(kept))
    assert kept <= stored(pencil)
    assert sql(pencil, "PRAGMA integrity_check") == [("ok",)]


def test_an_interrupt_prints_what_is_known_and_keeps_it(pencil):
    with start(pencil, "census", "random:9", "--samples", "400", "--store", "s.db", "--json") as process:
        wait_for_games(pencil, process, 1)
        process.send_signal(signal.SIGINT)
        answer = json.loads(process.stdout.read())
    assert (process.returncode, answer["exact"]) == (130, False)
    assert 0 < answer["solved"] == len(stored(pencil)) < 400
    assert [path.name for path in pencil.folder.iterdir()] == ["s.db"]


@pytest.mark.parametrize("args", [["census", "random:8", "--samples", "2"], WILD])
def test_a_game_at_its_limit_is_tried_again_only_with_a_higher_one(pencil, args):
    pencil.run(*args, "--store", "s.db", "--time-limit", 0, status=3)
    before = stored(pencil)
    assert sql(pencil, "SELECT 1 FROM games WHERE stopped_by = 'time' AND value IS NULL")
    assert pencil.json(*args, "--store", "s.db", "--time-limit", 0, status=3)["reused"] == len(before)
    assert stored(pencil) == before
    assert pencil.json(*args, "--store", "s.db")["exact"]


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


def test_shards_may_share_one_store_at_once(pencil):
    processes = [start(pencil, *SMALL, "--shard", f"{i}/4", "--store", "s.db") for i in (1, 2, 3, 4)]
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0] * 4
    assert len(stored(pencil)) == 16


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
    sql(pencil, "PRAGMA user_version = 2", "later.db")
    for name, words in [("notes.txt", "not a Pencil store"), ("other.db", "not a Pencil"), ("later.db", "version 2")]:
        before = (pencil.folder / name).read_bytes()
        assert words in pencil.refusal("census", "convex:3", "--store", name)
        assert (pencil.folder / name).read_bytes() == before
    assert "over the store" in pencil.refusal("census", "convex:3", "--store", "s.db", "--csv", "./s.db")
    assert "No such file" in pencil.refusal("merge", "s.db", "--from", "missing.db")
    assert "No such file" in pencil.refusal("census", "convex:3", "--store", "no/folder.db")


def test_format_version_1_still_opens(pencil):
    for name in ("census-v1.db", "classify-v1.db"):
        shutil.copy(pencil.root / "tests/samples" / name, pencil.folder)
    census = pencil.json("census", "polygon:4..8", "--store", "census-v1.db", "--verify")
    assert (census["reused"], [row["margin"] for row in census["rows"]]) == (5, [2, -1, 2, -1, 2])
    args = ["classify", "wild", "--cells", 3, "--bias", "1,2", "--store", "classify-v1.db", "--proof", "p.jsonl"]
    assert pencil.json(*args)["reused"] == 8
    assert pencil.json("verify", "p.jsonl")["valid"]
