"""A store is one file: after kills, beside stale logs, and while other programs hold it."""

import contextlib
import json
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest
from stores import sample, sql, start, stored, wait_for

QUICK = ["census", "convex:3..6"]
# Four games that end at once, then one that never does.
ENDLESS = ["census", "games.jsonl", "--time-limit", "none", "--threads", 1, "--memory", "64M", "--store", "s.db"]


@pytest.fixture
def games(pencil):
    names = ["convex:3", "convex:4", "convex:5", "convex:6", "random:60"]
    (pencil.folder / "games.jsonl").write_text("".join(json.dumps(pencil.json("show", name)) + "\n" for name in names))


def files(pencil):
    return {path.name: path.read_bytes() for path in pencil.folder.glob("*.db*")}


def killed_sample(pencil):
    """Version 1 after SIGKILL: the file has no games, and its log has those of QUICK."""
    sample(pencil, "census-v1-killed.db")
    sample(pencil, "census-v1-killed.db-wal", "s.db-wal")


def kill_during(pencil, *statements):
    """Leaves what SIGKILL would: a journal for an open transaction, or a write-ahead log."""
    code = "import os, sqlite3, sys; c = sqlite3.connect('s.db', isolation_level=None)\n"
    code += "for one in sys.argv[1:]: c.execute(one)\nos._exit(0)"
    subprocess.run([sys.executable, "-c", code, *statements], cwd=pencil.folder, check=True)


def leave_hot_journal(pencil):
    pencil.run("census", "random:7", "--samples", 100, "--store", "s.db")
    kept = stored(pencil)
    before = files(pencil)["s.db"]
    kill_during(pencil, "PRAGMA cache_size = 1", "BEGIN", "UPDATE games SET value = 9")
    assert files(pencil)["s.db"] != before and "s.db-journal" in files(pencil)
    return kept


@contextlib.contextmanager
def reader(pencil, begin="BEGIN"):
    with contextlib.closing(sqlite3.connect(pencil.folder / "s.db", isolation_level=None)) as database:
        database.execute(begin)
        database.execute("SELECT count(*) FROM games").fetchall()
        yield


@pytest.mark.parametrize("cause", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_the_file_alone_holds_the_quick_games_while_a_long_one_runs(pencil, games, cause):
    with start(pencil, *ENDLESS) as process:
        wait_for(lambda: len(stored(pencil)) == 4)
        process.send_signal(cause)
        process.communicate()
    assert list(files(pencil)) == ["s.db"]
    shutil.copy(pencil.folder / "s.db", pencil.folder / "copy.db")
    assert pencil.json(*QUICK, "--store", "copy.db")["reused"] == 4
    assert sql(pencil, "PRAGMA journal_mode") == [("delete",)]


def test_an_interrupt_prints_what_is_known_and_keeps_it(pencil):
    with start(pencil, "census", "random:10", "--samples", 2000, "--store", "s.db", "--json") as process:
        wait_for(lambda: stored(pencil))
        process.send_signal(signal.SIGINT)
        answer = json.loads(process.communicate()[0])
    assert (process.returncode, answer["exact"]) == (130, False)
    assert 0 < answer["solved"] == len(stored(pencil)) < 2000


@pytest.mark.parametrize("old", [None, "census-v1.db"])
def test_a_kill_at_any_write_loses_and_repeats_nothing(pencil, old):
    """The store is made or migrated, and added to. strace kills the program just before its Nth write."""
    if pencil.sanitized:
        pytest.skip("a sanitizer cannot run under strace")
    args = ["census", "random:6", "--samples", "16", "--threads", "1", "--store", "s.db"]
    expected = pencil.json(*args[:-2])["classes"]
    for write in range(1, 200):
        for name in files(pencil):
            (pencil.folder / name).unlink()
        if old:
            sample(pencil, old)
        kept = stored(pencil)
        trace = ["strace", "-fo", "trace", "-e", "trace=pwrite64", "-e", f"inject=pwrite64:signal=KILL:when={write}"]
        done = subprocess.run([*trace, pencil.program, *args], cwd=pencil.folder, capture_output=True)
        assert pencil.json(*args)["classes"] == expected
        assert kept < stored(pencil) and len(stored(pencil)) == len(kept) + 16
        assert (sql(pencil, "PRAGMA integrity_check"), list(files(pencil))) == ([("ok",)], ["s.db"])
        if done.returncode != -signal.SIGKILL:
            break
    assert (done.returncode, write > 10) == (0, True)


def test_a_killed_store_of_version_1_opens_with_its_log(pencil):
    killed_sample(pencil)
    assert pencil.json(*QUICK, "--store", "s.db")["reused"] == 4
    assert (list(files(pencil)), len(stored(pencil))) == (["s.db"], 4)


def test_a_log_that_adds_to_a_store_of_animals_is_its_own(pencil):
    sample(pencil, "classify-v1.db")
    kill_during(pencil, "PRAGMA journal_mode = WAL", "UPDATE games SET seconds = 77")
    assert pencil.json("classify", "wild", "--cells", 3, "--bias", "1,2", "--store", "s.db")["reused"] == 8
    assert (list(files(pencil)), sql(pencil, "SELECT DISTINCT seconds FROM games")) == (["s.db"], [(77,)])


@pytest.mark.parametrize("other", ["deleted", "closed", "killed", "killed with other rules"])
def test_a_stale_write_ahead_log_is_set_aside(pencil, other):
    args, reused = ["census", "polygon:4..8"], 5
    if other == "deleted":
        args, reused = QUICK, 0
    elif other == "killed with other rules":
        sample(pencil, "census-v1-killed.db")
        sql(pencil, "UPDATE rules SET rules = 'move-again'")
        args, reused = [*args, "--rules", "move-again"], 0
    else:
        sample(pencil, "census-v1.db")
    if other == "killed":
        sql(pencil, "PRAGMA journal_mode = WAL")
    sample(pencil, "census-v1-killed.db-wal", "s.db-wal")
    log = files(pencil)["s.db-wal"]
    done = pencil.run(*args, "--store", "s.db", "--json")
    answer = json.loads(done.stdout)
    assert (answer["reused"], len(stored(pencil))) == (reused, answer["games"])
    assert "s.db-wal.orphan" in done.stderr
    assert files(pencil)["s.db-wal.orphan"] == log


def test_a_store_is_rolled_back_by_its_own_journal(pencil):
    kept = leave_hot_journal(pencil)
    assert pencil.json("census", "random:7", "--samples", 100, "--store", "s.db")["reused"] == 100
    assert stored(pencil) == kept


@pytest.mark.parametrize("other", ["census-v1.db", "census-v2.db", "edited.db", None])
def test_a_stale_journal_is_not_replayed(pencil, other):
    leave_hot_journal(pencil)
    (pencil.folder / "s.db").unlink()
    if other == "edited.db":
        sample(pencil, "census-v2.db", other)
        sql(pencil, "UPDATE games SET grade = 1", other)
        (pencil.folder / other).rename(pencil.folder / "s.db")
    elif other:
        sample(pencil, other)
    assert pencil.json("census", "polygon:4..8", "--store", "s.db")["reused"] == (5 if other else 0)
    assert (list(files(pencil)), len(stored(pencil))) == (["s.db"], 5)


@pytest.mark.parametrize(("state", "count"), [("log", 4), ("journal", 100), ("stale log", 5), ("log lost", 0)])
def test_merge_reads_a_sources_own_logs_and_changes_nothing(pencil, state, count):
    if state == "journal":
        leave_hot_journal(pencil)
    else:
        killed_sample(pencil)
    if state == "stale log":
        sample(pencil, "census-v1.db")
    if state == "log lost":
        (pencil.folder / "s.db-wal").unlink()
    before = files(pencil)
    done = pencil.run("merge", "all", "--from", "s.db", "--json")
    assert (json.loads(done.stdout)["games"], "not read" in done.stderr) == (count, state == "stale log")
    assert files(pencil) == before
    assert not sql(pencil, "SELECT * FROM games WHERE value = 9", "all")


@pytest.mark.parametrize("begin", ["BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_sweep_says_what_it_waits_for_and_then_goes_on(pencil, version, begin):
    sample(pencil, f"census-v{version}.db")
    with contextlib.ExitStack() as lock:
        lock.enter_context(reader(pencil, begin))
        with start(pencil, *QUICK, "--store", "s.db") as process:
            assert "waiting for another program" in process.stderr.readline()
            lock.close()
            process.communicate()
    assert (process.returncode, list(files(pencil)), len(stored(pencil))) == (0, ["s.db"], 9)


@pytest.mark.parametrize("cause", [signal.SIGINT, signal.SIGKILL])
def test_a_stop_while_a_reader_holds_the_store_loses_nothing(pencil, games, cause):
    sample(pencil, "census-v2.db")
    with reader(pencil), start(pencil, *ENDLESS) as process:
        assert "s.db" in process.stderr.readline()
        [overflow] = pencil.folder.glob("s.db-unsaved-????????")
        wait_for(lambda: len(stored(pencil, overflow.name)) == 4)
        process.send_signal(cause)
        assert (overflow.name in process.communicate()[1]) == (cause == signal.SIGINT)
    assert pencil.json("merge", "all", "--from", "s.db")["games"] == 9
    assert pencil.json(*QUICK, "--store", "s.db")["reused"] == 4
    assert list(files(pencil)) == ["s.db"]


@pytest.mark.parametrize("args", [[*QUICK, "--store", "s.db"], ["merge", "s.db", "--from", "other.db"]])
def test_a_wait_to_open_a_store_can_be_interrupted(pencil, args):
    sample(pencil, "census-v2.db")
    sample(pencil, "census-v1.db", "other.db")
    with reader(pencil, "BEGIN EXCLUSIVE"), start(pencil, *args) as process:
        assert "waiting" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert process.returncode == 130


def test_shards_may_share_one_store_at_once(pencil):
    killed_sample(pencil)
    args = ["census", "random:6", "--samples", 16, "--store", "s.db"]
    with contextlib.ExitStack() as stack:
        processes = [stack.enter_context(start(pencil, *args, "--shard", f"{i}/4")) for i in (1, 2, 3, 4)]
        errors = [process.communicate()[1] for process in processes]
    assert [process.returncode for process in processes] == [0] * 4, errors
    assert (list(files(pencil)), len(stored(pencil))) == (["s.db"], 4 + 16)
