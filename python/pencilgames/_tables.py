"""The answers about many games. Each list of rows goes straight into pandas.DataFrame."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ._positions import Proof
from ._results import Result, Verdict, Winner, build


@dataclass(frozen=True)
class CensusRow:
    """One game. `position` is the text of its position file."""

    index: int
    game: str
    points: int
    inner: int
    margin: int | None
    winner: Winner | None
    low: int
    high: int
    best_move: str | None = field(compare=False)
    verified: bool
    stopped_by: Literal["time", "memory", "depth", "failure"] | None
    seconds: float = field(compare=False)
    position: str = field(repr=False)

    def to_json(self) -> str:
        """With this, the row is itself a game that solve() and draw() take."""
        return self.position


@dataclass(frozen=True)
class CensusClass:
    """The games with these inner points and this margin, or with `winner=True` this winner.

    As a game, it stands for its example.
    """

    inner: int
    margin: int | None
    winner: Winner
    count: int
    example: str
    position: str = field(repr=False)

    def to_json(self) -> str:
        return self.position


@dataclass(frozen=True)
class SizeClass(CensusClass):
    """The games of a class that have so many points. Its example is the simplest, and `command` solves that again."""

    points: int
    command: str | None


@dataclass(frozen=True)
class Census(Result):
    games: int
    solved: int
    verified: int
    verified_now: int = field(compare=False)
    verified_from_store: int = field(compare=False)
    verified_plain: int = field(compare=False)
    lemmas: tuple[str, ...] = field(compare=False)
    exact: bool
    complete: bool | None
    unrealised: int | None
    classes: list[CensusClass]
    by_size: list[SizeClass] = field(repr=False)
    unrealised_by_size: list[SizeClass] = field(repr=False)
    rows: list[CensusRow] = field(repr=False)
    unfinished: list[CensusRow]
    last_line_losses: list[CensusRow]
    reused: int = field(compare=False)
    seconds: float = field(compare=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        kinds: dict[str, type] = {"classes": CensusClass, "by_size": SizeClass, "unrealised_by_size": SizeClass}
        kinds |= dict.fromkeys(["rows", "unfinished", "last_line_losses"], CensusRow)
        for name in kinds:
            for row in got.get(name, []):
                if (margin := row.get("margin")) is not None:
                    row["winner"] = "first" if margin > 0 else "second" if margin < 0 else "tie"
        return tables_in(got, **kinds)


@dataclass(frozen=True)
class SizeRow:
    cells: int
    animals: int
    winners: int
    losers: int
    open: int


@dataclass(frozen=True)
class AnimalRow:
    animal: str
    cells: int
    verdict: Verdict
    reason: str = field(compare=False)
    turns: int | None = field(compare=False)
    least: tuple[int | None, int | None] | None = None


@dataclass(frozen=True)
class TeamRow:
    animals: tuple[str, ...]
    verdict: Verdict
    reason: str = field(compare=False)
    turns: int | None = field(compare=False)
    least: tuple[int | None, int | None] | None = None


@dataclass(frozen=True)
class Classification(Result):
    sizes: list[SizeRow]
    animals: list[AnimalRow] = field(repr=False)
    teams: list[TeamRow] = field(repr=False)
    complete: bool
    exact: bool
    reused: int = field(compare=False)
    proof: Proof | None = field(compare=False)

    @staticmethod
    def _converted(got: dict[str, Any]) -> dict[str, Any]:
        return tables_in(got, sizes=SizeRow, animals=AnimalRow, teams=TeamRow)


@dataclass(frozen=True)
class Merged(Result):
    added: int
    games: int
    open: int
    winners_only: int


def tables_in(got: dict[str, Any], **kinds: type) -> dict[str, Any]:
    """The answer's lists of these names, each as rows of its kind, and how many games came from a store."""
    tables: dict[str, list[Any]] = {
        name: [build(kind, row) for row in got.get(name, [])] for name, kind in kinds.items()
    }
    return {**tables, "reused": got.get("reused", 0)}
