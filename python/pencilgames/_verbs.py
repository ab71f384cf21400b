# Written by python/write_keywords.py. Edit python/verbs.py.in, and build the target python_keywords.
"""The functions that users call. Their keywords are the command line's options, with _ for -."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, overload

from . import _core
from ._call import Progress, ask, perform
from ._cluster import Client, cluster_of
from ._inputs import FileName, Game, Items, Points, Seconds, Subject, formula_subject, game_subject, path_text
from ._lessons import AnimalExplanation, Explanation, Puzzles, Review, explanation_of
from ._positions import AnimalPosition, Figure, Position, games_subject, position_of
from ._results import (
    AnimalSolution,
    Choice,
    Least,
    Odds,
    Reduction,
    Result,
    Solitaire,
    Solution,
    Tree,
    Verification,
    about_game,
    drawn,
    position_in,
    solution_of,
)
from ._tables import Census, Classification, Merged


def position(
    game: Game,
    *,
    all_moves: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
) -> Position | AnimalPosition:
    """Reads and checks a game. Other functions take the result without reading it again.

    Options:
        all_moves: List the legal moves
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
    """
    return position_of(ask("show", game_subject(game), locals(), keep_game=True))


@overload
def solve(
    game: AnimalPosition,
    *,
    progress: Progress = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    proof: FileName | None = None,
    fastest: bool = False,
    cards: FileName | None = None,
    keep_cards: FileName | None = None,
    plain: bool = False,
    summaries: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> AnimalSolution: ...
@overload
def solve(
    game: Position | Points,
    *,
    progress: Progress = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    proof: FileName | None = None,
    fastest: bool = False,
    cards: FileName | None = None,
    keep_cards: FileName | None = None,
    plain: bool = False,
    summaries: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Solution: ...
@overload
def solve(
    game: Game,
    *,
    progress: Progress = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    proof: FileName | None = None,
    fastest: bool = False,
    cards: FileName | None = None,
    keep_cards: FileName | None = None,
    plain: bool = False,
    summaries: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Solution | AnimalSolution: ...
def solve(
    game: Game,
    *,
    progress: Progress = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    proof: FileName | None = None,
    fastest: bool = False,
    cards: FileName | None = None,
    keep_cards: FileName | None = None,
    plain: bool = False,
    summaries: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Solution | AnimalSolution:
    """Finds who wins, by how much and how: a Solution, or for an animal game an AnimalSolution.

    Options:
        winner: Find only who wins a triangle game, which reaches far larger boards
        all_moves: Give the value of every legal move
        figure: Draw best play, the moves by value, or the paving or strategy (.svg, .png, .pdf or .tex)
        proof: Write a proof that pencil verify checks
        fastest: Find the least number of turns in which Maker wins an animal
        cards: For an animal, build on a library of cards or on a winner's proof
        keep_cards: Write the cards found as a library, even if the game stays open
        plain: Rest a proof on the rules alone (default: if it takes under about 10 MiB)
        summaries: Rest a proof on the manual's lemmas too, which makes a long one short
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return solution_of(ask("solve", game_subject(game), locals(), keep_game=True))


def least(
    game: Game,
    measure: Literal["board", "handicap", "dimension"],
    *,
    progress: Progress = None,
    all_moves: bool = False,
    figure: FileName | None = None,
    proof: FileName | None = None,
    keep_cards: FileName | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Least:
    """Finds the least board, handicap or dimension with which an animal wins.

    Options:
        all_moves: Give the value of every legal move
        figure: Draw best play, the moves by value, or the paving or strategy (.svg, .png, .pdf or .tex)
        proof: Write a proof that pencil verify checks
        keep_cards: Write the cards found as a library, even if the game stays open
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return Least.of(ask("solve", game_subject(game), locals() | {"least": measure}))


class Solver:
    """Solves triangle games, and keeps its table between calls, so that related positions are solved much sooner.

    Threads may share one, and then take turns.
    """

    def __init__(self, *, threads: int | None = None, memory: int | str | None = None) -> None:
        self._kept = perform(_core.Call.solver, "solve", Subject(), locals())

    def solve(
        self,
        game: Game,
        *,
        progress: Progress = None,
        winner: bool = False,
        all_moves: bool = False,
        figure: FileName | None = None,
        proof: FileName | None = None,
        keep_cards: FileName | None = None,
        plain: bool = False,
        summaries: bool = False,
        moves: Items | None = None,
        rules: str | None = None,
        seed: int | None = None,
        inner: int | None = None,
        add_point: Items | None = None,
        points_only: bool = False,
        merge_points: bool = False,
        round: int | None = None,
        tidy: bool = False,
        index: int | None = None,
        points: int | None = None,
        columns: str | Sequence[int | str] | None = None,
        separator: str | None = None,
        decimal: str | None = None,
        skip_lines: int | None = None,
        encoding: str | None = None,
        time_limit: Seconds = ...,
    ) -> Solution:
        """As the function solve(), for a triangle game.

        Options:
            winner: Find only who wins a triangle game, which reaches far larger boards
            all_moves: Give the value of every legal move
            figure: Draw best play, the moves by value, or the paving or strategy (.svg, .png, .pdf or .tex)
            proof: Write a proof that pencil verify checks
            keep_cards: Write the cards found as a library, even if the game stays open
            plain: Rest a proof on the rules alone (default: if it takes under about 10 MiB)
            summaries: Rest a proof on the manual's lemmas too, which makes a long one short
            moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
            rules: standard, or move-again: whoever scores draws again
            seed: For random points and random play (default 0)
            inner: With random:N or all:N, exactly K points inside the hull
            add_point: Add a point, or the centre with: --add-point centre
            points_only: Ignore a file's lines and moves
            merge_points: Make repeated points one
            round: Round coordinates to D decimals
            tidy: Move the points so that they are easy to read, and keep the game
            index: Which set of a file of many, or of all:N, from 1
            points: Points in each set of an order-type file whose name does not say
            columns: A table's columns of x, y and perhaps labels, by name or number
            separator: Between columns: comma, semicolon, tab, space or bar
            decimal: A table's decimal mark: point or comma
            skip_lines: Lines to pass over above a table
            encoding: The text's encoding, such as cp1251, if it is not UTF-8
            time_limit: For each game (default 60; none lifts it)
        """
        solution = solution_of(ask("solve", game_subject(game), locals(), keep_game=True, solver=self._kept))
        assert isinstance(solution, Solution)
        return solution


@overload
def explain(
    game: AnimalPosition,
    *,
    progress: Progress = None,
    output: FileName | None = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    fastest: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> AnimalExplanation: ...
@overload
def explain(
    game: Position | Points,
    *,
    progress: Progress = None,
    output: FileName | None = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    fastest: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Explanation: ...
@overload
def explain(
    game: Game,
    *,
    progress: Progress = None,
    output: FileName | None = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    fastest: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Explanation | AnimalExplanation: ...
def explain(
    game: Game,
    *,
    progress: Progress = None,
    output: FileName | None = None,
    winner: bool = False,
    all_moves: bool = False,
    figure: FileName | None = None,
    fastest: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Explanation | AnimalExplanation:
    """Says why a game is won. With `output`, it also writes the strategy as an article.

    Options:
        output: Write the winning strategy as an article (.pdf, .tex or .html)
        winner: Find only who wins a triangle game, which reaches far larger boards
        all_moves: With --winner, judge every move even on a large board
        figure: Draw the pieces and regions, Maker's threats, or Breaker's rule (.svg, .png, .pdf or .tex)
        fastest: Find the least number of turns in which Maker wins an animal
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return explanation_of(ask("explain", game_subject(game), locals(), keep_game=True))


def puzzle(
    game: Game | None = None,
    *,
    progress: Progress = None,
    kind: str | None = None,
    count: int | None = None,
    difficulty: int | None = None,
    output: FileName | None = None,
    proofs: FileName | None = None,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Puzzles:
    """Finds puzzles that have exactly one answer, among the positions of the game if one is given.

    Options:
        kind: win (default): the one winning line; solitaire; or animal
        count: How many puzzles (default 6)
        difficulty: From 1 to 5 (default: a mix of 2 to 5)
        output: Write them as .jsonl, or as a sheet with answers (.pdf, .tex or .html)
        proofs: Write a proof of each answer, which pencil verify checks
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: Picks the puzzles, and the points of dots:N or random:N (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For all the puzzles together (default 60; none lifts it)
    """
    return Puzzles.of(ask("puzzle", Subject("") if game is None else game_subject(game), locals()))


def review(
    game: Game,
    *,
    progress: Progress = None,
    moves: Items | None = None,
    winner: bool = False,
    figure: FileName | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Review:
    """Goes through a played triangle game: what each move cost, the better move, and why.

    Options:
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        winner: Find only who wins a triangle game, which reaches far larger boards
        figure: Draw each mistake beside the better move (.svg, .png, .pdf or .tex)
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    answer = ask("review", game_subject(game), locals(), keep_game=True)
    return Review.of(answer, position=position_in(answer))


class Opponent:
    """Plays either side of a triangle game or an animal game. "best" keeps what it learns between moves.

    In place of a player, `level` from 1 to 5 gives one for triangle games who errs as people do.
    """

    def __init__(
        self,
        player: Literal["best", "greedy", "random", "convex"] | None = None,
        *,
        level: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        memory: int | str | None = None,
    ) -> None:
        if level is not None and (player is not None or level not in range(1, 6)):
            raise _core.InputError("an Opponent takes either a player or a level from 1 to 5")
        name = player or ("best" if level is None else f"level{level}")
        self._kept = perform(_core.Call.opponent, "reply", Subject(), locals() | {"player": name})

    def choose(self, game: Game, *, time_limit: float | None = 1, progress: Progress = None) -> Choice:
        """A move for the side whose turn it is. "best" thinks for so many seconds; with None, it solves the game."""
        return Choice.of(perform(lambda call: call.choose(self._kept), "reply", game_subject(game), locals()))


def odds(
    game: Game,
    *,
    progress: Progress = None,
    first: str | None = None,
    second: str | None = None,
    simulate: int | None = None,
    no_exact: bool = False,
    figure: FileName | None = None,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Odds:
    """The exact chances of each result under random play, as fractions.

    Options:
        first: How the first player plays: random (default), greedy or best
        second: How the second player plays
        simulate: Also play N games, and give 95% intervals
        no_exact: With --simulate, do not try for the exact odds
        figure: Draw a bar chart (.svg, .png, .pdf or .tex)
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return Odds.of(ask("odds", game_subject(game), locals()))


def tree(
    game: Game,
    *,
    progress: Progress = None,
    depth: int | None = None,
    fit: bool = False,
    dot: bool = False,
    figure: FileName | None = None,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Tree:
    """The tree of a triangle game, with equal positions merged.

    Options:
        depth: Follow the tree for D moves only
        fit: Follow fewer moves if a figure would be unreadable
        dot: Print the graph in Graphviz's DOT language
        figure: Draw the tree (.svg, .png, .pdf or .tex)
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return Tree.of(ask("tree", game_subject(game), locals()))


def solitaire(
    game: Game,
    lines: int | None = None,
    *,
    progress: Progress = None,
    target: int | str | None = None,
    count: bool = False,
    proof: FileName | None = None,
    figure: FileName | None = None,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Solitaire:
    """Completes as many triangles as possible with so many more lines, which by default is the game's own k.

    Options:
        target: Only decide whether T triangles can be had (default: the file's t; or none)
        count: Count the sets of lines that reach the target, or the optimum
        proof: Write the lines as a witness that pencil verify checks
        figure: Draw the lines and their triangles (.svg, .png, .pdf or .tex)
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return about_game(Solitaire, ask("solitaire", game_subject(game), locals(), keep_game=True))


def reduce(
    formula: FileName | Iterable[Iterable[int]],
    *,
    output: FileName | None = None,
    assignment: Items | None = None,
    solution: FileName | None = None,
    proof: FileName | None = None,
    figure: FileName | None = None,
) -> Reduction:
    """Turns a positive planar 1-in-3-SAT formula into a solitaire position.

    The formula is a DIMACS file, or a list of clauses such as [(1, 2, 3), (3, 4, 5)].

    Options:
        output: Write the position, with its k and t
        assignment: Turn values such as "1 -2 -3", or just "1", into k lines
        solution: Turn a witness, or the answer of pencil solitaire, into values
        proof: Write the k lines as a witness that pencil verify checks
        figure: Draw the variables, wires and clauses (.svg, .png, .pdf or .tex)
    """
    return Reduction.of(ask("reduce", formula_subject(formula), locals()))


@overload
def draw(
    game: Game | Result,
    output: None = None,
    *,
    progress: Progress = False,
    kind: str | None = None,
    size: int | None = None,
    per_row: int | None = None,
    no_labels: bool = False,
    no_numbers: bool = False,
    no_legend: bool = False,
    cells: int | None = None,
    fastest: bool = False,
    depth: int | None = None,
    first: str | None = None,
    second: str | None = None,
    simulate: int | None = None,
    no_exact: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Figure: ...
@overload
def draw(
    game: Game | Result,
    output: FileName,
    *,
    progress: Progress = False,
    kind: str | None = None,
    size: int | None = None,
    per_row: int | None = None,
    no_labels: bool = False,
    no_numbers: bool = False,
    no_legend: bool = False,
    cells: int | None = None,
    fastest: bool = False,
    depth: int | None = None,
    first: str | None = None,
    second: str | None = None,
    simulate: int | None = None,
    no_exact: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Path: ...
def draw(
    game: Game | Result,
    output: FileName | None = None,
    *,
    progress: Progress = False,
    kind: str | None = None,
    size: int | None = None,
    per_row: int | None = None,
    no_labels: bool = False,
    no_numbers: bool = False,
    no_legend: bool = False,
    cells: int | None = None,
    fastest: bool = False,
    depth: int | None = None,
    first: str | None = None,
    second: str | None = None,
    simulate: int | None = None,
    no_exact: bool = False,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Figure | Path:
    """Draws a game into a file (.svg, .png, .pdf, .tex or .html), or without one, as a figure that a notebook shows.

    A result, such as a solution, is drawn as it was found, with no new search and no options.

    Options:
        kind: position (default), strip, or solution; for triangle games also values, odds or tree; for a page, puzzle
        size: Of each board of a triangle game, at 72 to the inch
        per_row: Panels in a row (default: to suit a page)
        no_labels: Leave out the points' labels
        no_numbers: Leave out the moves' numbers
        no_legend: Leave out the legend of a triangle game
        cells: With wild or polyomino for GAME, a gallery of the animals up to N cells
        fastest: Find the least number of turns in which Maker wins an animal
        depth: Follow the tree for D moves only
        first: How the first player plays: random (default), greedy or best
        second: How the second player plays
        simulate: Also play N games, and give 95% intervals
        no_exact: With --simulate, do not try for the exact odds
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: With random:N or all:N, exactly K points inside the hull
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    return drawn(game, locals())


def verify(proof: FileName, *, progress: Progress = None) -> Verification:
    """Checks a Proof or a proof's file, with code that shares nothing with the solvers."""
    return Verification.of(ask("verify", Subject(path_text(proof)), {"progress": progress}))


def census(
    source: FileName | Iterable[Game],
    *,
    rows: bool = True,
    client: Client | None = None,
    progress: Progress = None,
    winner: bool = False,
    verify: bool = False,
    proofs: FileName | None = None,
    plain: bool = False,
    summaries: bool = False,
    list: bool = False,
    only: int | str | None = None,
    csv: FileName | None = None,
    table: FileName | None = None,
    figure: FileName | None = None,
    store: FileName | None = None,
    shard: str | Sequence[int | str] | None = None,
    samples: int | None = None,
    moves: Items | None = None,
    rules: str | None = None,
    seed: int | None = None,
    inner: int | str | None = None,
    add_point: Items | None = None,
    points_only: bool = False,
    merge_points: bool = False,
    round: int | None = None,
    tidy: bool = False,
    index: int | None = None,
    points: int | None = None,
    columns: str | Sequence[int | str] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    skip_lines: int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Census:
    """Solves many triangle games, and counts them by inner points and margin.

    The source is a name such as "all:8", "convex:3..25" or "random:9", a file, or any games in a list or an array.
    rows=False leaves out the row of each game, which matters when there are millions.
    With a Dask client, its workers solve the games, and this process keeps the store.

    Options:
        winner: Find only who wins a triangle game, which reaches far larger boards
        verify: Write and check a proof of each game
        proofs: Do as --verify, and keep the proofs
        plain: Rest a proof on the rules alone (default: if it takes under about 10 MiB)
        summaries: Rest a proof on the manual's lemmas too, which makes a long one short
        list: List every game with its margin
        only: List just the games with this margin, or winner: first, second or tie
        csv: Write a CSV row for each game
        table: Write the table of classes, as CSV or LaTeX
        figure: Draw a chart of the classes, or of a range's margins (.svg, .png, .pdf or .tex)
        store: Keep every result in this SQLite file, and resume from it
        shard: Do only part I of N, from 1
        samples: With random:N or dots:N, how many order types (default 100)
        moves: Played first: lines as in "1-3 3-5", or cells as in "0,0 1,0"
        rules: standard, or move-again: whoever scores draws again
        seed: For random points and random play (default 0)
        inner: Only the sets with K points inside the hull, or a range such as 1..2
        add_point: Add a point, or the centre with: --add-point centre
        points_only: Ignore a file's lines and moves
        merge_points: Make repeated points one
        round: Round coordinates to D decimals
        tidy: Move the points so that they are easy to read, and keep the game
        index: Which set of a file of many, or of all:N, from 1
        points: Points in each set of an order-type file whose name does not say
        columns: A table's columns of x, y and perhaps labels, by name or number
        separator: Between columns: comma, semicolon, tab, space or bar
        decimal: A table's decimal mark: point or comma
        skip_lines: Lines to pass over above a table
        encoding: The text's encoding, such as cp1251, if it is not UTF-8
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    with cluster_of(client) as cluster:
        return Census.of(ask("census", games_subject(source), locals() | {"list": list or rows}, cluster=cluster))


def classify(
    family: str,
    cells: int,
    *,
    client: Client | None = None,
    progress: Progress = None,
    team: int | None = None,
    proof: FileName | None = None,
    figure: FileName | None = None,
    catalogue: FileName | None = None,
    csv: FileName | None = None,
    fastest: bool = False,
    least: str | None = None,
    store: FileName | None = None,
    shard: str | Sequence[int | str] | None = None,
    bias: str | Sequence[int | str] | None = None,
    board: str | Sequence[int | str] | None = None,
    handicap: int | None = None,
    lattice: str | None = None,
    dimensions: int | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: Seconds = ...,
) -> Classification:
    """Sorts the "wild" animals or the "polyomino" family, up to so many cells, into winners and losers.

    With a Dask client, its workers solve the games, and this process keeps the store.

    Options:
        team: Also play the pairs (2) or triples (3) of losers
        proof: Write a proof that pencil verify checks
        figure: Draw a gallery of the animals (.svg, .png, .pdf or .tex)
        catalogue: Write an appendix with every proof (.pdf, .tex or .html)
        csv: Write a CSV row for each game
        fastest: Find the least number of turns in which Maker wins an animal
        least: For an animal, find the least board, handicap or dimension that wins
        store: Keep every result in this SQLite file, and resume from it
        shard: Do only part I of N, from 1
        bias: Maker's and Breaker's marks in a turn (default 1,1)
        board: A finite board for an animal, such as 5x5 (default infinite)
        handicap: Maker's extra marks in her first turn
        lattice: square (default), hex, triangle or cube
        dimensions: For cubes, from 2 to 8 (default 3)
        threads: Threads to search on (default: all cores)
        memory: Most memory to search in, such as 2G (default: half of it all)
        time_limit: For each game (default 60; none lifts it)
    """
    with cluster_of(client) as cluster:
        return Classification.of(ask("classify", Subject(family), locals(), cluster=cluster))


def merge(store: FileName, sources: Iterable[FileName], *, progress: Progress = None) -> Merged:
    """Copies the results of other stores into one, which is made if need be."""
    return Merged.of(ask("merge", Subject(path_text(store)), {"from": sources, "progress": progress}))
