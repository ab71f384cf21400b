"""What `draw --output FILE.html` writes and refuses. tests/web/playback.test.js uses the pages."""

import html
import re

import pytest


def captions(pencil, *args, **options):
    assert pencil.json("draw", *args, "--output", "page.html", **options)["figure"] == "page.html"
    page = (pencil.folder / "page.html").read_text()
    return [html.unescape(title) for title in re.findall(r"<figure.*\n<title>(.*)</title>", page)]


def test_a_game_has_a_picture_for_each_move_in_a_small_page(pencil):
    said = captions(pencil, "polygon:8", "--moves", "1-4 1-3 4-6 6-8 4-8")
    assert len(said) == 6
    assert said[2] == "Move 2: Second draws 1-3 and takes 2 triangles. The score is 0–2."
    assert said[5].endswith("The score is 3–3. The game is over, and it is a tie.")
    assert (pencil.folder / "page.html").stat().st_size < 30_000


def test_a_solution_goes_on_from_the_moves_given(pencil):
    said = captions(pencil, "polygon:8", "--moves", "1-5", "--kind", "solution")
    assert said[1].startswith("Move 1: First draws 1-5.")
    assert said[-1].endswith("The game is over, and First wins by 2.")


@pytest.mark.parametrize(("game", "best"), [("polygon:8", 2), ("polygon:7", -1), ("polygon:8 --moves 1-4", 0)])
def test_a_puzzle_accepts_the_lines_that_keep_the_result(pencil, game, best):
    solution = pencil.json("solve", *game.split(), "--all-moves")
    assert solution["margin"] == best
    captions(pencil, *game.split(), "--kind", "puzzle")
    replies = re.findall(r'data-line="(\d+),(\d+)" class="(\w+)"', (pencil.folder / "page.html").read_text())
    sign = -1 if "--moves" in game else 1
    expected = {move: "right" if sign * gain >= min(best, 1) else "wrong" for move, gain in solution["moves"].items()}
    assert {f"{int(a) + 1}-{int(b) + 1}": verdict for a, b, verdict in replies} == expected


def test_a_position_with_a_number_of_lines_is_posed_as_a_solitaire(pencil):
    square = {"points": [[0, 0], [4, 0], [4, 3], [0, 3]], "lines": ["1-2", "2-3"], "k": 3}
    task, _ = captions(pencil, "-", "--kind", "puzzle", stdin=square)
    assert task == "Add at most 3 lines to complete 2 triangles."


def test_an_animal_game_says_whose_each_mark_is(pencil):
    said = captions(pencil, "animal:XX", "--bias", "1,2", "--moves", "0,0 1,0 0,1 -1,0")
    assert [words.split()[3] for words in said[1:]] == ["Maker's.", "Breaker's.", "Breaker's.", "Maker's."]
    assert said[-1].endswith("She has built the animal.")


def test_a_game_without_moves_gets_a_note(pencil):
    assert "no moves to play back" in pencil.run("draw", "polygon:8", "--output", "page.html").stderr


def test_no_page_is_written_without_its_answer(pencil):
    hard = ("random:30", "--inner", 27, "--kind", "puzzle", "--time-limit", 0.05)
    assert "no page was written" in pencil.run("draw", *hard, "--output", "page.html", status=3).stdout
    assert list(pencil.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["polygon:8", "--kind", "puzzle", "--output", "page.svg"], "--output FILE.html"),
        (["polygon:8", "--kind", "tree", "--output", "page.html"], "position, solution, puzzle"),
        (["polygon:4", "--moves", "1-3", "--kind", "puzzle", "--output", "page.html"], "the game is over"),
        (["polygon:400", "--moves", " ".join(f"1-{n}" for n in range(3, 400)), "--output", "page.html"], "too large"),
    ],
    ids=["picture", "tree", "finished", "long"],
)
def test_what_cannot_be_a_page_is_refused(pencil, args, cause):
    assert cause in pencil.refusal("draw", *args)
