"""Sweeps on a real Dask cluster of two processes, on loopback."""

import os
import signal
import time

import dask
import pencilgames as pg
import pytest
from distributed import Client, LocalCluster
from pencilgames import _cluster


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path_factory.mktemp("dask")}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as cluster, Client(cluster) as one:
        yield one


def test_a_worker_killed_midway_changes_nothing(client, tmp_path):
    store, sweep = tmp_path / "s.db", {"source": "all:8"}  # long enough to report its progress on the way
    victim = next(iter(client.run(os.getpid).values()))
    done_at_kill = []

    def kill_once(stage):
        if not done_at_kill and " a second" in stage:
            os.kill(victim, signal.SIGKILL)
            done_at_kill.append(int(stage.split()[0]))

    spread = pg.census(**sweep, client=client, store=store, progress=kill_once)
    assert 0 < done_at_kill[0] < 3315
    assert spread == pg.census(**sweep)
    assert pg.census(**sweep, store=store).reused == 3315
    client.wait_for_workers(2)
    assert victim not in client.run(os.getpid).values()


def test_a_cluster_resumes_a_store_and_verifies(client, tmp_path):
    sweep = {"source": "random:6", "samples": 16, "verify": True, "store": tmp_path / "s.db"}
    pg.census(**sweep, shard=(1, 2))
    census = pg.census(**sweep, client=client)
    assert (census.reused, census.verified) == (8, 16)


def test_a_cluster_solves_order_types_with_and_without_coordinates(client):
    sweep = {"source": "all:9", "inner": 4, "shard": (3470, 10_000), "rules": "move-again"}
    spread = pg.census(**sweep, client=client)
    assert (spread.games, spread.unrealised, len(spread.unrealised_by_size)) == (2, 1, 1)
    assert spread == pg.census(**sweep)


def test_a_cluster_keeps_no_proofs(client, tmp_path):
    with pytest.raises(ValueError, match="use shards"):
        pg.census("all:4", proofs=tmp_path / "proofs", client=client)


def test_a_cluster_finds_winners_and_checks_their_proofs(client, tmp_path):
    sweep = {"source": "random:6", "samples": 16, "winner": True, "verify": True}
    spread = pg.census(**sweep, client=client, store=tmp_path / "s.db")
    assert (spread.classes, spread.verified) == (pg.census(**sweep).classes, 16)
    assert pg.census(**sweep, store=tmp_path / "s.db").verified_from_store == 16


def test_a_classification_and_its_proof(client, tmp_path):
    spread = pg.classify("wild", 4, bias=(1, 2), client=client, store=tmp_path / "s.db", proof=tmp_path / "p.jsonl")
    assert spread == pg.classify("wild", 4, bias=(1, 2))
    assert pg.verify(spread.proof)


def test_ctrl_c_frees_the_workers(client):
    def interrupt(stage):
        if any(client.processing().values()):
            time.sleep(0.3)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pg.census("random:60", samples=8, time_limit=None, client=client, progress=interrupt)
    for worker in client.nthreads():
        assert client.submit(abs, -1, workers=[worker], pure=False).result(timeout=60) == 1


def test_a_game_that_kills_its_workers_is_listed_and_the_rest_go_on(tmp_path, monkeypatch):
    sweep = {"source": "random:6", "samples": 16, "store": tmp_path / "s.db"}
    poison = pg.census("random:6", samples=16).rows[9]
    mark, solve_batch = poison.position.partition(":")[2], _cluster.solve_batch

    def die_on_poison(name, version, batch):
        if mark in batch:
            os.kill(os.getpid(), signal.SIGKILL)
        return solve_batch(name, version, batch)

    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster,
        Client(cluster) as client,
        monkeypatch.context() as patch,
    ):
        submit = client.submit
        patch.setattr(client, "submit", lambda _, *args, **more: submit(die_on_poison, *args, **more))
        census = pg.census(**sweep, client=client)
    assert [(row.index, row.stopped_by) for row in census.unfinished] == [(poison.index, "failure")]
    assert (census.solved, census.exact) == (15, False)
    again = pg.census(**sweep)
    assert (again.solved, again.reused) == (16, 15)


def test_only_a_client_will_do():
    with pytest.raises(TypeError, match="Client"):
        pg.census("convex:3..5", client="tcp://127.0.0.1:8786")
