#!/usr/bin/env python3
"""Turns the certificate of "Snaky in 21 Maker moves" (OpenAI, 2026) into a proof for pencil verify.

    scripts/convert_snaky.py certificate.txt > snaky.jsonl

Each line of the certificate is a number, a pivot and children; a child is an earlier card, perhaps placed as in
4:10G (symmetry, x, y in base 17), or a pivot and children in parentheses. The first cards are implied: card j is
the animal without its cell j. Nothing here is trusted, since verify checks every card again.
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

Cell = tuple[int, int]
SNAKY = "0,0/1,0/2,0/3,0/3,1/4,1"


@dataclass(frozen=True)
class Card:
    owned: frozenset[Cell]
    zone: frozenset[Cell]
    turns: int


@dataclass(frozen=True)
class Child:
    card: int
    symmetry: int = 0
    shift: Cell = (0, 0)

    def place(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """The certificate numbers the symmetries as Pencil does."""
        signed = ((-x if self.symmetry & 2 else x, -y if self.symmetry & 4 else y) for x, y in cells)
        turned = ((y, x) if self.symmetry & 1 else (x, y) for x, y in signed)
        return frozenset((x + self.shift[0], y + self.shift[1]) for x, y in turned)


def text(cells: Iterable[Cell]) -> str:
    return " ".join(f"{x},{y}" for x, y in sorted(cells))


def read_cell(token: str) -> Cell:
    x, y = (int(digit, 17) for digit in token)
    return x, y


class Converter:
    def __init__(self, animal: list[Cell]) -> None:
        self.animal = animal
        self.cards: list[Card] = []
        self.records: list[dict[str, object]] = []
        zone = frozenset(animal)
        self.numbered = [self.add(Card(zone - {cell}, zone, 1), cell, []) for cell in animal]

    def add(self, card: Card, pivot: Cell, children: list[Child]) -> int:
        self.records.append(
            {
                "card": len(self.cards),
                "owned": text(card.owned),
                "move": text([pivot]),
                "zone": text(card.zone),
                "children": [[child.card, child.symmetry, text([child.shift])] for child in children],
            }
        )
        self.cards.append(card)
        return len(self.cards) - 1

    def read_line(self, line: str) -> None:
        tokens = iter(line.replace("(", " ( ").replace(")", " ) ").split())
        if int(next(tokens)) != len(self.numbered):
            raise ValueError(f"card {len(self.numbered)} is expected")
        self.numbered.append(self.read_node(tokens))

    def read_node(self, tokens: Iterator[str]) -> int:
        pivot = read_cell(next(tokens))
        children = []
        for token in tokens:
            if token == ")":
                break
            children.append(Child(self.read_node(tokens)) if token == "(" else self.read_reference(token))
        if not children:
            raise ValueError("a card has no children")
        zones = [child.place(self.cards[child.card].zone) for child in children]
        # Maker must own what any child needs, and every cell with which Breaker could spoil them all.
        owned = frozenset.intersection(*zones).union(*(child.place(self.cards[child.card].owned) for child in children))
        turns = 1 + max(self.cards[child.card].turns for child in children)
        return self.add(Card(owned - {pivot}, frozenset([pivot]).union(*zones), turns), pivot, children)

    def read_reference(self, token: str) -> Child:
        number, _, placement = token.partition(":")
        placement = placement or "000"
        return Child(self.numbered[int(number)], int(placement[0], 8), read_cell(placement[1:]))

    def proof(self) -> list[dict[str, object]]:
        game = {
            "format": "pencil-position",
            "version": 1,
            "animals": [self.animal],
            "lattice": "square",
            "bias": [1, 1],
            "board": None,
            "handicap": 0,
            "moves": [],
        }
        claim = {"game": game, "verdict": "winner", "turns": self.cards[-1].turns}
        header: dict[str, object] = {"format": "pencil-proof", "version": 1, "claim": claim}
        return [header, *self.records[:-1], self.records[-1] | {"card": "start"}]


def read_animal(cells: str) -> list[Cell]:
    return [(int(x), int(y)) for x, y in (cell.split(",") for cell in cells.split("/"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("certificate", type=Path)
    parser.add_argument("--animal", type=read_animal, default=SNAKY, help="its cells in order (default: %(default)s)")
    options = parser.parse_args()
    converter = Converter(options.animal)
    try:
        lines = options.certificate.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        parser.error(f"{options.certificate}: {error}")
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                converter.read_line(line)
        except (ValueError, IndexError, StopIteration) as error:
            parser.error(f"{options.certificate}: line {number} is no card ({error})")
    sys.stdout.writelines(json.dumps(record, separators=(",", ":")) + "\n" for record in converter.proof())


if __name__ == "__main__":
    main()
