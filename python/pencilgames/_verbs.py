"""The functions that answer questions. Their options are the command line's, with _ for -."""

import os
from collections.abc import Iterable
from typing import Any, TypeVar, overload

from ._call import Answer, Progress, ask
from ._cluster import Client, cluster_of
from ._inputs import OPTIONS, FileName, Game, Points, Subject, game_subject, path_text, takes_options_of
from ._positions import AnimalPosition, Position, Proof, position, position_from
from ._results import AnimalSolution, Odds, Solitaire, Solution, Verification, build, odds_from
from ._tables import Census, Classification, Merged, census_from, classification_from

Proved = TypeVar("Proved", Solution, AnimalSolution, Solitaire)


def split_options(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that make the game, and the rest."""
    names = OPTIONS["show"].keys() - {"all_moves"}
    return {k: v for k, v in options.items() if k in names}, {k: v for k, v in options.items() if k not in names}


def proof_in(answer: Answer) -> Proof | None:
    path = answer.json().get("proof")
    return Proof(path) if path else None


def result_of(kind: type[Proved], answer: Answer, start: Position | AnimalPosition) -> Proved:
    result = build(kind, answer.json(), _answer=answer, position=start, proof=proof_in(answer))
    if result.proof:
        result.proof._picture = result._picture
    return result


@overload
def solve(game: AnimalPosition, *, progress: Progress = None, **options: Any) -> AnimalSolution: ...
@overload
def solve(game: Position | Points, *, progress: Progress = None, **options: Any) -> Solution: ...
@overload
def solve(game: Game, *, progress: Progress = None, **options: Any) -> Solution | AnimalSolution: ...
@takes_options_of("solve")
def solve(game: Game, *, progress: Progress = None, **options: Any) -> Solution | AnimalSolution:
    """Finds who wins, by how much and how: a Solution, or for an animal game an AnimalSolution."""
    of_game, rest = split_options(options)
    start = position_from(ask("show", game_subject(game), of_game))
    answer = ask("solve", game_subject(start), rest, progress)
    if isinstance(start, Position):
        return result_of(Solution, answer, start)
    return result_of(AnimalSolution, answer, start)


@takes_options_of("odds")
def odds(game: Game, *, progress: Progress = None, **options: Any) -> Odds:
    """The exact chances of each result under random play, as fractions."""
    return odds_from(ask("odds", game_subject(game), options, progress))


@takes_options_of("solitaire")
def solitaire(game: Game, lines: int | None = None, *, progress: Progress = None, **options: Any) -> Solitaire:
    """Completes as many triangles as possible with so many more lines."""
    of_game, rest = split_options(options)
    start = position_from(ask("show", game_subject(game), of_game))
    return result_of(Solitaire, ask("solitaire", game_subject(start), {**rest, "lines": lines}, progress), start)


def verify(proof: FileName, *, progress: Progress = None) -> Verification:
    """Checks a Proof or a proof's file, with code that shares nothing with the solvers."""
    answer = ask("verify", Subject(path_text(proof)), {}, progress)
    return build(Verification, answer.json(), _answer=answer)


def games_subject(games: FileName | Iterable[Game]) -> Subject:
    if isinstance(games, str | os.PathLike):
        return Subject(path_text(games))
    lines = []
    for game in games:
        subject = game_subject(game)
        in_json = subject.content is not None and subject.content.startswith("{")
        lines.append(subject.content if in_json else position(game).to_json())
    return Subject("games", "".join(f"{line}\n" for line in lines))


@takes_options_of("census")
def census(
    source: FileName | Iterable[Game],
    *,
    rows: bool = True,
    client: Client | None = None,
    progress: Progress = None,
    **options: Any,
) -> Census:
    """Solves many triangle games, and counts them by inner points and margin.

    The source is a name such as "convex:3..25" or "random:9", a file, or any games in a list or an array.
    rows=False leaves out the row of each game, which matters when there are millions.
    With a Dask client, its workers solve the games, and this process keeps the store.
    """
    with cluster_of(client) as cluster:
        answer = ask("census", games_subject(source), {"list": rows, **options}, progress, cluster)
    return census_from(answer)


@takes_options_of("classify")
def classify(
    family: str, cells: int, *, client: Client | None = None, progress: Progress = None, **options: Any
) -> Classification:
    """Sorts the "wild" animals or the "polyomino" family, up to so many cells, into winners and losers.

    With a Dask client, its workers solve the games, and this process keeps the store.
    """
    with cluster_of(client) as cluster:
        answer = ask("classify", Subject(family), {**options, "cells": cells}, progress, cluster)
    return classification_from(answer, proof_in(answer))


def merge(store: FileName, sources: Iterable[FileName], *, progress: Progress = None) -> Merged:
    """Copies the results of other stores into one, which is made if need be."""
    answer = ask("merge", Subject(path_text(store)), {"from": sources}, progress)
    return build(Merged, answer.json(), _answer=answer)
