"""The package inside someone else's program, with its locale, its limits and its exit. Each test starts one."""

import os
import select
import signal
import subprocess
import sys
import textwrap

import pytest


def command(program):
    return [sys.executable, "-c", "import pencilgames as pg\n" + textwrap.dedent(program)]


def printed_by(program, folder, **environment):
    done = subprocess.run(
        command(program), cwd=folder, env=os.environ | environment, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_decimals_do_not_depend_on_the_locale(tmp_path):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"], check=True)
    (tmp_path / "points.csv").write_text("x,y\n0,0\n6.25,0\n0,6e0\n1.5,2\n")
    (tmp_path / "points.json").write_text('{"points": [[0, 0], [6.25, 0], [0, 0.6e1], [1.5, 2]]}')
    program = """
        import locale, pathlib

        def answers():
            for game in ["points.csv", "points.json", [(0, 0), (6.25, 0), (0, 6), (1.5, 2)]]:
                solved = pg.solve(game, proof="p.jsonl", time_limit=100.5, memory="0.5G", threads=1)
                assert solved.margin == -1 and pg.verify(solved.proof) and solved.seconds < 100
                yield solved.position.to_json(), solved.proof.path.read_text(), pg.draw(solved).svg
            yield pg.draw("points.json", "f.tex", add_point=(0.5, 0.25)).read_text()
            yield pg.odds("points.json", simulate=1000).simulation, str(pg.odds("points.json"))
            yield pg.draw(pg.tree("polygon:6")).svg
            yield pg.solitaire("convex:8", 5, moves="1-5").bound
            yield pg.verify(pg.solitaire("points.json", 5, proof="w.jsonl").proof).claim
            yield [row.position for row in pg.census("points.json", store="s.db", verify=True).rows]

        usual = list(answers())
        locale.setlocale(locale.LC_ALL, "de_DE.UTF-8")
        assert list(answers()) == usual
        print(locale.str(1.5), pg.position("points.json").points[3][0], locale.str(1.5))
    """
    assert printed_by(program, tmp_path, LOCPATH=str(tmp_path)) == "1,5 1.5 1,5\n"


@pytest.mark.parametrize("spare_mebibytes", [40, 70, 110])
@pytest.mark.parametrize(
    "call",
    [
        "pg.odds('polygon:300', memory='8G', threads=1, time_limit=None).exact",
        "pg.position([(f'{n}e300', f'{n * n}e-300') for n in range(150_000)]) and pg.odds('convex:60').exact",
    ],
)
def test_running_out_of_memory_leaves_the_interpreter_alive(tmp_path, call, spare_mebibytes):
    """Both calls keep most of their memory in large numbers. GMP, if it held them, would abort."""
    program = f"""
        import resource

        pg.solve("polygon:6")
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + ({spare_mebibytes} << 20), resource.RLIM_INFINITY))
        try:
            assert not ({call})
        except MemoryError:
            pass
        resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        print(pg.odds("polygon:8").first)
    """
    assert printed_by(program, tmp_path, MALLOC_ARENA_MAX="1") == "59/105\n"


@pytest.mark.parametrize(
    "call",
    [
        "pg.solve('random:60', time_limit=None, threads=2, progress=begun)",
        "pg.solve('animal:snaky', time_limit=None, progress=begun)",
        "pg.census('random:60', time_limit=None, store='s.db', progress=begun)",
        "pg.solitaire('random:120', 301, moves='1-2', time_limit=None, progress=begun)",
        "begun(pg.draw(pg.solve('polygon:6')))",
    ],
)
def test_daemon_threads_may_be_solving_at_exit(tmp_path, call):
    program = f"""
        import sys, threading, time

        working = threading.Event()

        def begun(_):
            working.set()

        def work():
            while True:
                {call}

        class SlowToGo:
            '''Lets the threads run while Python is finalising.'''
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        sys.last = SlowToGo()
        threading.Thread(target=work, daemon=True).start()
        working.wait()
        print("leaving")
    """
    assert printed_by(program, tmp_path) == "leaving\n"


def test_the_exit_waits_for_a_thread_that_a_call_is_starting(tmp_path):
    program = """
        import os, threading, time

        starting = threading.Event()
        start = threading.Thread.start

        def start_slowly(thread):
            starting.set()
            time.sleep(0.3)
            start(thread)
            os.write(1, b"started")

        threading.Thread.start = start_slowly
        start(threading.Thread(target=pg.solve, args=["polygon:6"], daemon=True))
        starting.wait()
    """
    assert printed_by(program, tmp_path) == "started"


def test_a_game_is_read_once(tmp_path):
    os.mkfifo(tmp_path / "once")
    program = """
        import pathlib, signal, threading

        signal.alarm(60)  # a second read would wait for ever
        threading.Thread(target=pathlib.Path("once").write_text, args=["0 0\\n6 0\\n0 6\\n1.5 2\\n"]).start()
        solved = pg.solve("once")
        print(solved.margin, pg.solve(solved.position.play(*solved.best_play)).score, "<svg" in pg.draw(solved).svg)
    """
    assert printed_by(program, tmp_path) == "-1 (1, 2) True\n"


def test_a_call_that_cannot_be_stopped_does_not_hold_up_the_exit(tmp_path):
    os.mkfifo(tmp_path / "silent")
    program = """
        import os, threading

        threading.Thread(target=pg.solve, args=["silent"], daemon=True).start()
        os.open("silent", os.O_WRONLY)
        print("leaving")
    """
    assert printed_by(program, tmp_path) == "leaving\n"


def test_an_exit_handler_may_still_solve():
    program = "import atexit; atexit.register(lambda: print(pg.solve('polygon:8').score)); import pencilgames as pg"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "(4, 2)\n"


def test_cbc_does_not_outlive_a_killed_interpreter(tmp_path):
    os.mkfifo(tmp_path / "told")
    os.mkfifo(tmp_path / "never")
    (tmp_path / "cbc").write_text("#!/bin/sh\necho $$ > told\nread nothing < never\n")
    (tmp_path / "cbc").chmod(0o755)
    program = """
        import threading
        threading.Thread(target=lambda: pg.solitaire("convex:8", 5, moves="1-5", time_limit=None)).start()
    """
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    with subprocess.Popen(command(program), cwd=tmp_path, env=environment) as host:
        cbc = os.pidfd_open(int((tmp_path / "told").read_text()))
        assert select.select([cbc], [], [], 0.3)[0] == []
        host.kill()
    ended, _, _ = select.select([cbc], [], [], 20)
    if not ended:
        signal.pidfd_send_signal(cbc, signal.SIGKILL)
    os.close(cbc)
    assert ended
