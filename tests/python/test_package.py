"""pencilgames as a user calls it. The octagon's values are Jandhyala's; the others are a reference solver's."""

import _thread
import dataclasses
import doctest
import inspect
import os
import pickle
import subprocess
import threading
import time
import xml.etree.ElementTree as ElementTree
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pencilgames as pg
import pytest

POINTS = [(0, 0), (6, 0), (0, 6), (1.5, 2)]
SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_svg(text):
    return ElementTree.fromstring(text).tag.endswith("svg")


def test_solve_returns_a_small_typed_result():
    result = pg.solve("polygon:8", all_moves=True)
    assert (result.margin, result.winner, result.score, result.exact) == (2, "first", (4, 2), True)
    assert sorted(result.moves.values()) == [0] * 8 + [2] * 12
    assert result.position.play(*result.best_play).score == (4, 2)
    assert str(result).startswith("First player wins 4–2.")
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.margin = 3


@pytest.mark.parametrize(
    "game",
    [
        POINTS,
        np.array(POINTS),
        np.array(POINTS, dtype=np.float32),
        (2 * np.array(POINTS)).astype(np.uint8),
        {"points": np.array(POINTS)},
        pd.DataFrame(POINTS),
        pd.DataFrame({"name": list("abcd"), "x": [0, 6, 0, 1.5], "y": [0, 0, 6, 2]}),
        [(0, 0), ("6", 0), (0, Decimal(6)), (Fraction(3, 2), 2)],
    ],
)
def test_points_come_in_many_forms(game):
    assert pg.solve(game).margin == -1


def test_a_path_is_always_a_file():
    Path("convex:5").write_text("0 0\n6 0\n0 6\n1.5 2\n")
    assert (pg.solve(Path("convex:5")).margin, pg.solve("convex:5").margin) == (-1, 1)


@pytest.mark.parametrize("kind", [float, np.float32])
def test_a_float_is_the_decimal_that_it_prints_as(kind):
    in_a_row = np.array([(0, 0), (0.1, 0.3), (0.3, 0.9)], dtype=kind)
    assert pg.position(in_a_row).legal_moves() == ["1-2", "2-3"]
    assert pg.position([(10**30 + 1, 0.1)]).points == ((10**30 + 1, Decimal("0.1")),)


def test_options_take_pythons_own_values():
    for moves in ["1-3 3-5", ["1-3", "3-5"], [(1, 3), (3, 5)], np.array([[1, 3], [3, 5]])]:
        assert pg.position("polygon:8", moves=moves).moves == ("1-3", "3-5")
    assert pg.solve("convex:3", add_point=(0, 0.5), time_limit=None, threads=1, memory="64M").margin == -1
    assert pg.solve("polygon:6", rules="move-again").margin == 4


def test_animals():
    result = pg.solve("animal:XX./..X", bias=(1, 2), board=(4, 4), fastest=True)
    assert (result.verdict, result.turns, result.position.board) == ("winner", 3, (4, 4))
    assert pg.solve({"animals": [[(0, 0), (1, 0), (2, 0)]]}, bias=(1, 2)).verdict == "loser"
    assert result.position.play((1, 1)).to_move == "breaker"


def test_odds_are_fractions():
    odds = pg.odds("polygon:8", simulate=1000, seed=1)
    assert (odds.first, odds.second) == (Fraction(59, 105), Fraction(4, 165))
    assert sum(odds.margins.values()) == 1
    assert odds.simulation.first.low < odds.first < odds.simulation.first.high


def test_solitaire():
    result = pg.solitaire(SQUARE, 5, proof="witness.jsonl")
    assert (result.triangles, len(result.added), result.exact) == (2, 5, True)
    assert pg.verify(result.proof)
    assert is_svg(result.proof._repr_svg_()) and is_svg(pg.Proof("witness.jsonl")._repr_svg_())
    assert pg.solitaire(SQUARE, 4, target=2).reachable is False


def test_a_proof_is_checked_and_a_forgery_rejected():
    proof = pg.solve("polygon:6", proof=Path("p.jsonl")).proof
    assert pg.verify(proof).claim["margin"] == proof.claim["margin"] == 2
    proof.path.write_text(proof.path.read_text().replace('"margin":2', '"margin":4'))
    forged = pg.verify("p.jsonl")
    assert not forged
    assert forged.reason


def test_census_rows_go_into_pandas():
    census = pg.census("random:6", samples=16)
    counts = pd.DataFrame(census.rows).groupby(["inner", "margin"]).size().to_dict()
    assert counts == {(0, 2): 1, (1, -1): 3, (2, 0): 1, (2, 2): 5, (3, -1): 6}
    assert list(pd.DataFrame(census.classes)["count"]) == list(counts.values())
    assert [pg.solve(row).margin for row in census.classes] == [2, -1, 0, 2, -1]


def test_a_census_of_any_games():
    assert [row.margin for row in pg.census(np.array([POINTS, SQUARE])).rows] == [-1, 2]
    assert [row.margin for row in pg.census(["polygon:5", pg.position(SQUARE), {"points": POINTS}]).rows] == [-1, 2, -1]
    assert pg.census([SQUARE], rows=False).rows == []


def test_shards_and_merging():
    for shard in (1, 2):
        pg.census("convex:3..8", shard=(shard, 2), store=f"{shard}.db")
    assert pg.merge("all.db", Path().glob("?.db")).games == 6
    assert pg.census("convex:3..8", store=Path("all.db")).reused == 6


def test_classify():
    result = pg.classify("wild", 4, bias=(1, 2))
    assert result.complete
    assert list(pd.DataFrame(result.sizes)["winners"]) == [1, 2, 1, 0]
    assert len(pd.DataFrame(result.animals).query("verdict == 'loser'")) == 26


def test_positions_and_proofs_draw_themselves():
    solved = pg.solve("polygon:6", proof="p.jsonl")
    lost = pg.solve("animal:I3", bias=(1, 2), proof="q.jsonl")
    shown = [solved.position, lost.position, solved.proof, lost.proof, pg.Proof("p.jsonl"), pg.Proof("q.jsonl")]
    assert all(is_svg(thing._repr_svg_()) for thing in [*shown, pg.draw(POINTS)])
    assert "margin 2" in solved.proof._repr_html_()
    assert pg.draw("grid:3x2", "grid.pdf").read_bytes().startswith(b"%PDF")


def test_a_users_text_stays_text_in_a_notebook():
    page = pg.solve({"points": SQUARE, "labels": ["<script>", "b", "c", "d"]}, proof="<b>.jsonl")._repr_html_()
    assert "<svg" in page
    assert "<script>" not in page and "<b>" not in page


def test_bad_input_raises_the_command_lines_message():
    command = [os.environ["PENCIL"], "solve", "polygon:8", "--moves", "1-5 3-7"]
    with pytest.raises(pg.InputError) as error:
        pg.solve("polygon:8", moves="1-5 3-7")
    assert f"pencil: {error.value}\n" == subprocess.run(command, capture_output=True, text=True).stderr


@pytest.mark.parametrize(
    ("game", "options", "error", "words"),
    [
        ([(0, 0), (1, float("nan"))], {}, ValueError, "nan"),
        ([(0, 0), (Fraction(1, 3), 1)], {}, ValueError, "1/3"),
        ([(0, 0), (0, 0)], {}, ValueError, "points 1 and 2"),
        (np.zeros((3, 3)), {}, ValueError, "point"),
        (os.fsdecode(b"missing\xff.json"), {}, ValueError, "missing"),
        (8, {}, TypeError, "not int"),
        ("polygon:8", {"time_limt": 1}, TypeError, "time_limit"),
        ("polygon:8", {"threads": 0}, ValueError, "--threads"),
    ],
)
def test_bad_input(game, options, error, words):
    with pytest.raises(error, match=words):
        pg.solve(game, **options)


def test_notes_become_warnings():
    with pytest.warns(pg.InputWarning, match="only 2 distinct order types"):
        pg.census("random:4", samples=3)


def test_a_limit_gives_bounds_and_progress_is_reported():
    stages = []
    result = pg.solve("random:18", time_limit=0.7, threads=1, progress=stages.append)
    assert (result.exact, result.margin) == (False, None)
    assert result.bounds[0] < result.bounds[1]
    assert "margin" in stages[-1]


@pytest.mark.parametrize(
    ("function", "game"), [(pg.solve, "random:18"), (pg.census, "random:18"), (pg.solve, "animal:snaky")]
)
def test_other_threads_run_during_a_call_and_ctrl_c_ends_it(function, game):
    timer = threading.Timer(0.3, _thread.interrupt_main)  # it needs the GIL to fire
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        function(game, time_limit=None, threads=1)
    time.sleep(0.1)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("pencil")]


def test_help_lists_the_command_lines_options():
    assert "time_limit" in inspect.signature(pg.census).parameters
    assert "shard: Do only part I of N" in pg.classify.__doc__


def test_the_examples_in_the_manual_hold():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs/python.md"), module_relative=False)
    assert (result.attempted > 0, result.failed) == (True, 0)
