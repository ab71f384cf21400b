"""Exact answers, with proofs that anyone can check, for pencil-and-paper games.

>>> import pencilgames
>>> pencilgames.solve("polygon:8").score
(4, 2)
"""

from ._call import InputWarning
from ._core import InputError, InternalError
from ._core import version as __version__
from ._positions import AnimalPosition, Figure, Position, Proof
from ._results import (
    AnimalSolution,
    Choice,
    Estimate,
    Odds,
    Reduction,
    Review,
    ReviewedMove,
    Simulation,
    Solitaire,
    Solution,
    Tree,
    TreeEdge,
    TreeNode,
    Verification,
)
from ._tables import AnimalRow, Census, CensusClass, CensusRow, Classification, Merged, SizeRow, TeamRow
from ._verbs import (
    Opponent,
    Solver,
    census,
    classify,
    draw,
    merge,
    odds,
    position,
    reduce,
    review,
    solitaire,
    solve,
    tree,
    verify,
)

__all__ = [
    "AnimalPosition",
    "AnimalRow",
    "AnimalSolution",
    "Census",
    "CensusClass",
    "CensusRow",
    "Choice",
    "Classification",
    "Estimate",
    "Figure",
    "InputError",
    "InputWarning",
    "InternalError",
    "Merged",
    "Odds",
    "Opponent",
    "Position",
    "Proof",
    "Reduction",
    "Review",
    "ReviewedMove",
    "Simulation",
    "SizeRow",
    "Solitaire",
    "Solution",
    "Solver",
    "TeamRow",
    "Tree",
    "TreeEdge",
    "TreeNode",
    "Verification",
    "__version__",
    "census",
    "classify",
    "draw",
    "merge",
    "odds",
    "position",
    "reduce",
    "review",
    "solitaire",
    "solve",
    "tree",
    "verify",
]
