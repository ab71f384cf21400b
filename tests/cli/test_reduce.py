"""`reduce`, from DIMACS text to a position and back to an assignment."""

import json

import pytest

CHAIN = "p cnf 5 2\n1 2 3 0\n3 4 5 0\n"


def test_the_position_holds_geometry_alone(pencil):
    answer = pencil.json("reduce", "-", "--output", "p.json", "--figure", "f.svg", stdin=CHAIN)
    assert (answer["k"], answer["t"], answer["crescents"], answer["barriers"]) == (264, 240, 48, 172)
    position = json.loads((pencil.folder / "p.json").read_text())
    assert set(position) <= {"format", "version", "points", "lines", "moves", "rules", "k", "t"}
    figure = (pencil.folder / "f.svg").read_text()
    assert all(f">{name}<" in figure for name in ["x1", "x5", "C1", "C2"])


@pytest.mark.parametrize("values", ["1 4", "x1,x4", "v 1 -2 -3 4 -5 0"])
def test_an_assignment_becomes_a_witness_and_comes_back(pencil, values):
    pencil.run("reduce", "-", "--assignment", values, "--proof", "w.jsonl", stdin=CHAIN)
    assert "reaches t = 240" in pencil.json("verify", "w.jsonl")["summary"]
    assert pencil.json("reduce", "-", "--solution", "w.jsonl", stdin=CHAIN)["assignment"] == [1, -2, -3, 4, -5]


def test_values_may_start_with_a_minus(pencil):
    assert pencil.json("reduce", "-", "--assignment", "-1 -2 3", stdin=CHAIN)["assignment"] == [-1, -2, 3, -4, -5]


def test_a_solution_of_the_renumbered_position_is_an_assignment(pencil):
    position = pencil.json("reduce", "-", stdin=CHAIN)["position"]
    position["points"].reverse()
    last = len(position["points"]) + 1
    position["lines"] = ["-".join(str(last - int(end)) for end in line.split("-")) for line in position["lines"]]
    assert pencil.json("solitaire", "-", "--proof", "w.jsonl", stdin=position)["reachable"]
    true = {
        value for value in pencil.json("reduce", "-", "--solution", "w.jsonl", stdin=CHAIN)["assignment"] if value > 0
    }
    assert len(true & {1, 2, 3}) == len(true & {3, 4, 5}) == 1
    assert "another position" in pencil.refusal("reduce", "-", "--solution", "w.jsonl", stdin="1 2 3 0")


def test_the_json_answer_is_a_solution_too(pencil):
    pencil.run("reduce", "-", "--output", "p.json", stdin="1 1 2 0")
    (pencil.folder / "answer.json").write_text(pencil.run("solitaire", "p.json", "--json").stdout)
    assert pencil.json("reduce", "-", "--solution", "answer.json", stdin="1 1 2 0")["assignment"] == [-1, 2]


@pytest.mark.parametrize(
    "text",
    [
        "c a comment\n\np  cnf 5  2 \n 1 2 3 0\n3 4 5 0\n%\n0\n\n",
        "\ufeffp cnf 5 2\r\n1\t2 3 0\r\n3 4 5 0",
        "p cnf 5 2\n1 2\nc between\n3 0 3\n4 5 0 c at the end\n",
        "1 2 3 0\n3 4 5\n",
    ],
)
def test_dimacs_as_it_is_typed(pencil, text):
    assert pencil.json("reduce", "-", stdin=text) == pencil.json("reduce", "-", stdin=CHAIN)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("p cnf 3 1\n1 -2 3 0\n", "line 2: clause 1 has the negative literal -2"),
        ("p cnf 4 2\n1 2 3 0\n3 4 0\n", "line 3: clause 2 has 2 literals"),
        ("1 2 3\n3 4 5\n", "line 1: clause 1 has 6 literals"),
        ("p cnf 3 1\n1 2 4 0\n", "variable 4"),
        ("p cnf 3 2\n1 2 3 0\n", "promises 2 clauses"),
        ("p cnf three 1\n", "p cnf VARIABLES CLAUSES"),
        ("1 2 x 0\n", "line 1"),
        ("", "no clauses"),
        ("1 2 3 0\n" * 3, "not planar"),
        ("1 2 3 0\n" * 1001, "limit of 1000"),
    ],
)
def test_a_bad_formula_is_refused_and_writes_nothing(pencil, text, says):
    assert says in pencil.refusal("reduce", "-", "--output", "p.json", stdin=text)
    assert not list(pencil.folder.iterdir())


@pytest.mark.parametrize(
    ("values", "says"),
    [("1 2 4", "2 literals of clause 1"), ("1", "0 literals of clause 2"), ("3 -3", "both"), ("9", "1 to 5")],
)
def test_a_bad_assignment_is_refused(pencil, values, says):
    assert says in pencil.refusal("reduce", "-", "--assignment", values, stdin=CHAIN)
