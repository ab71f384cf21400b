"""Positions, figures and proofs: the things that draw themselves in a notebook."""

import html
import json
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

from . import _core
from ._call import ask, perform
from ._core import InputError
from ._inputs import FileName, Game, Printed, Subject, game_subject, word

Self = TypeVar("Self", bound="BasePosition")


@dataclass(frozen=True)
class Figure:
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def figure_of(game: Game) -> Figure:
    return Figure(perform(lambda call: call.draw(None), "draw", game_subject(game), {}).text)


def figure_in(answer: _core.Answer) -> Figure:
    return Figure(perform(lambda call: call.draw(answer), "draw", Subject(), {}).text)


def svg_or_none(picture: Callable[[], Figure | None]) -> str | None:
    """What is too large to draw is still shown as text."""
    try:
        figure = picture()
    except InputError:
        return None
    return figure.svg if figure else None


def inline_svg(svg: str | None) -> str:
    return svg[svg.index("<svg") :] if svg else ""


def as_html(text: str, svg: str | None) -> str:
    return f"<pre>{html.escape(text)}</pre>" + inline_svg(svg)


@dataclass(frozen=True)
class BasePosition(Printed):
    def to_json(self) -> str:
        """The position file, with every digit of its coordinates."""
        return self._answer.json

    def play(self: Self, *moves: str | tuple[int, ...]) -> Self:
        """The position after these moves, such as "1-3" or (1, 3). Points count from 1."""
        words = [word(move, "-" if isinstance(self, Position) else ",") for move in moves]
        return cast(Self, position_of(ask("show", game_subject(self), {"moves": words}, keep_game=True)))

    def legal_moves(self) -> list[str]:
        return list(json.loads(ask("show", game_subject(self), {"all_moves": True}).json)["legal_moves"])

    def _repr_svg_(self) -> str | None:
        return svg_or_none(lambda: figure_of(self))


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
    dimensions: int


def coordinate(value: Decimal | int | str) -> Decimal | int:
    return Decimal(value) if isinstance(value, str) else value


def position_of(answer: _core.Answer) -> Position | AnimalPosition:
    """From an answer of the verb show."""
    got = json.loads(answer.json, parse_float=Decimal)
    if "animals" in got:
        rules = got["lattice"], tuple(got["bias"]), got["board"] and tuple(got["board"]), got["handicap"]
        dimensions = len(got["animals"][0][0])
        return AnimalPosition(answer, got["rows"], *rules, tuple(got["moves"]), got["to_move"], dimensions)
    points = tuple((coordinate(x), coordinate(y)) for x, y in got["points"])
    drawn = tuple(got["lines"]), tuple(got["moves"])
    return Position(answer, points, *drawn, got["rules"], got["to_move"], tuple(got["score"]), got["triangles_left"])


def games_subject(games: FileName | Iterable[Game]) -> Subject:
    """A census's source: a name, or JSON Lines of the games."""
    if isinstance(games, str | os.PathLike):
        return game_subject(games)
    lines, files = [], []
    for game in games:
        subject = game_subject(game)
        in_json = subject.content is not None and subject.content.startswith("{")
        lines.append(subject.content if in_json else ask("show", subject, {}).json)
        if isinstance(game, str | os.PathLike) and os.path.isfile(game):
            files.append(subject.name)
    return Subject("games", "".join(f"{line}\n" for line in lines), files=tuple(files))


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
            added = " ".join(claim["added"])
            return figure_in(perform(lambda call: call.witness(added), "show", game_subject(claim["game"]), {}))
        return figure_of(claim["game"]) if "game" in claim else None

    def _repr_svg_(self) -> str | None:
        return svg_or_none(self._picture or self._claimed_game)

    def _repr_html_(self) -> str:
        facts = [f"{key} {value}" for key, value in self.claim.items() if isinstance(value, str | int)]
        return as_html(f"A proof that claims: {', '.join(facts)}", self._repr_svg_())
