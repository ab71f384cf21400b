"""The odds and tree verbs."""

import subprocess
from fractions import Fraction

import pytest


def test_the_octagon_has_the_published_odds(pencil):  # Jandhyala, 2025
    odds = pencil.json("odds", "polygon:8")
    assert (odds["first"], odds["second"], odds["tie"]) == ("59/105", "4/165", "478/1155")
    assert sum(map(Fraction, odds["expected_score"])) == 6
    assert "56.19%  59/105" in pencil.run("odds", "polygon:8").stdout


@pytest.mark.parametrize(  # from an independent reference solver
    ("game", "first"),
    [("polygon:10", "247168021/461305845"), ("convex:6", "137922553/378378000"), ("grid:3x2", "2090971/5405400")],
)
def test_exact_odds(pencil, game, first):
    assert pencil.json("odds", game)["first"] == first


def test_best_players_always_reach_the_margin(pencil):
    odds = pencil.json("odds", "convex:7", "--first", "best", "--second", "best", "--simulate", 50)
    assert odds["margins"] == {"1": "1"}
    assert odds["simulation"]["first"]["share"] == 1


def test_a_finished_game_and_points_in_a_row_are_certain(pencil):
    assert pencil.json("odds", "polygon:4", "--moves", "1-3", "--simulate", 3)["margins"] == {"2": "1"}
    assert pencil.json("odds", "grid:4x1", "--simulate", 3)["tie"] == "1"
    assert len(pencil.json("tree", "grid:4x1")["nodes"]) == 4


def test_a_simulation_is_the_same_on_any_number_of_threads(pencil):
    one, many = (pencil.json("odds", "polygon:8", "--simulate", 20000, "--seed", 1, "--threads", n) for n in (1, 5))
    assert one == many
    assert one["simulation"]["games"] == 20000
    assert one["simulation"]["first"]["low"] < 59 / 105 < one["simulation"]["first"]["high"]


def test_the_simulation_stands_alone_when_exact_odds_are_out_of_reach(pencil):
    args = ("odds", "random:14", "--simulate", 200, "--memory", "1M")
    odds = pencil.json(*args, status=3)
    assert (odds["exact"], odds["first"], odds["simulation"]["games"]) == (False, None, 200)
    assert "out of reach" in pencil.run(*args, status=3).stdout
    assert pencil.json(*args, "--no-exact")["simulation"] == odds["simulation"]


def test_bad_requests_for_odds_are_refused(pencil):
    assert "random, greedy, best" in pencil.refusal("odds", "polygon:8", "--first", "clever")
    assert "--simulate" in pencil.refusal("odds", "polygon:8", "--simulate", 0)
    assert "animal" in pencil.refusal("odds", "animal:L3")


def test_the_octagon_has_the_published_tree(pencil):  # Jandhyala, 2025
    tree = pencil.json("tree", "polygon:8")
    nodes = tree["nodes"]
    openings = {
        tuple(face["corners"] for face in nodes[edge["to"]]["faces"]): (edge["ways"], edge["best"])
        for edge in tree["edges"]
        if edge["from"] == 0
    }
    assert openings == {(7,): (8, True), (6, 4): (8, False), (5, 5): (4, True)}
    assert sum(Fraction(node["chance"]) for node in nodes if node["finished"] and node["margin"] > 0) == Fraction(
        59, 105
    )
    assert [node["score"] for node in nodes if node["finished"] and node["best_play"]] == [[4, 2]]


def test_a_shallow_tree_still_has_exact_margins(pencil):
    tree = pencil.json("tree", "convex:11", "--depth", 1)
    assert (tree["complete"], tree["nodes"][0]["margin"], len(tree["nodes"])) == (False, 3, 6)


def test_a_tree_at_a_limit_gives_bounds(pencil):
    root = pencil.json("tree", "random:16", "--inner", 13, "--depth", 1, "--time-limit", 0.2, status=3)["nodes"][0]
    assert root["margin"] is None
    assert root["bounds"][0] < root["bounds"][1]


def test_graphviz_reads_the_dot(pencil):
    dot = pencil.run("tree", "polygon:8", "--dot").stdout
    plain = subprocess.run(["dot", "-Tplain"], input=dot, capture_output=True, text=True, check=True).stdout
    assert plain.count("\nnode ") == len(pencil.json("tree", "polygon:8")["nodes"])


def test_an_unreadable_tree_is_refused_with_a_depth_that_works(pencil):
    message = pencil.refusal("tree", "polygon:14", "--figure", "tree.svg")
    assert "unreadable" in message
    assert not list(pencil.folder.iterdir())
    pencil.run("tree", "polygon:14", "--figure", "tree.svg", "--depth", message.split("--depth ")[1].split(",")[0])
    assert (pencil.folder / "tree.svg").exists()


def test_a_huge_tree_is_refused_with_a_depth_that_fits(pencil):
    assert "--depth 2 or less" in pencil.refusal("tree", "random:16")
