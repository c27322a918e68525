"""Advent of Code, resuelto y explicado paso a paso.

>>> solve(2020, 11, 1, "LLL\\nLLL\\nLLL")
4
"""

from pasoapaso.catalog import Puzzle, puzzles
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.runner import generate, solve

__all__ = ["InputError", "NoSolution", "Puzzle", "generate", "puzzles", "solve"]
__version__ = "1.1.0"
