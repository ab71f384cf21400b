"""How the server answers, and what memory it takes, while 20 clients analyse games too large to solve."""

import argparse
import json
import re
import signal
import statistics
import subprocess
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import PENCIL

CLIENTS, SECONDS, MEMORY = 20, 3, "256M"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def run(address: str, verb: str, body: object) -> None:
    request = urllib.request.Request(
        f"{address}api/{verb}", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    job = json.load(OPENER.open(request))
    while job["state"] != "done":
        job = json.load(OPENER.open(f"{address}api/jobs/{job['id']}"))
    if job["error"]:
        raise RuntimeError(job["error"])


def move_time(address: str) -> float:
    """Milliseconds for the request that a page makes after each move."""
    time.sleep(0.05)
    start = time.perf_counter()
    run(address, "board", {"game": "polygon:8", "options": {"moves": "1-3"}})
    return 1000 * (time.perf_counter() - start)


def report(name: str, times: list[float], pid: int) -> None:
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) >> 10
    print(f"{name}: a move takes {statistics.median(times):.1f} ms (worst {max(times):.0f} ms); peak {peak} MiB")


def measure(address: str, pid: int) -> None:
    report("idle", [move_time(address) for _ in range(20)], pid)
    games = [{"game": "random:15", "options": {"seed": seed, "time-limit": SECONDS}} for seed in range(CLIENTS)]
    with ThreadPoolExecutor(CLIENTS) as clients:
        jobs = [clients.submit(run, address, "analyse", game) for game in games]
        times = []
        while not all(job.done() for job in jobs):
            times.append(move_time(address))
    for job in jobs:
        job.result()
    report(f"{CLIENTS} clients in {MEMORY}", times, pid)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    command = [PENCIL, "serve", "--port", "0", "--memory", MEMORY]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            measure(next(iter(server.stdout or [])).split()[-1], server.pid)
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
