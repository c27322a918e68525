"""Cuando un brazo pulsa, todos los que lo gobiernan están en A.

Por eso cada pareja de teclas tiene un precio fijo, y la tabla de precios de un
mando sale de la del anterior.
"""

from collections.abc import Iterator
from itertools import pairwise, product

from pasoapaso import parsing
from pasoapaso.states import last
from pasoapaso.y2024.day21.program import ARROWS, DOOR, Pad, routes

KEYS = "A^>v<"
MOST_DIGITS = 12
MOST_CODES = 1000

Pair = tuple[str, str]  # Dónde está el brazo, y qué tecla debe pulsar.
Prices = dict[Pair, int]  # En pulsaciones nuestras.


def parse(text: str) -> list[str]:
    """Los códigos, con su «A» final."""
    block = parsing.lines(text)
    if len(block) > MOST_CODES:
        raise block[MOST_CODES].error(f"hay más de {MOST_CODES} códigos.")
    pattern = rf"(\d{{1,{MOST_DIGITS}}}A)"
    expected = "unas pocas cifras y una «A», como «205A»"
    return [line.fields(pattern, expected)[0] for line in block]


def price(keys: str, prices: Prices) -> int:
    """Lo que cuesta teclear eso en un mando, empezando en A."""
    return sum(prices[pair] for pair in pairwise("A" + keys))


def tables(robots: int) -> Iterator[Prices]:
    """Los precios de nuestro mando, y los de cada uno de los siguientes."""
    ways = {(a, b): routes(ARROWS, a, b) for a, b in product(KEYS, KEYS)}
    prices = dict.fromkeys(ways, 1)
    yield prices
    for _ in range(robots):
        prices = {
            pair: min(price(route, prices) for route in options)
            for pair, options in ways.items()
        }
        yield prices


def best(keys: str, pad: Pad, prices: Prices) -> list[str]:
    """Por cada tecla, la ruta más barata en un mando con esos precios."""
    return [
        min(routes(pad, a, b), key=lambda route: price(route, prices))
        for a, b in pairwise("A" + keys)
    ]


def length(code: str, prices: Prices) -> int:
    """Nuestras pulsaciones para un código, dados los del último mando."""
    return price("".join(best(code, DOOR, prices)), prices)


def complexity(codes: list[str], prices: Prices) -> int:
    """La suma de cada largo por el número de su código."""
    return sum(length(code, prices) * int(code[:-1]) for code in codes)


def part1(codes: list[str], *, robots: int = 2) -> int:
    """Con dos robots entre nosotros y el de la puerta."""
    return complexity(codes, last(tables(robots)))


def part2(codes: list[str], *, robots: int = 25) -> int:
    """Con veinticinco."""
    return part1(codes, robots=robots)
