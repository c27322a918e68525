"""No escribimos el polímero: contamos cuántas veces contiene cada pareja.

A una regla le da igual dónde esté la suya, así que todas las apariciones de
una pareja se parten de una vez. Las parejas se numeran al principio, y cada
paso solo suma casillas de una lista.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.states import last

Pair = str  # Dos letras seguidas.
Rules = dict[Pair, str]  # La letra que nace en medio de cada pareja.


class Recipe(NamedTuple):
    """El polímero con el que empezamos y las reglas que lo alargan."""

    template: str
    rules: Rules


def parse(text: str) -> Recipe:
    """La primera línea es la plantilla; las demás con texto, reglas."""
    first, *rest = chain.from_iterable(parsing.blocks(text))
    if "->" in first.text:
        raise first.error("antes de las reglas debe ir la plantilla, sola.")
    template = first.only(ascii_uppercase)
    if not rest:
        raise first.error("tras la plantilla falta la sección de las reglas.")
    return Recipe(template, read_rules(rest))


def read_rules(lines: parsing.Block) -> Rules:
    """Las reglas de esas líneas, si no se contradicen."""
    rules: Rules = {}
    for line in lines:
        pair, letter = line.fields(
            r"([A-Z][A-Z])\s*->\s*([A-Z])", "una regla como «BH -> C»"
        )
        if rules.setdefault(pair, letter) != letter:
            raise line.error(
                f"esta regla contradice a una anterior: «{pair}» no puede "
                f"dar a la vez «{rules[pair]}» y «{letter}»."
            )
    return rules


Counts = list[int]  # Cuántas veces aparece cada pareja, según su número.
BIN = -1  # La papelera: una casilla de más, al final de la lista.


class Network(NamedTuple):
    """Las parejas que llegan a existir, numeradas por orden de aparición."""

    pairs: list[Pair]
    children: list[tuple[int, int]]  # En cuáles se convierte cada una.
    start: Counts


def connect(recipe: Recipe) -> Network:
    """Numera las parejas de la plantilla, sus hijas, las hijas de estas…"""
    start = Counter(a + b for a, b in pairwise(recipe.template))
    pairs = list(start)
    numbers = {pair: number for number, pair in enumerate(pairs)}

    def number(pair: Pair) -> int:
        if pair not in numbers:
            numbers[pair] = len(pairs)
            pairs.append(pair)
        return numbers[pair]

    children = []
    for pair in pairs:  # La lista crece mientras la recorremos.
        if new := recipe.rules.get(pair):
            children.append((number(pair[0] + new), number(new + pair[1])))
        else:
            children.append((number(pair), BIN))
    return Network(pairs, children, [start.get(pair, 0) for pair in pairs])


def generations(network: Network, steps: int) -> Iterator[Counts]:
    """El recuento de parejas al empezar y después de cada paso."""
    counts = network.start
    yield counts
    for _ in progress.track(range(steps)):
        after = [0] * (len(counts) + 1)
        for count, (left, right) in zip(counts, network.children, strict=True):
            after[left] += count
            after[right] += count
        del after[BIN]
        counts = after
        yield counts


def letters(recipe: Recipe, network: Network, counts: Counts) -> Counter[str]:
    """Cada letra del polímero abre una pareja, salvo la última."""
    totals = Counter(recipe.template[-1])
    for pair, count in zip(network.pairs, counts, strict=True):
        if count:
            totals[pair[0]] += count
    return totals


def spread(totals: Counter[str]) -> int:
    """Cuánto le saca la letra más común a la más rara."""
    return max(totals.values()) - min(totals.values())


def part1(recipe: Recipe, *, steps: int = 10) -> int:
    """La diferencia entre la letra más común y la más rara, al terminar."""
    network = connect(recipe)
    counts = last(generations(network, steps))
    return spread(letters(recipe, network, counts))


def part2(recipe: Recipe, *, steps: int = 40) -> int:
    """Lo mismo, treinta pasos más tarde."""
    return part1(recipe, steps=steps)
