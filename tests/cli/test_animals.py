"""Solving and classifying animals from the command line."""

import json
import random
import signal
import subprocess
import sys
import time

import pytest


def counts(answer):
    return [(row["winners"], row["losers"], row["open"]) for row in answer["sizes"]]


def test_siebens_theorem_is_found_and_checked(pencil):
    answer = pencil.json("classify", "wild", "--cells", 4, "--bias", "1,2", "--proof", "p.jsonl")
    assert counts(answer) == [(1, 0, 0), (2, 0, 0), (1, 4, 0), (0, 22, 0)]
    assert answer["complete"]
    assert [entry["reason"] for entry in answer["animals"] if entry["cells"] == 4].count("paving") == 4
    assert "No larger one wins" in pencil.json("verify", "p.jsonl")["summary"]
    text = pencil.run("classify", "wild", "--cells", 4, "--bias", "1,2").stdout
    assert "14 extensions: 10 with a smaller loser inside, and 4" in text


def test_polyominoes_in_the_fair_game(pencil):
    answer = pencil.json("classify", "polyomino", "--cells", 5, "--proof", "p.jsonl")
    assert counts(answer) == [(1, 0, 0), (1, 0, 0), (2, 0, 0), (4, 1, 0), (3, 9, 0)]
    assert not answer["complete"]
    assert pencil.json("verify", "p.jsonl")["valid"]


@pytest.mark.parametrize("lattice", ["hex", "triangle", "cube"])
def test_other_lattices_are_decided_and_checked(pencil, lattice):
    answer = pencil.json("classify", "polyomino", "--cells", 4, "--bias", "1,2", "--lattice", lattice, "--proof", "p")
    assert answer["exact"]
    assert pencil.json("verify", "p")["valid"]


@pytest.mark.parametrize("lattice", ["triangle", "cube"])
def test_the_checker_lists_the_same_wild_animals(pencil, lattice):
    rules = ["--lattice", lattice, "--bias", "1,4", "--board", "2"]
    pencil.json("classify", "wild", "--cells", 4, *rules, "--proof", "p")
    assert pencil.json("verify", "p")["valid"]


@pytest.mark.parametrize("game", [["animal:XX.XX/..X.."], ["animal:snaky", "--handicap", "1"]])
def test_long_strategies_are_found_and_checked(pencil, game):
    assert pencil.json("solve", *game, "--proof", "p")["verdict"] == "winner"
    assert pencil.json("verify", "p")["valid"]


def test_teams(pencil):
    pairs = pencil.json("classify", "wild", "--cells", 3, "--bias", "1,2", "--team", 2)["teams"]
    assert [team["verdict"] for team in pairs] == ["winner"] * 6
    assert pencil.json("classify", "wild", "--cells", 3, "--bias", "1,2", "--team", 3)["teams"] == []
    triples = pencil.json("classify", "polyomino", "--cells", 3, "--bias", "1,4", "--team", 3, "--proof", "p")["teams"]
    assert [(len(team["animals"]), team["verdict"]) for team in triples] == [(3, "loser")]
    assert "Teams of 3 losers that hold no winning pair: 0 win, 1 lose" in pencil.json("verify", "p")["summary"]


def test_a_winner_is_drawn_with_a_game(pencil):
    text = pencil.run("solve", "animal:sieben", "--bias", "1,2", "--fastest").stdout
    assert "  X X .\n  . . X\n" in text
    assert "(1,2)" in text and "within 3 turns" in text and "X3" in text and "rests on the search" in text


def test_a_loser_names_the_smaller_one_inside(pencil):
    answer = pencil.json("solve", "animal:I20", "--proof", "p")
    assert (answer["verdict"], answer["reason"]) == ("loser", "containment")
    assert answer["holds"] == "XXXXX"
    assert pencil.json("verify", "p")["valid"]


def test_values_do_not_depend_on_threads(pencil):
    one, two = (pencil.json("solve", "animal:X.../.XXX/X...", "--threads", n) for n in (1, 2))
    assert (one["turns"], one["best_move"]) == (two["turns"], two["best_move"])


def test_every_move_of_noughts_and_crosses_without_diagonals(pencil):
    answer = pencil.json("solve", "animal:I3", "--board", "3x3", "--moves", "0,0 1,1 1,0", "--all-moves")
    assert (answer["verdict"], answer["best_move"]) == ("loser", "2,0")
    assert [cell for cell, verdict in answer["moves"].items() if verdict == "loser"] == ["2,0"]
    wins = pencil.json("solve", "animal:I3", "--board", "3x3", "--moves", "0,0 2,2 1,1 2,1", "--all-moves", "--fastest")
    assert wins["move_turns"]["1,0"] == wins["turns"] == 2
    assert len(wins["moves"]) == 5


def test_a_shown_position_loads_again(pencil):
    shown = pencil.json("show", "animal:L3+I3", "--bias", "1:2", "--board", "4×5", "--moves", "(0, 0) (1, 1)")
    assert (shown["to_move"], shown["marks_left"], shown["board"]) == ("breaker", 1, [4, 5])
    assert pencil.json("show", "-", stdin=shown) == shown
    assert pencil.json("show", "-", "--moves", "2,2", stdin=shown)["moves"] == ["0,0", "1,1", "2,2"]


def test_a_position_as_typed_by_hand(pencil):
    answer = pencil.json("solve", "-", "--fastest", stdin={"animals": ["XX./..X"], "bias": "1,2", "board": [4.0, 4]})
    assert answer["turns"] == 3


def test_a_disconnected_shape_gets_a_note(pencil):
    done = pencil.run("solve", "animal:X.X")
    assert "not connected" in done.stderr and "Winner" in done.stdout


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["solve", "animal:Q9"], "Q9"),
        (["solve", "animal:XX", "--bias", "0,1"], "bias"),
        (["solve", "animal:XX", "--bias", "1,9"], "limit of 8"),
        (["solve", "animal:XXX", "--moves", "0,0 0,0"], "move 2: 0,0 is already marked"),
        (["solve", "animal:XXX", "--board", "3x3", "--moves", "3,0"], "off the 3x3 board"),
        (["solve", "animal:XX", "--board", "3x3x3"], "--lattice cube"),
        (["solve", "animal:XX", "--board", "101x100"], "limit of 10000"),
        (["solve", "animal:XX", "--lattice", "penrose"], "penrose"),
        (["solve", "animal:XX", "--all-moves"], "--board"),
        (["solve", "animal:" + "X" * 65], "limit of 64"),
        (["solve", "animal:0,0/500,0"], "limit of 64"),
        (["solve", "animal:0,0/0,0"], "twice"),
        (["classify", "tame", "--cells", "3"], "tame"),
        (["classify", "wild"], "--cells"),
        (["classify", "wild", "--cells", "30"], "limit of 9"),
    ],
)
def test_refusals_name_the_cause(pencil, args, words):
    assert words in pencil.refusal(*args)


def test_priorities_stop_two_marks_a_turn(pencil):
    game = ["animal:XXX/XXX", "--bias", "2,3"]
    answer = pencil.json("solve", *game, "--moves", "0,0 7,7", "--proof", "p", "--figure", "f.svg")
    assert (answer["verdict"], answer["reason"]) == ("loser", "priorities")
    assert len(answer["best_move"].split()) == 3 and answer["priorities"]["lists"]
    assert pencil.json("verify", "p")["valid"]
    assert "Priorities that stop Maker" in (pencil.folder / "f.svg").read_text()


def test_a_store_keeps_priorities(pencil):
    args = ["classify", "polyomino", "--cells", 4, "--lattice", "triangle", "--bias", "2,4", "--store", "s.db"]
    pencil.run(*args)
    answer = pencil.json(*args, "--proof", "p")
    assert answer["reused"] == len(answer["animals"]) == 6
    assert [entry["reason"] for entry in answer["animals"] if entry["cells"] == 4] == ["priorities"] * 3
    assert pencil.json("verify", "p")["valid"]


@pytest.mark.parametrize(
    "game",
    [
        ["animal:S4", "--handicap", 1],
        ["animal:I4", "--handicap", 2],
        ["animal:I4", "--handicap", 2, "--moves", "0,0 1,0 50,50"],
        ["animal:O4", "--lattice", "cube", "--bias", "1,4", "--handicap", 1],
        ["animal:O4", "--handicap", 1, "--moves", "0,0 1,0 9,9 9,8"],
    ],
)
def test_patches_stop_a_handicap_and_unanswered_marks(pencil, game):
    bias = [] if "--bias" in game else ["--bias", "1,2"]
    answer = pencil.json("solve", *game, *bias, "--proof", "p", "--figure", "f.svg")
    assert (answer["verdict"], answer["reason"]) == ("loser", "patches")
    assert answer["patches"] >= 1 and "paving" not in answer
    assert "patched paving" in pencil.json("verify", "p")["summary"]
    assert "patches this paving" in (pencil.folder / "f.svg").read_text()


def test_a_store_keeps_patches(pencil):
    args = ["classify", "polyomino", "--cells", 4, "--bias", "1,4", "--handicap", 1, "--store", "s.db"]
    pencil.run(*args)
    answer = pencil.json(*args, "--proof", "p")
    assert answer["reused"] > 0 and "patches" in [entry["reason"] for entry in answer["animals"]]
    assert pencil.json("verify", "p")["valid"]


def test_an_open_game_says_what_was_tried_and_writes_no_proof(pencil):
    answer = pencil.json("solve", "animal:snaky", "--time-limit", 0.2, "--proof", "p", status=3)
    assert (answer["verdict"], answer["reason"], answer["proof"]) == ("open", "time limit", None)
    assert any("paving" in line for line in answer["tried"])
    assert list(pencil.folder.iterdir()) == []


def test_the_memory_limit_stops_a_search(pencil):
    answer = pencil.json("solve", "animal:snaky", "--memory", "1M", "--time-limit", "none", status=3)
    assert answer["reason"] == "memory limit"


def test_a_quicker_win_that_no_search_can_rule_out_is_not_blamed_on_memory(pencil):
    done = pencil.run("solve", "animal:S4", "--moves", "0,0 1000000,1000000", "--fastest", status=3)
    assert "Winner" in done.stdout and "memory" not in done.stdout


def large_team(cells, dimensions):
    """Sixteen animals, each grown cell by cell."""
    chance = random.Random(1)
    team = [{(0,) * dimensions} for _ in range(16)]
    for animal in team:
        while len(animal) < cells:
            cell = list(chance.choice(sorted(animal)))
            cell[chance.randrange(dimensions)] += chance.choice((-1, 1))
            animal.add(tuple(cell))
    return [sorted(animal) for animal in team]


@pytest.mark.parametrize(
    "rules",
    [
        {"board": [21, 21, 21]},
        {"bias": [4, 4]},
        {"bias": [1, 4], "handicap": 16},
        {"moves": [f"{i % 10 * 3},{i // 10 % 10 * 3},{i // 100 * 3}" for i in range(1000)]},
    ],
    ids=["board", "bias", "handicap", "moves"],
)
def test_a_large_team_of_cubes_stays_within_its_memory(pencil, rules):
    (pencil.folder / "g.json").write_text(json.dumps({"animals": large_team(64, 3), "lattice": "cube", **rules}))
    command = [pencil.program, "solve", "g.json", "--memory", "50M", "--time-limit", "0.5"]
    # A process starts with its parent's peak, so a small parent takes the measure.
    measure = (
        "import resource, subprocess, sys;"
        "print(subprocess.run(sys.argv[1:], capture_output=True).returncode,"
        " resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    printed = subprocess.check_output([sys.executable, "-c", measure, *command], cwd=pencil.folder)
    status, peak_kib = map(int, printed.split())
    assert status in (0, 3)
    assert pencil.sanitized or peak_kib < (50 + 64) * 1024


def test_an_interrupted_classification_keeps_what_it_has(pencil):
    command = [pencil.program, "classify", "polyomino", "--cells", "6", "--time-limit", "none", "--store", "s.db"]
    with subprocess.Popen([*command, "--json", "--proof", "p"], cwd=pencil.folder, stdout=subprocess.PIPE) as process:
        # Snaky keeps it busy for good, and by the time that a paving is stored there is something to keep.
        store = pencil.folder / "s.db"
        while process.poll() is None and not (store.exists() and b'"pairs"' in store.read_bytes()):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        answer = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130 and not answer["complete"] and not answer["exact"]
    assert counts(answer)[:3] == [(1, 0, 0), (1, 0, 0), (2, 0, 0)]
    assert pencil.json("verify", "p")["valid"]
