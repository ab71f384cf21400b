"""The checker accepts stored proofs of animal games, and rejects forgeries of them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[1] / "samples/animals"


def sample_path(name):
    return next(SAMPLES.glob(f"{name}-v?.jsonl"))


def sample(name):
    return [json.loads(line) for line in sample_path(name).read_text().splitlines()]


def rejection(pencil, records):
    answer = pencil.json("verify", "-", stdin="\n".join(map(json.dumps, records)), status=1)
    assert not answer["valid"]
    return answer["reason"]


@pytest.mark.parametrize(
    "name",
    [
        "paving",
        "patches",
        "patch",
        "priorities",
        "cards",
        "defences",
        "family",
        "teams",
        "windows",
        "tiles",
        "dimensions",
        "least",
    ],
)
def test_stored_proofs_are_valid_but_not_when_cut_short_or_continued(pencil, name):
    assert pencil.json("verify", sample_path(name))["valid"]
    records = sample(name)
    assert "ends too soon" in rejection(pencil, records[:-1])
    assert "goes on" in rejection(pencil, records + records[-1:])


def test_a_stored_position_opens(pencil):
    assert pencil.json("show", SAMPLES / "position-v1.json")["breaker"] == ["1,1", "2,2"]


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("paving", {"bias": [1, 1]}, "more partners"),
        ("paving", {"bias": [2, 4]}, "more than one cell"),
        ("paving", {"handicap": 1}, "handicap"),
        ("paving", {"moves": ["0,0", "50,50", "60,60"]}, "no free pair"),
        ("paving", {"animals": [[[0, 0], [1, 0]]]}, "no free pair"),
        ("paving", {"animals": [[]]}, "from 1 to 64"),
        ("paving", {"board": [2**24, 2**24]}, "limit"),
        ("paving", {"rules": "misere"}, "unknown"),
        ("patches", {"bias": [2, 4]}, "more than one cell"),
        ("patches", {"handicap": 2}, "have no patch"),
        ("patches", {"handicap": 0}, "takes one patch"),
        ("patches", {"moves": ["0,0", "1,0"]}, "takes one patch"),
        ("patches", {"animals": [[[0, 0], [1, 0], [0, 1]]]}, "no free pair"),
        ("patch", {"moves": []}, "have no patch"),
        ("patch", {"moves": ["0,0", "5,5"]}, "not for Maker's marks"),
        ("patch", {"moves": ["0,0", "1,1", "8,8", "9,9"]}, "too few marks"),
        ("windows", {"handicap": 2}, "only a whole turn"),
        ("windows", {"bias": [2, 4]}, "more than one cell"),
        ("tiles", {"bias": [2, 2]}, "more than one cell"),
        ("tiles", {"handicap": 1}, "handicap"),
        ("tiles", {"moves": ["0,0"]}, "once Maker has a mark"),
        ("tiles", {"animals": [[[0, 0], [1, 0], [0, 1]]]}, "no free pair"),
        ("dimensions", {"bias": [1, 3]}, "spoils every child"),
        ("dimensions", {"dimensions": 3}, "wrong number of coordinates"),
        ("dimensions", {"lattice": "square"}, "only cubes"),
        ("priorities", {"bias": [2, 2]}, "do not stop"),
        ("priorities", {"bias": [3, 4]}, "do not stop"),
        ("priorities", {"animals": [[[0, 0], [1, 0], [2, 0]]]}, "do not stop"),
        ("priorities", {"handicap": 1}, "handicap"),
        ("priorities", {"moves": ["0,0", "1,0", "50,50"]}, "once Breaker has marked"),
        ("cards", {"bias": [1, 3]}, "spoils every child"),
        ("cards", {"board": [3, 3]}, "leaves the board"),
        ("cards", {"moves": ["9,9", "0,0", "8,8"]}, "mark of Breaker's"),
        ("cards", {"moves": ["9,9"]}, "more cells than Maker has marks"),
        ("cards", {"animals": [[[0, 0], [1, 0], [2, 0]]]}, "does not complete"),
        ("cards", {"lattice": "hex"}, "line"),
        ("defences", {"board": None}, "infinite"),
        ("defences", {"handicap": 1}, "no answer"),
        ("defences", {"bias": [2, 1]}, "line"),
        ("defences", {"board": [5, 5]}, "line"),
    ],
)
def test_a_proof_does_not_carry_over_to_another_game(pencil, name, change, words):
    records = sample(name)
    records[0]["claim"]["game"].update(change)
    assert words in rejection(pencil, records)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda p: p["paving"].pop(), "no free pair"),
        (lambda p: p["paving"].append("0,0 7,7"), "more partners"),
        (lambda p: p["paving"].append("0,0 0,0"), "two different cells"),
        (lambda p: p.update(reply="0,0"), "too few marks"),
        (lambda p: p.update(periods=""), "a period for each"),
        (lambda p: p.update(periods="0,0 0,0"), "empty"),
        (lambda p: p.update(periods="2,1 1,1"), "normal form"),
        (lambda p: p.update(periods="16777216,0 0,16777216"), "limit"),
        (lambda p: p.update(periods="18446744073709551618,0 1,1"), "out of range"),
        # With these periods the one pair gives each cell a partner on both sides.
        (lambda p: p.update(periods="1,0 0,1", paving=["0,0 1,0", "0,0 0,1"]), "more partners"),
    ],
)
def test_forged_pavings(pencil, change, words):
    records = sample("paving")
    change(records[1])
    assert words in rejection(pencil, records)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda p: p["priorities"].pop(), "do not stop"),
        (lambda p: p["priorities"][0].__setitem__(1, "9,9 " + p["priorities"][0][1]), "do not stop"),
        (lambda p: p["priorities"][0].__setitem__(1, " ".join(["0,1"] * 65)), "limit"),
        (lambda p: p["priorities"].append(["1,1", "1,2"]), "two priority lists"),
        (lambda p: p["priorities"].append(["1,1"]), "a cell and its answers"),
        (lambda p: p.update(periods="2,0 0,2"), "do not stop"),
        (lambda p: p.update(periods=""), "a period for each"),
        (lambda p: p.update(reply="0,0"), "unknown"),
    ],
)
def test_forged_priorities(pencil, change, words):
    records = sample("priorities")
    change(records[1])
    assert words in rejection(pencil, records)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda r: r[1]["paving"].pop(), "no free pair"),
        (lambda r: r[1].update(periods=""), "a period for each"),
        (lambda r: r[1].update(patches=0), "from 1 to"),
        (lambda r: r[2].update(patch=""), "no marks"),
        (lambda r: r[2].update(patch="0,0 1,0 2,0"), "more than Maker's turn"),
        (lambda r: r[2].update(dropped=["0,1 1,1"]), "loses a pair"),
        (lambda r: r[2].update(pairs=["5,0 6,0"]), "have no patch"),
        (lambda r: r[3].update(reply=""), "loses a pair"),
        (lambda r: r[3].update(reply="0,1"), "cell of Maker's"),
        (lambda r: r[3].update(reply="-1,0 1,0"), "too few marks"),
        (lambda r: r[3]["pairs"].append("0,0 0,1"), "cell of Maker's"),
        (lambda r: r[3]["pairs"].append("2,0 2,1"), "more partners"),
        (lambda r: r[4].update(reply="5,5 6,6 7,7"), "too few marks"),
        (lambda r: r[4].update(patch="0,0 2,0"), "same marks"),
        (lambda r: r[4].update(zone=""), "unknown"),
    ],
)
def test_forged_patches(pencil, change, words):
    records = sample("patches")
    change(records)
    assert words in rejection(pencil, records)


def window_with_answers(records):
    return next(record for record in records if "answers" in record)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda r: window_with_answers(r)["answers"].pop(), "has no answer"),
        (lambda r: window_with_answers(r)["answers"][0].__setitem__(1, "abcde"), "illegal"),
        (lambda r: window_with_answers(r)["answers"][0].__setitem__(2, [0, 0]), "share a cell"),
        (lambda r: window_with_answers(r)["answers"][0].__setitem__(slice(1, 3), ["", []]), "leaves an edge"),
        (lambda r: r[3].update(pairs=""), "holds no pair"),
        (lambda r: r[3].update(pairs=" ".join([r[3]["pairs"]] * 3)), "more partners than its share"),
        (lambda r: r[3].update(edges="/"), "names no cell"),
        (lambda r: r[2].update(start=[]), "holds no edge"),
        (lambda r: r[2].update(patch="40,40"), "leaves out a mark"),
        (lambda r: r[2].update(window=r[2]["window"] + " " + r[2]["patch"]), "a cell twice"),
    ],
)
def test_forged_windows(pencil, change, words):
    records = sample("windows")
    change(records)
    assert words in rejection(pencil, records)


def test_marks_that_need_a_window_of_their_own_do_not_lie_apart(pencil):
    records = sample("windows")
    index, window = next((i, r) for i, r in enumerate(records) if "window" in r and " " in r["patch"])
    records[index : index + 1 + window["holds"]] = [{"patch": window["patch"], "apart": True}]
    assert "said to lie apart meet" in rejection(pencil, records)


def test_a_tile_may_not_overlap_its_copies(pencil):
    records = sample("tiles")
    period = records[1]["periods"].split()[0].split(",")
    x, y = records[1]["tile"].split()[0].split(",")
    records[1]["tile"] += f" {int(x) + 9 * int(period[0])},{y}"
    assert "overlaps a copy" in rejection(pencil, records)


def test_every_patch_and_each_of_its_pairs_is_needed(pencil):
    for line, patch in enumerate(sample("patches")[2:], start=2):
        records = sample("patches")
        del records[line]
        records[1]["patches"] -= 1
        assert "have no patch" in rejection(pencil, records)
        for pair in patch["pairs"]:
            records = sample("patches")
            records[line]["pairs"].remove(pair)
            assert "loses a pair" in rejection(pencil, records)


def test_every_answer_of_the_priorities_is_needed(pencil):
    for row, (_, text) in enumerate(sample("priorities")[1]["priorities"]):
        for answer in text.split():
            records = sample("priorities")
            records[1]["priorities"][row][1] = " ".join(other for other in text.split() if other != answer)
            assert "do not stop" in rejection(pencil, records)


def test_every_child_of_every_card_is_needed(pencil):
    for line, card in enumerate(sample("cards")):
        for index in range(len(card.get("children", []))):
            records = sample("cards")
            del records[line]["children"][index]
            assert "spoils every child" in rejection(pencil, records)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda r: r[0]["claim"].update(turns=2), "take 3 turns"),
        (lambda r: r[0]["claim"].update(verdict="loser"), "the proof is one for a winner"),
        (lambda r: r[-1].update(zone=r[-1]["zone"].split(" ", 1)[1]), "too small"),
        (lambda r: r[-1].update(owned=r[-1]["zone"].split()[0]), "does not own"),
        (lambda r: r[-1].update(move=""), "does not own"),
        (lambda r: r[-1].update(children=[]), "does not complete"),
        (lambda r: r[1].update(children=[[0, 0, "0,0"]]), "from 0 to -1"),
        (lambda r: r[-1]["children"].append([0, 8, "0,0"]), "from 0 to 7"),
        (lambda r: r[-1]["children"].append([0, 0, "4294967296,0"]), "out of range"),
    ],
)
def test_forged_cards(pencil, change, words):
    records = sample("cards")
    change(records)
    assert words in rejection(pencil, records)


def first_with(records, key):
    return next(record for record in records if record.get(key))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda r: r[-1]["answers"].pop(0), "no answer"),
        (lambda r: r[-1]["answers"][0].__setitem__(1, r[-1]["answers"][0][0]), "illegal"),
        (lambda r: r[-1]["answers"][0].__setitem__(1, ""), "some other position"),
        (lambda r: r[-1].update(free="", answers=[]), "not the game's position"),
        (lambda r: first_with(r, "pairs")["pairs"].pop(), "holds no pair"),
        (lambda r: first_with(r, "pairs")["pairs"].append(first_with(r, "pairs")["pairs"][0]), "more partners"),
    ],
)
def test_forged_defences(pencil, change, words):
    records = sample("defences")
    change(records)
    assert words in rejection(pencil, records)


def leave_out_the_last_animal(records):
    del records[-2:]
    records[0]["claim"]["sizes"][-1].update(animals=21, losers=21)


def repeat_an_animal(records):
    records[-2:] = records[-4:-2]


def call_a_loser_open(records):
    del records[-1]
    records[-1]["verdict"] = "open"
    records[0]["claim"]["sizes"][-1].update(losers=21, open=1)


def hold_a_winner(records):
    holder = first_with(records, "holds")
    holder["holds"] = holder["holds"].rsplit(" ", 1)[0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (leave_out_the_last_animal, "there are 22 animals"),
        (repeat_an_animal, "still to come"),
        (call_a_loser_open, "complete"),
        (hold_a_winner, "a paving or a defence"),
        (lambda r: first_with(r, "holds").update(holds="50,0 51,0 52,0"), "no part"),
        (lambda r: r[0]["claim"]["sizes"][2].update(winners=2, losers=3), "do not add up"),
        (lambda r: r[0]["claim"].update(handicap=1), "handicap"),
    ],
)
def test_forged_classifications(pencil, change, words):
    records = sample("family")
    change(records)
    assert words in rejection(pencil, records)


def test_a_team_left_out(pencil):
    records = sample("teams")
    row = records[0]["claim"]["team_sizes"][0]
    row["teams"] -= 1
    assert "not as claimed" in rejection(pencil, records)


def convert(pencil, certificate):
    (pencil.folder / "certificate.txt").write_text(certificate)
    command = [sys.executable, pencil.root / "scripts/convert_snaky.py", "certificate.txt", "--animal", "0,0/1,0/2,0"]
    return subprocess.run(command, cwd=pencil.folder, capture_output=True, text=True, check=False)


def test_a_certificate_in_snakys_format_is_converted(pencil):
    # Card 3 owns 1,0 and forks with 2,0. The last takes 1,1, and forks along its row or, in parentheses, its column.
    proof = convert(pencil, "3 20 0 2:010\n4 11 3:001 (12 0:110 2:111)\n").stdout
    answer = pencil.json("verify", "-", stdin=proof)
    assert answer["valid"] and answer["claim"]["turns"] == 3
    weaker = convert(pencil, "3 20 0 2:010\n4 11 3:001 3:221\n").stdout.replace('"owned":""', '"owned":"9,9"')
    assert not pencil.json("verify", "-", stdin=weaker, status=1)["valid"]
    assert "line 1" in convert(pencil, "3 20 7\n").stderr
