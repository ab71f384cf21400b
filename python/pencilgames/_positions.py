"""Positions, figures and proofs: the things that draw themselves in a notebook."""

import html
import json
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, TypeVar, cast, overload

from . import _core
from ._call import Answer, InputError, Printed, ask
from ._inputs import FileName, Game, game_subject, takes_options_of

Self = TypeVar("Self", bound="BasePosition")


@dataclass(frozen=True)
class Figure:
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


@overload
def draw(game: Game, output: None = None, **options: Any) -> Figure: ...
@overload
def draw(game: Game, output: FileName, **options: Any) -> Path: ...
@takes_options_of("draw")
def draw(game: Game, output: FileName | None = None, **options: Any) -> Figure | Path:
    """Draws a game into a file (.svg, .png, .pdf or .tex), or without one, as a figure that a notebook shows."""
    if output is not None:
        ask("draw", game_subject(game), {**options, "output": output})
        return Path(output)
    with tempfile.TemporaryDirectory() as folder:
        return Figure(draw(game, Path(folder, "figure.svg"), **options).read_text(encoding="utf-8"))


def solitaire_figure(game: str, added: Iterable[str]) -> Figure | None:
    svg = _core.solitaire_svg(game, " ".join(added))
    return Figure(svg) if svg else None


def svg_or_none(picture: Callable[[], Figure | None]) -> str | None:
    """What is too large to draw is still shown as text."""
    try:
        figure = picture()
    except InputError:
        return None
    return figure.svg if figure else None


def as_html(text: str, svg: str | None) -> str:
    return f"<pre>{html.escape(text)}</pre>" + (svg[svg.index("<svg") :] if svg else "")


@dataclass(frozen=True)
class BasePosition(Printed):
    def to_json(self) -> str:
        """The position file, with every digit of its coordinates."""
        return self._answer.json_text

    def play(self: Self, *moves: str | tuple[int, ...]) -> Self:
        """The position after these moves, such as "1-3" or (1, 3). Points count from 1."""
        return cast(Self, position(self, moves=moves))

    def legal_moves(self) -> list[str]:
        return list(ask("show", game_subject(self), {"all_moves": True}).json()["legal_moves"])

    def _repr_svg_(self) -> str | None:
        return svg_or_none(lambda: draw(self))


@dataclass(frozen=True)
class Position(BasePosition):
    """A position of a triangle game."""

    points: tuple[tuple[Decimal | int, Decimal | int], ...]
    lines: tuple[str, ...]
    moves: tuple[str, ...]
    rules: Literal["standard", "move-again"]
    to_move: Literal["first", "second"]
    score: tuple[int, int]
    triangles_left: int


@dataclass(frozen=True)
class AnimalPosition(BasePosition):
    animal: str
    lattice: Literal["square", "hex", "triangle", "cube"]
    bias: tuple[int, int]
    board: tuple[int, ...] | None
    handicap: int
    moves: tuple[str, ...]
    to_move: Literal["maker", "breaker"] | None


def coordinate(value: Decimal | int | str) -> Decimal | int:
    return Decimal(value) if isinstance(value, str) else value


def position_from(answer: Answer) -> Position | AnimalPosition:
    got = json.loads(answer.json_text, parse_float=Decimal)
    if "animals" in got:
        rules = got["lattice"], tuple(got["bias"]), got["board"] and tuple(got["board"]), got["handicap"]
        return AnimalPosition(answer, got["rows"], *rules, tuple(got["moves"]), got["to_move"])
    points = tuple((coordinate(x), coordinate(y)) for x, y in got["points"])
    drawn = tuple(got["lines"]), tuple(got["moves"])
    return Position(answer, points, *drawn, got["rules"], got["to_move"], tuple(got["score"]), got["triangles_left"])


@takes_options_of("show")
def position(game: Game, **options: Any) -> Position | AnimalPosition:
    """Reads and checks a game."""
    return position_from(ask("show", game_subject(game), options))


class Proof:
    """A proof in a file. Nothing in it is checked until it is given to verify()."""

    def __init__(self, path: FileName) -> None:
        self.path = Path(path).absolute()
        self._picture: Callable[[], Figure | None] | None = None

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Proof({str(self.path)!r})"

    @property
    def claim(self) -> dict[str, Any]:
        """The first line's claim. Decimals are strings, which keeps them exact."""
        with self.path.open("rb") as file:
            try:
                return dict(json.loads(file.readline(), parse_float=str)["claim"])
            except (ValueError, KeyError, TypeError):
                raise InputError(f"{self.path}: this is not a proof: its first line holds no claim") from None

    def _claimed_game(self) -> Figure | None:
        claim = self.claim
        if "added" in claim:
            return solitaire_figure(json.dumps(claim["game"]), claim["added"])
        return draw(claim["game"]) if "game" in claim else None

    def _repr_svg_(self) -> str | None:
        return svg_or_none(self._picture or self._claimed_game)

    def _repr_html_(self) -> str:
        facts = [f"{key} {value}" for key, value in self.claim.items() if isinstance(value, str | int)]
        return as_html(f"A proof that claims: {', '.join(facts)}", self._repr_svg_())
