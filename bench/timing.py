"""Times the built program, for the benchmarks beside this file."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PENCIL = os.environ.get("PENCIL", str(Path(__file__).resolve().parents[1] / "build/pencil"))


@dataclass(frozen=True)
class Run:
    answer: dict[str, Any]
    status: int
    seconds: float
    mebibytes: float


def run(*args: str, stdin: str = "", program: str = PENCIL) -> Run:
    """Runs one command with --json, from start to exit. Status 3, a limit, is no failure."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write(stdin)
        source.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen([program, *args, "--json"], stdin=source, stdout=output)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode not in (0, 3):
            raise SystemExit(f"{' '.join(args)} ended with status {process.returncode}")
        output.seek(0)
        return Run(json.load(output), process.returncode, seconds, usage.ru_maxrss / 1024)


def report(work: str, result: Run, remark: str = "") -> None:
    print(f"{work:<46} {result.seconds:8.3f} s {result.mebibytes:7.0f} MiB  {remark}", flush=True)
