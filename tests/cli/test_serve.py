"""pencil serve: its routes, its guards and its budget. The pages are tested in tests/web."""

import base64
import contextlib
import gzip
import http.client
import json
import os
import re
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

HARD = {"game": "random:30", "options": {"inner": 27}}


class Server:
    def __init__(self, program, folder, *options):
        self.process = subprocess.Popen(
            [program, "serve", "--port", "0", *options],
            cwd=folder,
            env={**os.environ, "TMPDIR": str(folder)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=30)
        assert self.process.returncode == 130

    def send(self, method, route, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        data = json.dumps(body) if isinstance(body, dict) else body
        with contextlib.suppress(ConnectionError):  # a refusal may come before the body has gone
            connection.request(method, route, data, {"Content-Type": "application/json", **(headers or {})})
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, content

    def json(self, method, route, body=None, headers=None, status=200):
        code, content = self.send(method, route, body, headers)
        assert code == status, content
        return json.loads(content)

    def follow(self, job, until=lambda job: job["state"] == "done"):
        deadline = time.monotonic() + 120
        while not until(job):
            assert time.monotonic() < deadline
            job = self.json("GET", f"/api/jobs/{job['id']}")
        return job

    def run(self, verb, body):
        return self.follow(self.json("POST", f"/api/{verb}", body))

    def answer(self, verb, game, **options):
        job = self.run(verb, {"game": game, "options": options})
        assert job["error"] is None
        return job["answer"]

    def searches(self):
        return self.json("GET", "/api")["searches"]


@pytest.fixture
def server(pencil):
    with Server(pencil.program, pencil.folder, "--memory", "256M") as running:
        yield running


def test_the_pages_are_embedded(server, pencil):
    files = [path for path in (pencil.root / "web").rglob("*") if path.is_file()]
    assert len(files) > 20
    for path in files:
        assert server.send("GET", f"/{path.relative_to(pencil.root / 'web')}") == (200, path.read_bytes())
    assert server.send("GET", "/") == server.send("GET", "/index.html", headers={"Range": "bytes=99999-"})
    (pencil.folder / "notes.txt").write_text("private")
    for route in ["/notes.txt", "/../notes.txt", "/api/jobs/none", "/api/jobs/none/notes.txt"]:
        server.json("GET", route, status=404)


def test_answers_are_the_command_lines(server, pencil):
    assert server.answer("show", "grid:3x2", moves=["1-5"]) == pencil.json("show", "grid:3x2", "--moves", "1-5")
    assert server.answer("odds", "polygon:8") == pencil.json("odds", "polygon:8")
    solved = pencil.json("solve", "convex:7", "--all-moves")
    analysed = server.answer("analyse", pencil.json("show", "convex:7"))
    assert analysed.keys() == solved.keys()
    assert analysed["moves"] == solved["moves"]

    job = server.run("show", {"game": "polygon:8", "options": {"moves": "1-5 3-7"}})
    assert (job["status"], job["answer"]) == (2, None)
    assert job["error"] in pencil.refusal("show", "polygon:8", "--moves", "1-5 3-7")


def test_board_names_the_triangles_and_all_that_blocks_a_line(server):
    board = server.answer("board", "grid:3x3", moves="1-2 2-4 1-4 6-8", **{"try": "9-1"})
    assert [[sorted(triangle) for triangle in turn["triangles"]] for turn in board["turns"]] == [
        [],
        [],
        [[1, 2, 4]],
        [],
    ]
    assert (board["blocked"]["lines"], board["blocked"]["points"]) == (["2-4", "6-8"], [5])
    assert server.answer("board", "grid:3x3", **{"try": "1-6"})["blocked"] is None
    assert server.answer("board", "grid:3x3", **{"try": "6 1"})["tried"] == "1-6"
    assert "numbered 1 to 9" in server.answer("board", "grid:3x3", **{"try": "1-60"})["blocked"]["reason"]


def test_review_and_reply_agree_with_solve(server, pencil):
    moves = ["1-4", "4-6", "1-3", "6-8", "4-8"]
    margins = [pencil.json("solve", "polygon:8", "--moves", " ".join(moves[:n]))["margin"] for n in range(6)]
    review = server.answer("review", "polygon:8", moves=moves)
    assert (review["bounds"], review["exact"]) == ([[m, m] for m in margins], True)
    assert review == pencil.json("review", "polygon:8", "--moves", " ".join(moves))
    reply = server.answer("reply", "polygon:8", moves="1-4")
    assert pencil.json("solve", "polygon:8", "--moves", f"1-4 {reply['move']}")["margin"] == reply["margin"] == 0


def test_best_keeps_its_win_from_one_request_to_the_next(server):
    moves = []
    while (board := server.answer("board", "dots:13", moves=moves))["lines_left"]:
        if board["to_move"] == "first":
            reply = server.answer("reply", "dots:13", moves=moves)
            assert reply["winner"] == "first"
        else:
            reply = server.answer("reply", "dots:13", moves=moves, player="level3")
        moves.append(reply["move"])
    assert board["score"][0] > board["score"][1]


def test_a_hint_has_a_reason_and_a_false_claim_of_a_win_does_no_harm(server):
    hint = server.answer("reply", "polygon:8", moves="1-4", hint=True, won=True)
    assert (hint["winner"], hint["move"] in hint["reason"], hint["move"] in hint["answer"]) == ("tie", False, True)


def test_a_tree_is_cut_to_fit_a_figure(server):
    body = {"game": "random:9", "options": {"depth": 2}, "write": {"figure": "svg"}}
    assert "Try --depth 1" in server.run("tree", body)["error"]
    job = server.run("tree", body | {"options": {"depth": 2, "fit": True}})
    assert (job["answer"]["depth"], len(job["answer"]["edges"])) == (1, 36)
    assert server.send("GET", job["answer"]["figure"])[1].startswith(b"<svg")


def test_a_limit_is_named_and_a_search_alone_has_more_memory(pencil):
    with Server(pencil.program, pencil.folder, "--memory", "192M") as small:
        assert small.answer("solve", "dots:40", **{"time-limit": 0.05})["limit"] == "time"
        body = {"game": "random:8", "options": {"moves": "1-5"}}
        assert small.run("odds", body)["answer"]["limit"] == "memory"
        assert small.run("odds", body | {"alone": True})["answer"]["exact"]


def test_a_large_proof_waits_for_a_slow_reader_and_is_checked_as_it_is(server):
    body = {"game": "random:9", "options": {"plain": True}, "write": {"proof": "jsonl"}, "alone": True}
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", server.run("solve", body)["answer"]["proof"])
    time.sleep(6)  # the HTTP library gives up after 5 s, unless it is told otherwise
    proof = connection.getresponse().read()
    connection.close()
    assert len(proof) > 8 << 20
    job = server.json("POST", "/api/verify", proof, {"Content-Type": "application/octet-stream"})
    assert server.follow(job)["answer"]["valid"]
    server.json("POST", "/api/show", b"0 0", {"Content-Type": "application/octet-stream"}, status=415)


def test_large_cookies_are_ignored(server):
    cookies = {"Cookie": "; ".join(f"{name}={'x' * 4000}" for name in "abcdefgh")}
    assert server.send("GET", "/", headers=cookies)[0] == 200
    server.json("POST", "/api/show", {"game": "polygon:8"}, cookies)


def test_the_analysis_has_a_winning_move_before_the_margin(server):
    job = server.json("POST", "/api/analyse", {"game": "random:99", "options": {"inner": 2}})
    answer = server.follow(job, lambda job: job["answer"])["answer"]
    server.json("DELETE", f"/api/jobs/{job['id']}")
    assert (answer["winner"], answer["margin"], answer["exact"]) == ("first", None, False)
    assert answer["move_bounds"][answer["best_move"]][0] > 0


def test_a_duel_is_answered_by_the_proof(server):
    first, second = server.answer("duel", "animal:O4")["solution"]["paving"]["pairs"][0]
    duel = server.answer("duel", "animal:O4", moves=first)
    assert (duel["reply"], duel["by_proof"]) == ([second], True)
    moves = []
    for far in ["50,50", "60,60", "70,70"]:
        moves += server.answer("duel", "animal:L3", moves=moves)["reply"]
        if completed := server.answer("duel", "animal:L3", moves=moves)["completed"]:
            break
        moves.append(far)
    assert len(completed) == 3


def test_files_come_and_go_as_content(server, pencil):
    packed = base64.b64encode("x;y\n0;0\n1,5;0\n0;2\n".encode("utf-16")).decode()
    job = server.run("solve", {"file": {"name": "a.csv", "base64": packed}, "write": {"proof": "jsonl"}})
    proof = server.send("GET", job["answer"]["proof"])[1].decode()
    checked = server.run("verify", {"file": {"text": proof}})["answer"]
    assert checked["valid"]
    assert float(checked["claim"]["game"]["points"][1][0]) == 1.5

    figure = server.run("draw", {"game": "polygon:8", "write": {"output": "svg"}})["answer"]["figure"]
    assert list(pencil.folder.iterdir()) == []
    pencil.run("draw", "polygon:8", "--output", "figure.svg")
    assert server.send("GET", figure) == (200, (pencil.folder / "figure.svg").read_bytes())


def test_a_server_that_is_killed_at_work_leaves_nothing(pencil):
    server = Server(pencil.program, pencil.folder)
    job = server.json("POST", "/api/solve", HARD | {"write": {"proof": "jsonl", "figure": "svg"}})
    server.follow(job, until=lambda job: job["state"] == "running")
    server.process.kill()
    server.process.communicate()
    assert list(pencil.folder.iterdir()) == []


def test_no_path_that_a_request_names_is_opened(server, pencil):
    (pencil.folder / "mine.txt").write_text("0 0\n1 0\n0 1\n")
    (pencil.folder / "mine.node").write_text("3 2 0 0\n1 0 0\n2 1 0\n3 0 1\n")
    for verb, body, cause in [
        ("show", {"game": "mine.txt"}, "opens no file"),
        ("show", {"game": "-"}, "opens no file"),
        ("verify", {"game": "polygon:8"}, "opens no file"),
        ("solve", {"game": "polygon:8", "options": {"proof": "out.jsonl"}}, "opens no path"),
        ("classify", {"game": "wild", "options": {"store": "out.db"}}, "for the command line"),
        ("draw", {"game": "polygon:8", "write": {"output": "../out.svg"}}, "takes svg"),
        ("solve", {"game": "polygon:8", "options": {"memory": "9G"}}, "sets"),
        ("solve", {"game": "polygon:8", "options": {"colour": 1}}, "no option"),
        ("solve", {"game": "polygon:8", "colour": 1}, "unknown"),
        ("solve", "[", "line 1"),
    ]:
        assert cause in server.json("POST", f"/api/{verb}", body, status=400)["error"]
    server.json("POST", "/api/census", {"game": "mine.txt"}, status=404)
    # This .poly file leaves its points to the .node file beside it.
    assert server.run("show", {"file": {"name": "mine.poly", "text": "0 2 0 0\n1 0\n1 1 2\n0\n"}})["status"] == 2
    assert server.run("show", {"file": {"name": "mine.txt", "text": "5 5\n6 7\n"}})["answer"]["points"][0] == [5, 5]
    assert sorted(path.name for path in pencil.folder.iterdir()) == ["mine.node", "mine.txt"]


def test_other_sites_and_large_requests_are_refused(server):
    body = {"game": "polygon:8"}
    own = f"localhost:{server.port}"
    server.json("POST", "/api/show", body, {"Host": own, "Origin": f"http://{own}"})
    for headers in [
        {"Host": "pencil.test"},
        {"Host": "localhost.test"},
        {"Origin": "null"},
        {"Origin": "http://a.test"},
    ]:
        server.json("GET", "/", headers=headers, status=403)
        server.json("POST", "/api/show", body, headers, status=403)
    server.json("POST", "/api/show", body, {"Content-Type": "text/plain"}, status=415)
    server.json("POST", "/api/show", gzip.compress(json.dumps(body).encode()), {"Content-Encoding": "gzip"}, status=415)
    server.json("POST", "/api/show", iter([json.dumps(body).encode()]), status=411)
    assert "2 MiB" in server.json("POST", "/api/show", " " * (3 << 20), status=413)["error"]
    assert "100 points" in server.run("reply", {"game": "random:101"})["error"]
    assert "5000 points" in server.run("show", {"game": "grid:1000x1000"})["error"]
    assert "100 points" in server.run("show", {"game": "convex:101", "options": {"all-moves": True}})["error"]


def test_a_taken_port_is_named(server, pencil):
    assert f"port {server.port} is taken" in pencil.refusal("serve", "--port", server.port)
    assert "at least 192M" in pencil.refusal("serve", "--port", 0, "--memory", "20M")


def test_the_server_module_is_found_under_a_prefix(pencil):
    program = pencil.folder / "bin/pencil"
    program.parent.mkdir()
    shutil.copy(pencil.program, program)
    alone = subprocess.run([program, "serve", "--port", "0"], capture_output=True, text=True, timeout=60, check=False)
    assert (alone.returncode, "pencil-http.so" in alone.stderr) == (2, True)
    (pencil.folder / "lib/pencil").mkdir(parents=True)
    shutil.copy(Path(pencil.program).with_name("pencil-http.so"), pencil.folder / "lib/pencil")
    with Server(program, pencil.folder) as installed:
        assert "solve" in installed.json("GET", "/api")["verbs"]


def test_the_queue_is_bounded_and_jobs_can_be_cancelled(server):
    first = server.json("POST", "/api/analyse", HARD)
    low, high = server.follow(first, lambda job: job["answer"])["answer"]["bounds"]
    assert low < high
    with ThreadPoolExecutor(20) as clients:
        replies = list(clients.map(lambda _: server.send("POST", "/api/analyse", HARD), range(40)))
    assert sorted(status for status, _ in replies) == [200] * 35 + [503] * 5  # 4 run and 32 wait
    assert server.answer("board", "polygon:8")["lines_left"] == 5
    for job in [json.loads(content) for status, content in replies if status == 200] + [first]:
        server.json("DELETE", f"/api/jobs/{job['id']}")
    server.json("GET", f"/api/jobs/{first['id']}", status=404)
    assert server.answer("solve", "polygon:8")["margin"] == 2
    assert server.searches()["queued"] == 0


def test_twenty_clients_stay_within_the_memory_budget(server, pencil):
    def analyse(seed):
        return server.run("analyse", {"game": "random:20", "options": {"seed": seed, "inner": 17, "time-limit": 1}})

    with ThreadPoolExecutor(20) as clients:
        jobs = [clients.submit(analyse, seed) for seed in range(20)]
        loads = []
        while not all(job.done() for job in jobs):
            assert server.answer("board", "polygon:8")["lines_left"] == 5
            loads.append(server.searches())
            time.sleep(0.1)
    assert max(load["running"] for load in loads) == 4
    assert any(load["queued"] > 0 for load in loads)
    for job in jobs:
        assert job.result()["status"] == 3
        assert job.result()["answer"]["nodes"] > 0
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{server.process.pid}/status").read_text())[1])
    assert pencil.sanitized or peak <= 256 << 10
