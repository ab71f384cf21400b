"""Exact answers, with proofs that anyone can check, for pencil-and-paper games.

>>> import pencilgames
>>> pencilgames.solve("polygon:8").score
(4, 2)
"""

from ._call import InputError, InputWarning
from ._core import version as __version__
from ._positions import AnimalPosition, Figure, Position, Proof, draw, position
from ._results import AnimalSolution, Estimate, Odds, Simulation, Solitaire, Solution, Verification
from ._tables import AnimalRow, Census, CensusClass, CensusRow, Classification, Merged, SizeRow, TeamRow
from ._verbs import census, classify, merge, odds, solitaire, solve, verify

__all__ = [
    "AnimalPosition",
    "AnimalRow",
    "AnimalSolution",
    "Census",
    "CensusClass",
    "CensusRow",
    "Classification",
    "Estimate",
    "Figure",
    "InputError",
    "InputWarning",
    "Merged",
    "Odds",
    "Position",
    "Proof",
    "Simulation",
    "SizeRow",
    "Solitaire",
    "Solution",
    "TeamRow",
    "Verification",
    "__version__",
    "census",
    "classify",
    "draw",
    "merge",
    "odds",
    "position",
    "solitaire",
    "solve",
    "verify",
]
