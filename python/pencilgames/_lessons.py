"""The answers that teach: explanations, reviews of played games, and puzzles."""

import html
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _core
from ._call import ask
from ._inputs import game_subject
from ._positions import AnimalPosition, Position, inline_svg, position_of
from ._results import Pictured, Result, Verdict, Winner, build, position_in

Player = Literal["first", "second"]


@dataclass(frozen=True)
class Region:
    """An unfinished face of the drawing. It adds `worth` to the count of the player `worth_to`."""

    points: tuple[int, ...]
    kind: Literal["box", "enclosed", "open"]
    triangles: int
    lines_left: int
    joins: int
    worth: int
    worth_to: Player | None


@dataclass(frozen=True)
class Reason:
    """Moves that are good, or that fail, for one reason."""

    moves: tuple[str, ...]
    best: bool
    by_search: bool
    text: str


@dataclass(frozen=True)
class Refutation:
    """The best answer to a move that is not best, and how the game then ends."""

    reply: str | None
    margin: int | None
    winner: Winner | None


@dataclass(frozen=True)
class Explanation(Pictured):
    """Of a triangle game; print() gives it in sentences. What a limit left unknown is None."""

    margin: int | None
    winner: Winner | None
    bounds: tuple[int, int] | None
    last_line: Player | None
    pieces: int | None
    regions: list[Region] = field(repr=False)
    best_move: str | None = field(compare=False)
    best_moves: tuple[str, ...] | None
    refutations: dict[str, Refutation] | None = field(repr=False)
    reasons: list[Reason] = field(repr=False)
    exact: bool
    position: Position = field(repr=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        refuted = got.get("refutations")
        return {
            "regions": [build(Region, region) for region in got.get("regions", [])],
            "reasons": [build(Reason, reason) for reason in got.get("reasons", [])],
            "refutations": refuted and {move: build(Refutation, one) for move, one in refuted.items()},
        }


@dataclass(frozen=True)
class AttackTurn:
    """Maker's marks, the sets of cells that would then finish her animal, and Breaker's reply."""

    marks: tuple[str, ...]
    threats: tuple[tuple[str, ...], ...]
    reply: tuple[str, ...]


@dataclass(frozen=True)
class AnimalExplanation(Pictured):
    """A winner has Maker's `attack`, turn by turn, and a loser Breaker's `rule`."""

    verdict: Verdict
    reason: str
    turns: int | None
    best_move: str | None
    rule: str | None
    attack: list[AttackTurn] | None = field(repr=False)
    exact: bool
    position: AnimalPosition = field(repr=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        turns = got["attack"]
        return {
            "attack": turns and [build(AttackTurn, one, threats=tuple(map(tuple, one["threats"]))) for one in turns]
        }


def explanation_of(answer: _core.Answer) -> Explanation | AnimalExplanation:
    position = position_in(answer)
    if isinstance(position, AnimalPosition):
        return AnimalExplanation.of(answer, position=position)
    return Explanation.of(answer, position=position)


@dataclass(frozen=True)
class ReviewedMove:
    """`lost` is what it cost its player, and `turning` whether it changed who wins; each is None if it is not known.

    A mistake has `why`, and `better`, a best move. If it changed who wins, `saving` would have kept the result.
    """

    move: str
    player: Player
    lost: int | None
    better: str | None
    turning: bool | None
    saving: str | None
    why: str | None


@dataclass(frozen=True)
class Review(Pictured):
    """`turning_point` is the number, from 1, of the last move that changed who wins."""

    review: list[ReviewedMove] = field(repr=False)
    turning_point: int | None
    bounds: tuple[tuple[int, int], ...] = field(repr=False)
    exact: bool
    position: Position = field(repr=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        moves = [build(ReviewedMove, move) for move in got["review"]]
        return {"review": moves, "bounds": tuple(tuple(bounds) for bounds in got["bounds"])}


@dataclass(frozen=True)
class Puzzle:
    """As a game, it stands for its position. A notebook shows it with the answer folded away."""

    position: Position | AnimalPosition = field(repr=False)
    task: str
    difficulty: int
    answer: tuple[str, ...]
    explanation: str = field(repr=False)
    best_play: tuple[str, ...] | None = field(repr=False)

    def to_json(self) -> str:
        return self.position.to_json()

    def _repr_html_(self) -> str:
        task = f"<p>{html.escape(self.task)} Difficulty {self.difficulty}.</p>"
        answer = f"<details><summary>Answer</summary>{html.escape(self.explanation)}</details>"
        return task + inline_svg(self.position._repr_svg_()) + answer


@dataclass(frozen=True)
class Puzzles(Result):
    """`complete` is false if fewer were found than were asked for."""

    kind: Literal["win", "solitaire", "animal"]
    complete: bool
    uniqueness: Literal["proof", "search"]
    puzzles: list[Puzzle] = field(repr=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        def loaded(position: dict[str, Any]) -> Position | AnimalPosition:
            return position_of(ask("show", game_subject(position), {}, keep_game=True))

        return {"puzzles": [build(Puzzle, one, position=loaded(one["position"])) for one in got["puzzles"]]}

    def _repr_html_(self) -> str:
        most = 24
        shown = "".join(f"<li>{puzzle._repr_html_()}</li>" for puzzle in self.puzzles[:most])
        rest = f"<p>And {len(self.puzzles) - most} more.</p>" if len(self.puzzles) > most else ""
        return f"<ol>{shown}</ol>{rest}" if self.puzzles else super()._repr_html_()
