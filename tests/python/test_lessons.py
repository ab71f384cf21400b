"""Winners, explanations, reviews, levels and puzzles, as a user calls them. The octagon's values are Jandhyala's."""

import pickle

import pandas as pd
import pencilgames as pg
import pytest


def test_the_winner_alone(tmp_path):
    game = pg.position("dots:10", seed=2)
    whole = pg.solve(game, all_moves=True)
    brief = pg.solve(game, winner=True, all_moves=True, proof=tmp_path / "p.jsonl")
    assert brief.winner == whole.winner == brief.winners_after[brief.best_move] == brief.proof.claim["winner"]
    assert brief.winners_after.keys() == whole.moves.keys()
    assert pg.verify(brief.proof) and "<svg" in brief._repr_html_()
    assert pg.solve("polygon:301").method == "pieces"


def test_a_census_has_winners_with_or_without_margins():
    whole, brief = (pd.DataFrame(pg.census("random:6", samples=16, winner=winner).rows) for winner in (False, True))
    assert whole.winner.value_counts().to_dict() == {"second": 9, "first": 6, "tie": 1}
    assert list(brief.winner) == list(whole.winner) and brief.margin.isna().all()


def test_an_opponent_knows_the_winner_before_the_margin():
    choice = pg.Opponent(threads=1).choose(pg.position("random:99", inner=2))
    assert (choice.winner, choice.margin, choice.bounds[0] > 0) == ("first", None, True)


def test_a_level_plays_the_same_game_for_a_seed():
    def played():
        game, player = pg.position("dots:8"), pg.Opponent(level=3, seed=5)
        while game.triangles_left:
            game = game.play(player.choose(game).move)
        return game

    assert played() == played()
    for wrong in ({"level": 6}, {"level": 2, "player": "best"}):
        with pytest.raises(pg.InputError, match="level from 1 to 5"):
            pg.Opponent(**wrong)


def test_an_explanation(tmp_path):
    why = pg.explain("polygon:8", output=tmp_path / "octagon.html")
    assert (why.margin, why.last_line, why.pieces, len(why.best_moves)) == (2, "first", 1, 12)
    assert (why.refutations["1-4"].margin, why.regions[0].kind) == (0, "enclosed")
    assert sum(len(reason.moves) for reason in why.reasons) == 20
    assert "<svg" in why._repr_html_() and "<svg" in (tmp_path / "octagon.html").read_text()
    assert pickle.loads(pickle.dumps(why)) == why


def test_an_animal_is_explained_by_an_attack_or_a_rule():
    winner, loser = pg.explain("animal:L3"), pg.explain("animal:O4")
    assert (len(winner.attack), winner.rule, loser.attack) == (winner.turns, None, None)
    assert "partner" in loser.rule and "<svg" in loser._repr_html_()


def test_a_review():
    review = pg.review(pg.position("polygon:8").play("1-4", "4-6", "1-3"))
    assert (review.turning_point, review.bounds[1], review.position.moves[0]) == (2, (0, 0), "1-4")
    assert list(pd.DataFrame(review.review).lost) == [2, 2, 0]
    assert "Turning point" in review._repr_html_() and "<svg" in review._repr_html_()


def test_puzzles_are_games_with_one_answer(tmp_path):
    found = pg.puzzle(count=2, seed=1, proofs=tmp_path / "proofs")
    assert (found.complete, found.uniqueness, len(found.puzzles)) == (True, "proof", 2)
    for puzzle in found.puzzles:
        after = pg.solve(puzzle, winner=True, all_moves=True).winners_after
        assert tuple(move for move in after if after[move] == puzzle.position.to_move) == puzzle.answer
    assert pg.verify(tmp_path / "proofs/puzzle-2.jsonl")
    assert found._repr_html_().count("<details>") == found._repr_html_().count("<svg") == 2

    [alone] = pg.puzzle("dots:7", kind="solitaire", count=1).puzzles
    assert pg.solitaire(alone, count=True).solutions == 1
    assert isinstance(pg.puzzle(kind="animal", count=1, difficulty=1).puzzles[0].position, pg.AnimalPosition)
