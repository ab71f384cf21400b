"""Fits the weights of the search's order of moves to what sample.cpp saw. docs/contributing.md has the commands.

For each role, a network with one hidden layer learns the odds that a move works and the positions that it costs.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

ROLES = ("last", "other", "last_in_trial", "other_in_trial", "move_again")
TRAITS, UNITS = 24, 16
LINES_LEFT = 12  # the trait that tells a position's size
STEPS, BATCH = 12_000, 256


def train(traits: Floats, worked: Floats, cost: Floats, batches: NDArray[np.int64]) -> list[Floats]:
    """By Adam, on the log loss of the first output and the squared error of the second."""
    random = np.random.default_rng(1)
    start = [random.normal(0, 0.15, (TRAITS, UNITS)), np.full(UNITS, 0.3), random.normal(0, 0.2, (UNITS, 2)), [0, 0]]
    weights = [np.array(part, np.float32) for part in start]
    means = [np.zeros_like(part) for part in weights]
    squares = [np.zeros_like(part) for part in weights]
    for step, batch in enumerate(batches):
        inputs, biases, outputs, offsets = weights
        hidden = np.maximum(traits[batch] @ inputs + biases, 0)
        odds, guessed_cost = (hidden @ outputs + offsets).T
        chance = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
        error = np.stack([2 * (chance - worked[batch]), guessed_cost - cost[batch]], axis=1) / BATCH
        back = (error @ outputs.T) * (hidden > 0)
        slopes = [traits[batch].T @ back + 1e-4 * inputs, back.sum(0), hidden.T @ error, error.sum(0)]
        rate = 0.01 * min(1, 2 * (1 - step / STEPS))
        for part, mean, square, slope in zip(weights, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8)  # noqa: PLW2901 (in place)
    return weights


def layer(values: Floats) -> str:
    groups = (", ".join(f"{value:.3f}" for value in group) for group in values.reshape(-1, 4))
    return "{{{" + "}, {".join(groups) + "}}}"


def fitted(samples: Floats) -> str:
    """One OrderWeights, as C++."""
    worked, cost, traits = samples[:, 1], np.log1p(samples[:, 2]), samples[:, 3:]
    # Large positions are rare, but matter most.
    size = traits[:, LINES_LEFT].astype(int)
    weight = np.maximum(np.bincount(size), 300)[size] ** -0.7
    batches = np.random.default_rng(1).choice(len(samples), (STEPS, BATCH), p=weight / weight.sum())
    usual = traits[batches[:100].ravel()]
    mean = usual.mean(0)
    spread = np.where(usual.std(0) > 0, np.maximum(usual.std(0), 0.3), np.inf).astype(np.float32)
    inputs, biases, outputs, offsets = train((traits - mean) / spread, worked, cost, batches)
    inputs /= spread[:, None]
    rows = ",\n   ".join(map(layer, inputs))
    rest = [layer(biases - mean @ inputs), layer(outputs[:, 0]), layer(outputs[:, 1]), f"{offsets[0]:.3f}"]
    return "{{{" + rows + "}},\n " + ",\n ".join(rest) + "},"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="+", type=Path)
    rows = [np.fromfile(path, np.float32).reshape(-1, 3 + TRAITS) for path in parser.parse_args().samples]
    samples = np.concatenate(rows)
    text = "// Written by scripts/move_order/fit.py.\n"
    for number, role in enumerate(ROLES):
        text += f"// {role}\n{fitted(samples[samples[:, 0] == number])}\n"
    sys.stdout.write(text)


if __name__ == "__main__":
    main()
