"""Las palabras de las reglas 42 y 31, cuando son pocas y miden lo mismo."""

from typing import NamedTuple

from pasoapaso.y2020.day19.model import Rules

MOST_LETTERS = 500_000  # Entre todas las palabras que lleguemos a formar.
MOST_DEPTH = 40


class Blocks(NamedTuple):
    """Cuánto mide un bloque, y de qué regla es cada uno."""

    width: int
    owner: dict[str, int]

    def split(self, message: str) -> list[int | None]:
        """La regla de cada bloque del mensaje, si es de alguna."""
        starts = range(0, len(message), self.width)
        return [self.owner.get(message[at : at + self.width]) for at in starts]


class _EndlessError(Exception):
    """La regla tiene un ciclo, o más palabras de las que queremos listar."""


def find_blocks(rules: Rules) -> Blocks | None:
    """Los bloques, si ninguno es de las dos reglas y todos miden igual."""
    if 42 not in rules or 31 not in rules:
        return None
    lexicon = _Lexicon(rules)
    try:
        heads, tails = lexicon.words(42), lexicon.words(31)
    except _EndlessError:
        return None
    widths = set(map(len, heads | tails))
    if len(widths) > 1 or heads & tails:
        return None
    owner = dict.fromkeys(heads, 42) | dict.fromkeys(tails, 31)
    return Blocks(widths.pop(), owner)


class _Lexicon:
    """Lista las palabras de cada regla, con un presupuesto para todas."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.budget = rules, MOST_LETTERS
        self.known: dict[int, set[str]] = {}

    def words(self, rule: int, depth: int = 0) -> set[str]:
        body = self.rules[rule]
        if isinstance(body, str):
            return {body}
        if depth > MOST_DEPTH:
            raise _EndlessError
        if rule not in self.known:
            found: set[str] = set()
            for option in body:
                joined = {""}
                for part in option:
                    joined = self.join(joined, self.words(part, depth + 1))
                found |= joined
            self.known[rule] = found
        return self.known[rule]

    def join(self, firsts: set[str], seconds: set[str]) -> set[str]:
        self.budget -= sum(map(len, firsts)) * len(seconds)
        self.budget -= sum(map(len, seconds)) * len(firsts)
        if self.budget < 0:
            raise _EndlessError
        return {first + second for first in firsts for second in seconds}
