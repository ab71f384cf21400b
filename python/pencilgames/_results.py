"""The answers about one game. Their fields are those of the command line's JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, TypeVar

from . import _core
from ._call import ask, perform
from ._core import InputError
from ._inputs import Game, Printed, Subject, game_subject, option_text
from ._positions import AnimalPosition, Figure, Position, Proof, as_html, figure_in, figure_of, position_of, svg_or_none

Winner = Literal["first", "second", "tie"]
Verdict = Literal["winner", "loser", "open"]
Built = TypeVar("Built")
Self = TypeVar("Self", bound="Result")


def build(kind: type[Built], answer: Mapping[str, Any], **given: Any) -> Built:
    """Fills a dataclass from the answer's members of the same names. Lists become tuples, and what is missing None."""
    values = {one.name: answer.get(one.name) for one in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: tuple(value) if isinstance(value, list) else value for name, value in values.items()} | given)


def fraction(text: str) -> Fraction:
    """By way of Decimal, which unlike int reads any number of digits."""
    return Fraction(*(int(Decimal(part)) for part in text.split("/")))


@dataclass(frozen=True)
class Result(Printed):
    @classmethod
    def of(cls: type[Self], answer: _core.Answer, **given: Any) -> Self:
        got = json.loads(answer.json)
        if "proof" in got:
            got["proof"] = got["proof"] and Proof(got["proof"])
        return build(cls, got, _answer=answer, **cls._converted(got), **given)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        """The fields that are not as JSON has them."""
        return {}

    def to_dict(self) -> dict[str, Any]:
        """All that --json prints."""
        return dict(json.loads(self._answer.json))

    def _picture(self) -> Figure | None:
        return None

    def _repr_html_(self) -> str:
        return as_html(str(self), svg_or_none(self._picture))


@dataclass(frozen=True)
class Pictured(Result):
    """A notebook shows the figure of what was found. After pickling, which loses that, it shows the position."""

    def _picture(self) -> Figure | None:
        if self._answer.has_figure:
            return figure_in(self._answer)
        return figure_of(self.position) if hasattr(self, "position") else None


@dataclass(frozen=True)
class Solution(Pictured):
    """Of a triangle game. If a limit came first, `exact` is false, `margin` may be None, and `bounds` holds.

    `winner` is known as soon as the bounds tell it, and `best_move` then keeps that result.
    """

    margin: int | None
    winner: Winner | None
    score: tuple[int, int] | None
    bounds: tuple[int, int]
    best_move: str | None
    best_play: tuple[str, ...]
    moves: dict[str, int | None] | None
    winners_after: dict[str, Winner | None] | None
    exact: bool
    method: Literal["search", "pieces", "free-regions", "convex", "large-hull"] = field(compare=False)
    nodes: int = field(compare=False)
    seconds: float = field(compare=False)
    proof: Proof | None = field(compare=False)
    position: Position = field(repr=False)


@dataclass(frozen=True)
class AnimalSolution(Pictured):
    verdict: Verdict
    reason: str
    turns: int | None
    best_move: str | None
    moves: dict[str, Verdict] | None
    exact: bool
    nodes: int = field(compare=False)
    seconds: float = field(compare=False)
    proof: Proof | None = field(compare=False)
    position: AnimalPosition = field(repr=False)


@dataclass(frozen=True)
class Least(Pictured):
    """Maker loses below least[0] and wins at least[1]. None is for no known win, and in both for none at all."""

    least: tuple[int | None, int | None]
    exact: bool
    proof: Proof | None = field(compare=False)


@dataclass(frozen=True)
class Choice:
    """An opponent's line, or the cells that end its turn. The other fields are what is proved of the game's value."""

    move: str
    margin: int | None
    verdict: Verdict | None
    winner: Winner | None
    bounds: tuple[int, int] | None = field(compare=False)

    @staticmethod
    def of(answer: _core.Answer) -> "Choice":
        return build(Choice, json.loads(answer.json))


@dataclass(frozen=True)
class Estimate:
    """A share of the simulated games, with its 95% interval."""

    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Simulation:
    games: int
    first: Estimate
    second: Estimate
    tie: Estimate


@dataclass(frozen=True)
class Odds(Result):
    """The chances are None, and `margins` is empty, unless `exact`."""

    first: Fraction | None
    second: Fraction | None
    tie: Fraction | None
    margins: dict[int, Fraction]
    simulation: Simulation | None
    exact: bool

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        outcomes = "first", "second", "tie"
        chances = {name: got[name] and fraction(got[name]) for name in outcomes}
        margins = {int(margin): fraction(chance) for margin, chance in (got["margins"] or {}).items()}
        played = got.get("simulation")
        simulation = played and Simulation(played["games"], *(build(Estimate, played[name]) for name in outcomes))
        return {"margins": margins, "simulation": simulation, **chances}


@dataclass(frozen=True)
class TreeNode:
    """Positions that are equal for play. `moves` lead to one of them, and `chance` is theirs under random play."""

    id: int
    depth: int
    score: tuple[int, int]
    to_move: Literal["first", "second"]
    finished: bool
    margin: int | None
    chance: Fraction
    best_play: bool
    moves: tuple[str, ...]


@dataclass(frozen=True)
class TreeEdge:
    """The `ways` moves, listed in `lines`, from the node numbered `source` to `target`."""

    source: int
    target: int
    ways: int
    best: bool
    best_play: bool
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Tree(Pictured):
    depth: int
    complete: bool
    exact: bool
    nodes: list[TreeNode] = field(repr=False)
    edges: list[TreeEdge] = field(repr=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        return {
            "nodes": [build(TreeNode, node, chance=fraction(node["chance"])) for node in got["nodes"]],
            "edges": [build(TreeEdge, edge, source=edge["from"], target=edge["to"]) for edge in got["edges"]],
        }


@dataclass(frozen=True)
class Solitaire(Pictured):
    triangles: int
    added: tuple[str, ...]
    bound: int
    exact: bool
    reachable: bool | None
    solutions: int | None
    failure: str | None
    proof: Proof | None = field(compare=False)
    position: Position = field(repr=False)


@dataclass(frozen=True)
class Reduction(Pictured):
    """In `position`, k lines can complete t triangles exactly if the formula can be satisfied.

    Given an assignment or a solution, `assignment` has a literal for each variable, and `added` the k lines.
    """

    variables: int
    clauses: int
    k: int
    t: int
    assignment: tuple[int, ...] | None
    added: tuple[str, ...] | None = field(repr=False)
    proof: Proof | None = field(compare=False)
    position: Position = field(repr=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        game = got.get("position") or Path(got["output"])
        return {"position": position_of(ask("show", game_subject(game), {}, keep_game=True))}


@dataclass(frozen=True)
class Verification(Result):
    """True, as a condition, just if the proof is valid."""

    valid: bool
    claim: dict[str, Any] | None
    summary: str | None
    reason: str | None

    def __bool__(self) -> bool:
        return self.valid


def position_in(answer: _core.Answer) -> Position | AnimalPosition:
    return position_of(ask("show", Subject(held=answer), {}))


Proved = TypeVar("Proved", Solution, AnimalSolution, Solitaire)


def about_game(kind: type[Proved], answer: _core.Answer) -> Proved:
    """The result, with the position that the answer holds. Its proof is shown by the same picture."""
    result = kind.of(answer, position=position_in(answer))
    if result.proof:
        result.proof._picture = result._picture
    return result


def solution_of(answer: _core.Answer) -> Solution | AnimalSolution:
    if "verdict" in json.loads(answer.json):
        return about_game(AnimalSolution, answer)
    return about_game(Solution, answer)


def drawn(game: Game | Result, given: Mapping[str, Any]) -> Figure | Path:
    if not isinstance(game, Result):
        answer = perform(lambda call: call.draw(None), "draw", game_subject(game), given)
    elif not game._answer.has_figure:
        raise InputError(f"this {type(game).__name__} holds no figure, or has lost it by pickling")
    elif option_text("draw", given).keys() - {"output"}:
        raise InputError("a result is drawn as it was found, and takes no options")
    else:
        answer = perform(lambda call: call.draw(game._answer), "draw", Subject(), given)
    return Figure(answer.text) if given["output"] is None else Path(json.loads(answer.json)["figure"])
