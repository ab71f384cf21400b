"""Past a limit there is a refusal that says so, with little memory. bench/files.py times the same inputs."""

import importlib
import json
import resource
import subprocess
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bench"))
oversized = importlib.import_module("oversized")


def capped(pencil, *args, stdin=subprocess.DEVNULL):
    def cap():
        if not pencil.sanitized:  # ASan reserves terabytes
            resource.setrlimit(resource.RLIMIT_AS, (oversized.MEMORY_CAP, oversized.MEMORY_CAP))

    command = [pencil.program, *args]
    return subprocess.run(command, cwd=pencil.folder, stdin=stdin, capture_output=True, preexec_fn=cap, check=False)


@pytest.mark.parametrize("name", oversized.FILES)
def test_a_file_past_a_limit(pencil, name):
    if pencil.sanitized and name in oversized.HEAVY:
        pytest.skip("too slow under the sanitizers")
    path = pencil.folder / "input"
    oversized.FILES[name](path)
    done = capped(pencil, "show", "input")
    path.unlink()
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"input" in done.stderr
    assert b"limit" in done.stderr
    assert len(done.stderr) < 300


@pytest.mark.parametrize("command", oversized.COMMANDS)
def test_a_command_past_a_limit(pencil, command):
    done = capped(pencil, *command.split())
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"limit" in done.stderr


@pytest.mark.parametrize("verb", ["show", "verify"])
def test_an_endless_stream(pencil, verb):
    if pencil.sanitized:
        pytest.skip("too slow under the sanitizers")
    with subprocess.Popen(["tr", "\\0", "1"], stdin=open("/dev/zero", "rb"), stdout=subprocess.PIPE) as source:  # noqa: SIM115
        done = capped(pencil, verb, "-", stdin=source.stdout)
        source.kill()
    assert done.returncode == 2
    assert b"limit of 128 MiB" in done.stderr


def test_numbers_at_the_limits_keep_every_digit(pencil):
    long = "0." + "123456789" * 44 + "1234"
    position = pencil.json("show", "-", stdin=f"{long} 0\n1e400 1\n1e-400 2\n")
    assert [x for x, _ in position["points"]] == [long, "1e400", "1e-400"]
    assert pencil.json("show", "-", stdin=json.dumps(position)) == position
