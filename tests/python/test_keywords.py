"""The verbs' options are defined once, in C++, and are real keywords in Python."""

import inspect
import runpy
from pathlib import Path

import pencilgames as pg
import pytest

WRITER = runpy.run_path(str(Path(__file__).parents[2] / "python/write_keywords.py"))


def test_the_written_keywords_are_up_to_date():
    expected = WRITER["module_text"](pg._core.option_table())
    assert WRITER["TARGET"].read_text() == expected, "run: cmake --build build --target python_keywords"


@pytest.mark.parametrize(
    "name",
    [
        "position",
        "solve",
        "explain",
        "review",
        "puzzle",
        "odds",
        "tree",
        "solitaire",
        "reduce",
        "draw",
        "census",
        "classify",
    ],
)
def test_every_option_is_a_typed_keyword(name):
    parameters = inspect.signature(getattr(pg, name)).parameters
    options = pg._core.option_table()["show" if name == "position" else name]
    assert {option[0].replace("-", "_") for option in options} - {"least"} <= parameters.keys()  # least() has that
    assert all(one.kind != one.VAR_KEYWORD and one.annotation is not one.empty for one in parameters.values())


def test_types_and_help_follow_the_options():
    parameters = inspect.signature(pg.classify).parameters
    assert (parameters["fastest"].annotation, parameters["team"].annotation) == (bool, int | None)
    assert "shard: Do only part I of N" in pg.classify.__doc__
