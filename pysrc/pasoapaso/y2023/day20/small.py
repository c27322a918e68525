"""Menos contadores y más cortos, pero ninguno que salte en la parte 1.

Muchos programas empiezan a vigilar en la pulsación 1001, y llevan escritos los
nombres de los módulos que vigilan.
"""

from collections.abc import Iterator
from random import Random

from pasoapaso import gate
from pasoapaso.errors import InputError
from pasoapaso.primes import is_prime
from pasoapaso.y2023.day20.counters import Unlike, recognise, wire
from pasoapaso.y2023.day20.generate import as_text, plant
from pasoapaso.y2023.day20.model import Circuit, parse

PERIODS = [1009, 1013, 1019, 1021]  # Los de diez bits que pasan de mil.


def fair(circuit: Circuit, text: str) -> bool:
    """Contadores igual de largos, con primos distintos y mayores que mil."""
    try:
        counters, _ = recognise(circuit)
    except Unlike:
        return False
    periods = {counter.period for counter in counters}
    return (
        text == as_text(circuit)
        and len(periods) == len(counters) > 1
        and len({len(counter.bits) for counter in counters}) == 1
        and all(1000 < p < 4096 and is_prime(p) for p in periods)
        and sum(len(name) != 2 for name in circuit) == 1
    )


def invent(rng: Random, level: int) -> str:
    """De dos a cuatro contadores de diez bits."""
    return as_text(plant(rng, rng.sample(PERIODS, 2 + level // 4)))


def akin(theirs: str, text: str) -> bool:
    """Si conserva los nombres de la última conjunción y de sus entradas."""
    return _watched(text) <= _watched(theirs)


def smaller(text: str) -> Iterator[str]:
    """Con los contadores recortados, o sin uno de ellos."""
    try:
        counters, last = recognise(_read(text))
    except Unlike:
        return
    short = [
        counter._replace(bits=counter.bits[:10], period=period)
        for counter, period in zip(counters, PERIODS, strict=False)
    ]
    for group in short, counters:
        for at in range(len(group), -1, -1):
            yield as_text(wire(group[:at] + group[at + 1 :], last))


def _read(text: str) -> Circuit:
    return parse(gate.clean(text, "lower").text)


def _watched(text: str) -> set[str]:
    try:
        counters, last = recognise(_read(text))
    except (InputError, Unlike):
        return {text}
    return {last, *(counter.inverter for counter in counters)}
