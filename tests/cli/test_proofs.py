"""Proofs of triangle games: what they claim, what they rest on, and which style is chosen."""

import json

import pytest


def prove(pencil, *args, **options):
    """Returns the solver's answer, the checker's, and the lines of the proof."""
    answer = pencil.json("solve", *args, "--proof", "p.jsonl", **options)
    lines = (pencil.folder / "p.jsonl").read_text().splitlines()
    return answer, pencil.json("verify", "p.jsonl"), lines


def zigzag(points):
    """A path, whose one face with several thousand corners no search could hold."""
    lines = [f"{point}-{point + 1}" for point in range(1, points)]
    return json.dumps({"points": [[x, x * x % 7919] for x in range(points)], "lines": lines})


@pytest.mark.parametrize(
    ("game", "lemma"),
    [
        ("polygon:20000", "pieces"),
        ("polygon:600 --rules move-again", "free-regions"),
        ("convex:2000", "convex"),
        ("convex:2001 --winner", "convex"),
        ("random:300 --inner 9 --winner", "large-hull"),
        ("random:30 --inner 1 --winner --summaries", "large-hull"),
    ],
)
def test_a_theorem_that_decides_the_game_is_only_cited(pencil, game, lemma):
    answer, verdict, lines = prove(pencil, *game.split())
    claimed = "winner" if "--winner" in game else "margin"
    assert verdict["claim"][claimed] == answer[claimed]
    assert (verdict["lemmas"], len(lines)) == ([lemma], 2)


@pytest.mark.parametrize("rules", ["standard", "move-again"])
def test_a_long_path_is_proved(pencil, rules):
    answer, verdict, _ = prove(pencil, "-", "--rules", rules, stdin=zigzag(5000))
    assert verdict["claim"]["margin"] == answer["margin"]


def test_a_proof_is_plain_unless_that_would_be_long(pencil):
    _, verdict, lines = prove(pencil, "random:7")
    assert (verdict["lemmas"], json.loads(lines[0])["version"]) == ([], 1)
    assert prove(pencil, "random:7", "--plain", "--threads", 2)[2] == lines
    assert prove(pencil, "random:7", "--winner")[1]["lemmas"] == []
    # A plain proof of the first takes 30 MB, and none of the second is tried.
    for game in ["random:9 --inner 6", "random:16 --seed 1 --winner"]:
        _, verdict, lines = prove(pencil, *game.split())
        assert "pieces" in verdict["lemmas"]
        assert json.loads(lines[0])["version"] == 2


def test_no_other_winner_is_accepted(pencil):
    answer, _, lines = prove(pencil, "random:12", "--seed", 2, "--winner")
    for other in {"first", "second", "tie"} - {answer["winner"]}:
        forged = "\n".join(lines).replace(f'"winner":"{answer["winner"]}"', f'"winner":"{other}"')
        assert "it shows" in pencil.json("verify", "-", stdin=forged, status=1)["reason"]


def test_a_later_version_is_refused(pencil):
    later = '{"format":"pencil-proof","version":3,"claim":{}}'
    assert "up to version 2" in pencil.refusal("verify", "-", stdin=later)
