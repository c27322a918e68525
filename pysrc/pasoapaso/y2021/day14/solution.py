"""No escribimos el polímero: contamos cuántas veces contiene cada pareja.

A una regla le da igual dónde esté la suya, así que todas las apariciones de
una pareja se parten de una vez. Las parejas se numeran al principio, y cada
paso solo suma casillas de una lista.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.states import last

Pair = str  # Dos letras seguidas.
Rules = dict[Pair, str]  # La letra que nace en medio de cada pareja.
Totals = dict[str, int]  # Cuántas veces aparece cada letra.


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


class Network(NamedTuple):
    """Las parejas que llegan a existir, numeradas por orden de aparición."""

    pairs: list[Pair]
    start: Counts  # Solo de las primeras, que son las de la plantilla.
    finders: list[int]  # La madre que descubrió a cada una de las demás.
    links: list[tuple[int, int]]  # Las otras flechas, de madre a hija.


def connect(recipe: Recipe) -> Network:
    """Numera las parejas de la plantilla, sus hijas, las hijas de estas…"""
    start = Counter([a + b for a, b in pairwise(recipe.template)])
    pairs, finders, links = list(start), [], []
    numbers = {pair: number for number, pair in enumerate(pairs)}
    for mother, pair in enumerate(pairs):  # La lista crece por el camino.
        new = recipe.rules.get(pair)
        for child in (pair[0] + new, new + pair[1]) if new else (pair,):
            if child in numbers:
                links.append((mother, numbers[child]))
            else:
                numbers[child] = len(pairs)
                pairs.append(child)
                finders.append(mother)
    return Network(pairs, list(start.values()), finders, links)


def generations(network: Network, steps: int) -> Iterator[Counts]:
    """El recuento de parejas al empezar y después de cada paso."""
    start, finders, links = network.start, network.finders, network.links
    counts, zeros = start + [0] * len(finders), [0] * len(start)
    yield counts
    for _ in range(steps):
        after = zeros + [counts[mother] for mother in finders]
        for mother, child in links:
            after[child] += counts[mother]
        counts = after
        yield counts


def letters(recipe: Recipe, network: Network, counts: Counts) -> Totals:
    """Cada letra del polímero abre una pareja, salvo la última."""
    totals = defaultdict(int, {recipe.template[-1]: 1})
    for pair, count in zip(network.pairs, counts, strict=True):
        if count:
            totals[pair[0]] += count
    return totals


def spread(totals: Totals) -> int:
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
