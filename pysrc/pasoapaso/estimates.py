"""Antes de una parte, su día puede prever que no cabe: en su `costs.py`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from pasoapaso.catalog import Params, Puzzle


def foresee(
    puzzle: Puzzle,
    part: int,
    model: Any,
    params: Params,
    approach: str = "solution",
) -> None:
    """Lanza `TooLarge` si la parte, con ese enfoque, va a pedir demasiado."""
    name = f"part{part}" if approach == "solution" else approach
    costs = _costs(f"{puzzle.module('solution').__package__}.costs")
    if estimate := getattr(costs, name, None):
        estimate(model, **params)


@cache
def _costs(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name) else None
