"""review, against solve on every position of the game."""

import random

import pytest

OCTAGON = ["polygon:8", "--moves", "1-4 4-6 1-3 6-8 4-8"]


def random_game(pencil, game, seed):
    """The position after each move of a game of random lines, from the start."""
    chance = random.Random(seed)
    positions = [pencil.json("show", *game, "--all-moves")]
    while legal := positions[-1]["legal_moves"]:
        positions.append(pencil.json("show", "-", "--moves", chance.choice(legal), "--all-moves", stdin=positions[-1]))
    return positions


def sign(margin):
    return (margin > 0) - (margin < 0)


@pytest.mark.parametrize("rules", ["standard", "move-again"])
@pytest.mark.parametrize("game", [["random:7", "--seed", 1], ["random:7", "--seed", 2], ["grid:3x3"]])
def test_every_cost_and_better_move_is_that_of_solve(pencil, game, rules):
    positions = random_game(pencil, [*game, "--rules", rules], seed=3)
    solved = [pencil.json("solve", "-", "--all-moves", stdin=position) for position in positions]
    answer = pencil.json("review", "-", stdin=positions[-1])
    winners = pencil.json("review", "-", "--winner", stdin=positions[-1])
    assert answer["bounds"] == [solution["bounds"] for solution in solved]
    assert answer["exact"] and winners["exact"]

    turns = []
    for number, (move, brief) in enumerate(zip(answer["review"], winners["review"], strict=True), 1):
        margin, after = solved[number - 1]["margin"], solved[number - 1]["moves"]
        assert move["player"] == positions[number - 1]["to_move"]
        assert move["lost"] == abs(margin - after[move["move"]])
        assert move["turning"] == brief["turning"] == (sign(margin) != sign(after[move["move"]]))
        if move["lost"]:
            assert after[move["better"]] == margin
            assert move["move"] in move["why"] and move["better"] in move["why"]
        else:
            assert move["better"] is move["why"] is None
        if move["turning"]:
            turns.append(number)
            assert sign(after[brief["saving"]]) == sign(margin)
    assert answer["turning_point"] == winners["turning_point"] == max(turns, default=None)
    assert any(move["lost"] for move in answer["review"])


def test_the_turning_point_is_told_first_and_drawn(pencil):
    text = pencil.run("review", *OCTAGON, "--figure", "r.svg").stdout
    assert text.startswith("Turning point: move 2, by Second, lost 2 points and turned a tie into a loss.")
    assert "Move 1, by First, lost 2 points and turned a win into a tie." in text
    assert "Move 2, by Second: 4-6" in (pencil.folder / "r.svg").read_text()


def test_a_game_without_a_turning_point_says_so(pencil):
    best = " ".join(pencil.json("solve", "polygon:8")["best_play"])
    assert pencil.run("review", "polygon:8", "--moves", best).stdout.startswith("No move changed who wins: First had")
    assert "give --moves" in pencil.run("review", "polygon:8").stdout
    assert "triangle game" in pencil.refusal("review", "animal:L3")


def test_a_limit_loses_only_the_opening(pencil):
    game = pencil.json("show", "random:30", "--inner", 27, "--all-moves")
    while game["legal_moves"]:
        game = pencil.json("show", "-", "--moves", game["legal_moves"][0], "--all-moves", stdin=game)
    answer = pencil.json("review", "-", "--time-limit", 0.6, "--threads", 1, stdin=game, status=3)
    known = [move["lost"] is not None for move in answer["review"]]
    assert (answer["exact"], known[0], known[-1], known) == (False, False, True, sorted(known))
    assert answer["review"][0]["better"] is None


def test_labels_are_in_the_text_and_numbers_in_json(pencil):
    game = pencil.json("show", *OCTAGON) | {"labels": list("ABCDEFGH")}
    assert "D-F ??" in pencil.run("review", "-", stdin=game).stdout
    assert pencil.json("review", "-", stdin=game)["review"][1]["move"] == "4-6"
