"""The answers about one game. Their fields are those of the command line's JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, TypeVar

from ._call import Answer, Printed
from ._positions import AnimalPosition, Figure, Position, Proof, as_html, draw, solitaire_figure, svg_or_none

Verdict = Literal["winner", "loser", "open"]
Built = TypeVar("Built")


def build(kind: type[Built], answer: Mapping[str, Any], **given: Any) -> Built:
    """Fills a dataclass from the answer's members of the same names. Lists become tuples, and what is missing None."""
    values = {one.name: answer.get(one.name) for one in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: tuple(value) if isinstance(value, list) else value for name, value in values.items()} | given)


@dataclass(frozen=True)
class Result(Printed):
    def to_dict(self) -> dict[str, Any]:
        """All that --json prints."""
        return self._answer.json()

    def _picture(self) -> Figure | None:
        return None

    def _repr_html_(self) -> str:
        return as_html(str(self), svg_or_none(self._picture))


@dataclass(frozen=True)
class Solution(Result):
    """Of a triangle game. If a limit came first, `exact` is false, `margin` may be None, and `bounds` holds."""

    margin: int | None
    winner: Literal["first", "second", "tie"] | None
    score: tuple[int, int] | None
    bounds: tuple[int, int]
    best_move: str | None
    best_play: tuple[str, ...]
    moves: dict[str, int | None] | None
    exact: bool
    nodes: int = field(compare=False)
    seconds: float = field(compare=False)
    proof: Proof | None = field(compare=False)
    position: Position = field(repr=False)

    def _picture(self) -> Figure:
        return draw(self.position, moves=self.best_play)


@dataclass(frozen=True)
class AnimalSolution(Result):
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

    def _picture(self) -> Figure:
        quick = self.verdict != "open" and self.seconds < 1  # drawing the paving or the strategy finds it again
        return draw(self.position, kind="solution", time_limit=5) if quick else draw(self.position)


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


@dataclass(frozen=True)
class Solitaire(Result):
    triangles: int
    added: tuple[str, ...]
    bound: int
    exact: bool
    reachable: bool | None
    proof: Proof | None = field(compare=False)
    position: Position = field(repr=False)

    def _picture(self) -> Figure | None:
        return solitaire_figure(self.position.to_json(), self.added)


@dataclass(frozen=True)
class Verification(Result):
    """True, as a condition, just if the proof is valid."""

    valid: bool
    claim: dict[str, Any] | None
    summary: str | None
    reason: str | None

    def __bool__(self) -> bool:
        return self.valid


def fraction(text: str) -> Fraction:
    """By way of Decimal, which unlike int reads any number of digits."""
    return Fraction(*(int(Decimal(part)) for part in text.split("/")))


def odds_from(answer: Answer) -> Odds:
    got = answer.json()
    outcomes = "first", "second", "tie"
    chances = {name: got[name] and fraction(got[name]) for name in outcomes}
    margins = {int(margin): fraction(chance) for margin, chance in (got["margins"] or {}).items()}
    played = got.get("simulation")
    simulation = played and Simulation(played["games"], *(build(Estimate, played[name]) for name in outcomes))
    return build(Odds, got, _answer=answer, margins=margins, simulation=simulation, **chances)
