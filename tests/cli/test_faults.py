"""A fault never leaves a half-written file, and never damages the file that was there."""

import json
import os
import resource
import signal
import subprocess
import time
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

OLD = "what was there before\n"

# Each ends with the option and the name of its output.
QUICK = [
    "solve polygon:8 --proof out.jsonl",
    "solve polygon:8 --figure out.svg",
    "solve animal:L3 --proof out.jsonl",
    "draw polygon:8 --output out.png",
    "draw polygon:8 --output out.pdf",
    "draw polygon:8 --output out.tex",
    "odds polygon:8 --figure out.svg",
    "tree polygon:8 --figure out.svg",
    "solitaire grid:3x3 --lines 5 --proof out.jsonl",
    "reduce ../formula.cnf --output out.json",
    "classify wild --cells 2 --proof out.jsonl",
    "census convex:3..9 --csv out.csv",
]
ENDLESS = [
    "solve random:40 --proof out.jsonl",
    "solve random:40 --figure out.svg",
    "solve animal:snaky --proof out.jsonl",
    "odds random:40 --simulate 1000000000 --figure out.svg",
    "solitaire random:300 --lines 500 --proof out.jsonl",
    "classify polyomino --cells 6 --proof out.jsonl",
    "census random:40 --csv out.csv",
]


class Job:
    """A command in a folder that holds nothing but an older file of its output's name."""

    def __init__(self, pencil, command):
        self.args = [pencil.program, *command.split()]
        self.folder = pencil.folder / "work"
        self.folder.mkdir()
        self.output = self.folder / self.args[-1]
        self.output.write_text(OLD)
        (pencil.folder / "formula.cnf").write_text("1 2 3 0\n")

    def start(self, *more, limit=None, stdout=subprocess.PIPE):
        def prepare():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            if limit:
                resource.setrlimit(limit[0], (limit[1], limit[1]))

        pipes = {"stdout": stdout, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([*self.args, *more], cwd=self.folder, preexec_fn=prepare, **pipes)

    def run(self, *more, **options):
        return finish(self.start(*more, **options))

    def wait_until_open(self, process):
        while process.poll() is None:
            try:
                if any(str(self.folder) in os.readlink(link) for link in Path(f"/proc/{process.pid}/fd").iterdir()):
                    return
            except FileNotFoundError:
                pass
            time.sleep(0.005)
        pytest.fail(process.communicate()[1])

    def assert_untouched(self):
        assert list(self.folder.iterdir()) == [self.output]
        assert self.output.read_text() == OLD


def finish(process):
    try:
        output, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    return process.returncode, output, errors


@pytest.mark.parametrize("command", QUICK)
def test_a_full_disk(pencil, command):
    job = Job(pencil, command)
    status, _, errors = job.run(limit=(resource.RLIMIT_FSIZE, 100))
    assert status == 2
    assert "cannot write" in errors
    assert "File too large" in errors
    job.assert_untouched()


@pytest.mark.parametrize("command", ENDLESS)
def test_an_unwritable_path_is_reported_before_the_search(pencil, command):
    job = Job(pencil, command)
    job.args[-1] = "missing/" + job.args[-1]
    status, _, errors = job.run("--time-limit", "none")
    assert status == 2
    assert "cannot write missing/out" in errors


@pytest.mark.parametrize("path", ["", ".", "folder/", "file/out", "x" * 300, "loop", "locked/out"])
def test_kinds_of_unwritable_path(pencil, path):
    if path == "locked/out" and os.geteuid() == 0:
        pytest.skip("root may write anywhere")
    (pencil.folder / "file").touch()
    (pencil.folder / "loop").symlink_to("loop")
    (pencil.folder / "locked").mkdir(0o555)
    assert "cannot write" in pencil.refusal("solve", "random:40", "--time-limit", "none", "--proof", path)


@pytest.mark.parametrize("command", ENDLESS)
def test_a_kill(pencil, command):
    job = Job(pencil, command)
    process = job.start()
    job.wait_until_open(process)
    process.kill()
    assert finish(process)[0] == -signal.SIGKILL
    job.assert_untouched()


@pytest.mark.parametrize(
    "command", [command for command in ENDLESS if command.startswith("solve") and "proof" in command]
)
def test_ctrl_c_gives_what_is_known_and_no_proof(pencil, command):
    job = Job(pencil, command)
    process = job.start("--json")
    job.wait_until_open(process)
    process.send_signal(signal.SIGINT)
    status, output, _ = finish(process)
    answer = json.loads(output)
    assert status == 130
    assert answer.get("verdict") == "open" or answer["bounds"][0] < answer["bounds"][1]
    job.assert_untouched()


def test_a_closed_pipe_leaves_the_proof_whole(pencil):
    job = Job(pencil, QUICK[0])
    reader, writer = os.pipe()
    os.close(reader)
    status = job.run(stdout=writer)[0]
    os.close(writer)
    assert status in (2, -signal.SIGPIPE)
    assert pencil.json("verify", job.output)["valid"]


def test_an_answer_that_cannot_be_written_is_an_error(pencil):
    with (pencil.folder / "answer").open("w") as answer:
        status, _, errors = Job(pencil, "show polygon:50").run(stdout=answer, limit=(resource.RLIMIT_FSIZE, 100))
    assert status == 2
    assert "cannot write the answer" in errors


def test_an_output_keeps_its_links_and_permissions(pencil):
    target = pencil.folder / "real.jsonl"
    (pencil.folder / "link").symlink_to(target.name)
    pencil.run("solve", "polygon:5", "--proof", "link")
    target.chmod(0o600)
    pencil.run("solve", "polygon:6", "--proof", "link")
    assert (pencil.folder / "link").is_symlink()
    assert target.stat().st_mode & 0o777 == 0o600
    assert pencil.json("verify", target)["claim"]["margin"] == 2


def test_short_memory_gives_the_bounds_so_far(pencil):
    if pencil.sanitized:
        pytest.skip("ASan reserves terabytes")
    job = Job(pencil, "solve random:100000 --time-limit 5 --json --proof out.jsonl")
    status, output, _ = job.run(limit=(resource.RLIMIT_AS, 150 << 20))
    low, high = json.loads(output)["bounds"]
    assert (status, low < high) == (3, True)
    job.assert_untouched()


@pytest.mark.parametrize("mebibytes", [60, 110])
def test_short_memory_while_loading(pencil, mebibytes):
    if pencil.sanitized:
        pytest.skip("ASan reserves terabytes")
    # Numbers so far apart in size take hundreds of bytes each in GMP.
    (pencil.folder / "points").write_text("1e-400 0\n" + "".join(f"{x}e390 {x % 97}e390\n" for x in range(100_000)))
    status, _, errors = Job(pencil, "draw ../points --output out.svg").run(limit=(resource.RLIMIT_AS, mebibytes << 20))
    assert status == 3
    assert errors.startswith(f"pencil: out of memory: draw needs more than is free of the {mebibytes} MiB")
    assert "--depth" in errors


HOSTILE = ["<script>alert(1)</script>", "\\input{x}%$^^5c", "=1+1", '"];x[a="&amp;', "]]>\x01\x1b[2J"]


@pytest.fixture
def hostile(pencil):
    position = {"points": [[0, 0], [6, 0], [7, 5], [0, 6], [2, 3]], "labels": HOSTILE}
    (pencil.folder / "=cmd.json").write_text(json.dumps(position))
    return "=cmd.json"


@pytest.mark.parametrize("command", ["draw --output", "solve --figure", "solitaire --lines 3 --figure"])
def test_labels_stay_text_in_figures(pencil, hostile, command):
    verb, *options = command.split()
    pencil.run(verb, hostile, *options, "out.svg")
    svg = ET.parse(pencil.folder / "out.svg").getroot()
    assert not [element for element in svg.iter() if "script" in element.tag]
    assert all(label in "".join(svg.itertext()) for label in HOSTILE[1:4])
    pencil.run(verb, hostile, *options, "out.tex")
    tex = (pencil.folder / "out.tex").read_text()
    assert "input\\{x" in tex
    assert not any(danger in tex for danger in ("\\input{", "^^", "\x01"))


def test_labels_stay_text_in_a_terminal(pencil, hostile):
    assert "\x1b" not in pencil.run("show", hostile).stdout
    assert "\x1b" not in pencil.refusal("show", "-", stdin="0 0\n1 \x1b]0;title\n2 5\n")


def test_labels_stay_out_of_dot(pencil, hostile):
    dot = pencil.run("tree", hostile, "--dot").stdout
    assert dot.startswith("digraph")
    assert HOSTILE[3] not in dot


def test_names_stay_text_in_csv(pencil, hostile):
    pencil.run("census", hostile, "--csv", "out.csv")
    cells = (pencil.folder / "out.csv").read_text().replace("\n", ",").split(",")
    assert not [cell for cell in cells if cell.lstrip('"').startswith("=")]
