"""The solver, the optimiser and the generator, over the C++ core in `native/sokoban`."""

from spielkiste.games.sokoban.search.generator import GRADES, generate
from spielkiste.games.sokoban.search.solver import Answer, Objective, optimize, solve

__all__ = ["GRADES", "Answer", "Objective", "generate", "optimize", "solve"]
