"""pencilgames as a user calls it. The octagon's values are Jandhyala's; the others are a reference solver's."""

import _thread
import copy
import dataclasses
import os
import pickle
import subprocess
import threading
import time
import xml.etree.ElementTree as ElementTree
from concurrent.futures import ThreadPoolExecutor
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
        ("polygon:8", {"time_limt": 1}, TypeError, "time_limt"),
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
    result = pg.solve("random:60", time_limit=0.7, threads=1, progress=stages.append)
    assert (result.exact, result.margin) == (False, None)
    assert result.bounds[0] < result.bounds[1]
    assert "margin" in stages[-1]


@pytest.mark.parametrize(
    ("function", "game"), [(pg.solve, "random:60"), (pg.census, "random:60"), (pg.solve, "animal:snaky")]
)
def test_other_threads_run_during_a_call_and_ctrl_c_ends_it(function, game):
    timer = threading.Timer(0.3, _thread.interrupt_main)  # it needs the GIL to fire
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        function(game, time_limit=None, threads=1)
    time.sleep(0.1)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("pencil")]


def test_the_kinds_of_error_differ():
    assert issubclass(pg.InputError, ValueError)
    assert not issubclass(pg.InternalError, ValueError)
    assert type(pickle.loads(pickle.dumps(pg.InputError("no")))) is pg.InputError
    with pytest.raises(pg.InternalError, match="a fault in Pencil itself"):
        pg._core.Call().run("solve", pg.Solver()._kept, None)  # as if the package forgot load_game()


def test_a_pickled_position_is_still_a_game():
    start = pg.position([(10**30 + 1, 0.1), (0, 0), (0, 7)], moves="1-2")
    for same in (pickle.loads(pickle.dumps(start)), copy.deepcopy(start)):
        assert same == start
        assert same.play("1-3", "2-3").score == (1, 0)
    assert "<svg" in pickle.loads(pickle.dumps(pg.solve(start)))._repr_html_()


def test_a_result_is_drawn_as_it_was_found():
    unsolved = pg.solve("animal:I3", bias=(1, 2), time_limit=0, figure="unsolved.svg")
    solved = pg.solve("animal:I3", bias=(1, 2), figure="solved.svg")
    assert (unsolved.verdict, solved.verdict) == ("open", "loser")
    assert pg.draw(unsolved).svg == Path("unsolved.svg").read_text() != pg.draw(solved).svg
    assert pg.draw(solved, "again.svg").read_text() == Path("solved.svg").read_text()
    assert is_svg(pg.draw(pg.odds("polygon:6")).svg)
    with pytest.raises(pg.InputError, match="no options"):
        pg.draw(solved, kind="strip")


def test_a_solver_keeps_its_table():
    solver, game = pg.Solver(threads=1, memory="64M"), pg.position("random:9", seed=3)
    first, again = solver.solve(game), solver.solve(game)
    assert first.margin == again.margin == pg.solve(game).margin
    assert again.nodes < first.nodes / 10
    assert pg.verify(solver.solve("polygon:6", proof="p.jsonl").proof)
    with ThreadPoolExecutor(3) as threads:
        margins = [one.margin for one in threads.map(solver.solve, [f"convex:{n}" for n in range(3, 12)])]
    assert margins == [1, 2, 1, 2, 1, 2, 1, 2, 3]
    with pytest.raises(pg.InputError, match="triangle games"):
        solver.solve("animal:L3")


def test_the_best_opponent_keeps_the_margin_against_any_other():
    best = pg.Opponent(threads=1)
    for other in (pg.Opponent("random", seed=1), pg.Opponent("greedy"), best):
        game = pg.position("polygon:8")
        assert best.choose(game, time_limit=None).margin == 2
        while game.triangles_left:
            game = game.play((best if game.to_move == "first" else other).choose(game, time_limit=None).move)
        assert game.score[0] - game.score[1] >= 2
        with pytest.raises(pg.InputError, match="over"):
            other.choose(game)
    with pytest.raises(pg.InputError, match="greedy"):
        pg.Opponent("clever")


def test_an_opponent_plays_one_animal_after_another():
    maker, breaker = pg.Opponent(threads=1), pg.Opponent("greedy")
    for animal in ("animal:L3", "animal:I3"):
        game = pg.position(animal)
        assert maker.choose(game, time_limit=None).verdict == "winner"
        while game.to_move:
            game = game.play((maker if game.to_move == "maker" else breaker).choose(game, time_limit=None).move)
        assert len(game.moves) == 5


def test_a_tree():
    tree = pg.tree("polygon:8")
    assert (tree.nodes[0].margin, tree.nodes[0].chance, tree.complete) == (2, 1, True)
    assert sorted(edge.ways for edge in tree.edges if edge.source == 0) == [4, 8, 8]
    assert sum(node.chance for node in tree.nodes if node.finished and node.margin > 0) == Fraction(59, 105)
    assert "<svg" in pg.tree("polygon:6")._repr_html_()


def test_a_reduction_goes_to_solitaire_and_back():
    clauses = [(1, 2, 3), (3, 4, 5)]
    reduced = pg.reduce(clauses)
    played = pg.solitaire(reduced.position, proof="w.jsonl")
    assert (played.reachable, played.triangles) == (True, reduced.t)
    values = pg.reduce(clauses, solution=played.proof).assignment
    assert [sum(variable in values for variable in clause) for clause in clauses] == [1, 1]
    written = pg.reduce(np.array(clauses), assignment=values, output="r.json", proof="r.jsonl")
    assert (written.position, len(written.added)) == (reduced.position, reduced.k)
    assert pg.verify(written.proof)


def test_no_output_replaces_an_input_or_a_saved_game():
    files = {"p.json": pg.position(SQUARE).to_json(), "saved.json": pg.position(SQUARE, moves="1-2").to_json()}
    files["p.csv"] = "0,0\n1,0\n0,1\n"
    for name, text in files.items():
        Path(name).write_text(text)
    with pytest.raises(pg.InputError, match="an input"):
        pg.solve("p.json", proof="p.json")
    with pytest.raises(pg.InputError, match="an input"):
        pg.census(["convex:4", Path("p.csv")], csv="p.csv")
    with pytest.raises(pg.InputError, match="saved game"):
        pg.solve(SQUARE, proof="saved.json")
    with pytest.raises(pg.InputError, match="ending in"):
        pg.draw(pg.solve(SQUARE), "p.csv")
    with pytest.raises(pg.InputError, match="not from a result"):
        pg.draw(pg.solve(SQUARE), "p.html")
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_an_unfinished_run_writes_beside_the_file():
    Path("f.svg").write_text("finished")
    with pytest.warns(pg.InputWarning, match="left as it was") as warned:
        written = pg.draw("random:60", "f.svg", kind="solution", time_limit=0)
    assert (written, Path("f.svg").read_text()) == (Path("f.partial.svg"), "finished")
    assert warned[0].filename == __file__
