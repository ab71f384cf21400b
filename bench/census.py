"""Times censuses, beside a process for each game; and with --cluster, Dask on one worker and on two.

python3 bench/census.py
PYTHONPATH=build/python /usr/bin/python3 bench/census.py --cluster
"""

import argparse
import importlib
import tempfile
import time

from timing import report, run


def time_census(*args: str, remark: str = "") -> None:
    result = run("census", *args)
    work = " ".join("FILE" if arg.startswith("/") else arg for arg in args)
    report(work, result, f"{result.answer['solved'] / result.seconds:.0f} games a second {remark}")


def time_one_by_one(*args: str) -> None:
    names = [row["game"].split() for row in run("census", *args, "--list").answer["rows"]]
    seconds = sum(run("solve", *name, "--threads", "1").seconds for name in names)
    print(f"{'  the same with pencil solve for each':<46} {seconds:8.3f} s", flush=True)


def time_cluster(source: str, samples: int) -> None:
    pencilgames, distributed = map(importlib.import_module, ("pencilgames", "distributed"))
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    for workers in (1, 2):
        with (
            distributed.LocalCluster(n_workers=workers, **options) as cluster,
            distributed.Client(cluster) as client,
            tempfile.TemporaryDirectory() as folder,
        ):
            start = time.perf_counter()
            census = pencilgames.census(source, samples=samples, client=client, store=f"{folder}/s.db")
            seconds = time.perf_counter() - start
        print(f"{source} on {workers} of Dask's workers {seconds:8.3f} s  {census.solved / seconds:.1f} games a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cluster", action="store_true")
    arguments = parser.parse_args()
    if arguments.cluster:
        time_cluster("random:10", 200)
        return
    time_census("all:8")
    sample = ("random:8", "--samples", "200")
    time_census(*sample, "--threads", "1")
    time_one_by_one(*sample)
    time_census(*sample)
    time_census("random:7", "--samples", "30", "--verify")
    with tempfile.TemporaryDirectory() as folder:
        time_census(*sample, "--store", f"{folder}/s.db")
        time_census(*sample, "--store", f"{folder}/s.db", remark="(from the store)")


if __name__ == "__main__":
    main()
