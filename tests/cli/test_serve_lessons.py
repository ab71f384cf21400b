"""The server's verbs behind the animal tabs and the puzzles: duel, survey and attempt."""

import itertools
import json

import pytest
from test_serve import Server


@pytest.fixture
def server(pencil):
    with Server(pencil.program, pencil.folder, "--memory", "512M") as running:
        yield running


def test_a_duel_says_where_play_left_a_paving(server):
    moves = ["0,0", "5,5", "1,0", "5,-5", "0,1", "-5,5", "1,1"]
    partner = server.answer("duel", "animal:O4", moves=moves[:1])["reply"]
    duel = server.answer("duel", "animal:O4", moves=moves)
    assert duel["left_proof"] == {"move": 2, "wanted": partner, "verdict": "winner"}
    assert (duel["solution"]["verdict"], duel["by_proof"], duel["reply"]) == ("loser", False, [])
    assert server.answer("duel", "animal:O4", moves=[moves[0], *partner])["left_proof"] is None


def test_a_duel_goes_on_by_search_where_play_left_a_strategy(server):
    assert server.answer("duel", "animal:L3", board="3x3")["reply"] == ["1,1"]
    duel = server.answer("duel", "animal:L3", board="3x3", moves="0,0 1,1")
    assert duel["left_proof"] == {"move": 1, "wanted": ["1,1"], "verdict": "loser"}
    assert len(duel["reply"]) == 1


def test_only_a_losing_mark_leaves_a_board_that_is_held_by_search(server, pencil):
    rules = ["--board", "4x4", "--moves", "1,1"]
    verdicts = pencil.json("solve", "animal:T4", *rules, "--all-moves")["moves"]
    assert server.answer("duel", "animal:T4", board="4x4")["solution"]["reason"] == "search"
    assert set(verdicts.values()) == {"winner", "loser"}
    for cell, verdict in verdicts.items():
        left = server.answer("duel", "animal:T4", board="4x4", moves=["1,1", cell])["left_proof"]
        assert left == ({"move": 2, "wanted": [], "verdict": "winner"} if verdict == "winner" else None)


def test_a_duel_explains_its_proof_as_explain_does(server, pencil):
    for game in ["animal:sieben", "animal:L3"]:
        told, explained = (
            server.answer("duel", game, bias="1,2", explain=True),
            pencil.json("explain", game, "--bias", "1,2"),
        )
        assert (told["account"], told["attack"]) == (explained["account"], explained["attack"])
        assert told.get("picture", "").startswith("<svg") == (explained["verdict"] == "loser")


def test_a_survey_is_a_classification_that_skips_what_is_known(server, pencil):
    classified = pencil.json("classify", "wild", "--cells", "4", "--bias", "1,2")
    surveyed = server.answer("survey", "wild", cells=4, bias="1,2")
    assert all(surveyed[key] == classified[key] for key in ["sizes", "animals", "complete"])
    undecided = {"animal": surveyed["animals"][1]["animal"], "verdict": "open", "reason": "memory limit"}
    again = server.answer("survey", "wild", cells=2, bias="1,2", known=[json.dumps(undecided)])
    assert (again["sizes"][1]["open"], again["limit"]) == (1, "memory")
    assert server.run("survey", {"game": "wild", "options": {"cells": 2, "known": ["{}"]}})["status"] == 2


def puzzle_of(pencil, *options):
    return pencil.json("puzzle", "--count", "1", "--difficulty", "2", *options)["puzzles"][0]


@pytest.mark.parametrize("rules", ["standard", "move-again"])
def test_every_wrong_line_is_refuted_by_a_best_reply(server, pencil, rules):
    puzzle = puzzle_of(pencil, "--rules", rules)
    game = puzzle["position"]
    for line, margin in pencil.json("solve", "-", "--all-moves", stdin=game)["moves"].items():
        judged = server.answer("attempt", game, **{"try": line})
        assert judged["right"] == ([line] == puzzle["answer"])
        if not judged["right"]:
            assert judged["reason"].startswith(line) and judged["reply"][0] in judged["reason"]
            assert server.answer("solve", game, moves=[line, *judged["reply"]])["margin"] == margin


def test_every_wrong_mark_is_refuted_by_a_reply_that_holds_long_enough(server, pencil):
    puzzle = puzzle_of(pencil, "--kind", "animal")
    game, turns = puzzle["position"], puzzle["turns"]
    assert puzzle["completed"] == server.answer("duel", game, moves=puzzle["best_play"])["completed"]
    for cell in pencil.json("show", "-", "--all-moves", stdin=game)["legal_moves"]:
        judged = server.answer("attempt", game, turns=turns, **{"try": cell})
        assert judged["right"] == ([cell] == puzzle["answer"])
        if not judged["right"]:
            rest = server.answer("solve", game, moves=[cell, *judged["reply"]], fastest=True)
            assert rest["verdict"] == "loser" or rest["least_turns"] >= turns


def test_solitaire_names_the_first_line_that_spoils_the_goal(server, pencil):
    puzzle = puzzle_of(pencil, "--kind", "solitaire")
    game, answer = puzzle["position"], puzzle["answer"]
    assert server.answer("attempt", game, **{"try": answer[::-1]})["right"]
    for kept in range(len(answer)):
        lines = answer[:kept]
        while len(lines) < len(answer):
            legal = server.answer("board", game, moves=lines)["legal_moves"]
            lines.append(next(itertools.chain((line for line in legal if line not in answer), legal)))
        judged = server.answer("attempt", game, **{"try": lines})
        assert (judged["right"], judged["mistake"]) == (False, kept + 1)
        assert lines[kept] in judged["reason"]


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("polygon:8", {}, "is one line"),
        ("polygon:8", {"try": "1-2"}, "drawn"),
        ("polygon:31", {"try": "1-3"}, "limit of 30 points"),
        ({"points": [[0, 0], [1, 0], [0, 1]], "k": 3, "t": 1}, {"try": "1-2"}, "is 3 lines"),
        ({"points": [[0, 0], [1, 0], [0, 1]], "k": 1}, {"try": "1-2"}, "its k and t"),
        ("animal:L3", {"try": "0,0", "board": "4x4"}, "--turns"),
        ("animal:L3", {"try": "0,0", "turns": 3}, "finite board"),
        ("animal:L3", {"try": "9,9", "turns": 3, "board": "4x4"}, "board"),
    ],
)
def test_an_attempt_that_is_no_answer_is_refused(server, game, options, cause):
    job = server.run("attempt", {"game": game, "options": options})
    assert job["status"] == 2 and cause in job["error"]
