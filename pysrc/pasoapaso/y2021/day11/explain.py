"""Quién encendió a quién: se deduce del orden de los destellos."""

from collections.abc import Iterator
from functools import cached_property

from pasoapaso.scenes import Explanation, Link, Role
from pasoapaso.spanish import count
from pasoapaso.y2021.day11.solution import FLASH, Cave, Energy, around

MOST_SIDE = 40  # De una cueva mayor solo se dibuja una esquina.


class Cascade:
    """Los destellos de un paso, y los niveles que había antes de él."""

    def __init__(self, cave: Cave, before: Energy, flashes: list[int]) -> None:
        self.cave, self.width = cave, cave.width
        self.before, self.flashes = before, flashes

    @cached_property
    def turn(self) -> dict[int, int]:
        """El puesto en la cola de cada pulpo que destelló."""
        return {octopus: turn for turn, octopus in enumerate(self.flashes)}

    def donors(self, octopus: int) -> list[int]:
        """Los vecinos que destellaron, por orden."""
        lit = (
            other for other in around(self.cave, octopus) if other in self.turn
        )
        return sorted(lit, key=self.turn.__getitem__)

    def needs(self, octopus: int) -> int:
        """Cuántos destellos vecinos le hacían falta para destellar."""
        return FLASH - 1 - self.before[octopus]

    def trigger(self, octopus: int) -> int:
        """El vecino que le dio la última unidad a un pulpo arrastrado."""
        return self.donors(octopus)[self.needs(octopus) - 1]

    def lineage(self, octopus: int) -> Iterator[int]:
        """Ese pulpo y los que llevan a él, sin el que destelló solo."""
        while self.needs(octopus):
            yield octopus
            octopus = self.trigger(octopus)

    def shows(self, octopus: int) -> bool:
        """Si cae dentro del dibujo."""
        return max(divmod(octopus, self.width)) < MOST_SIDE

    def arrow(self, octopus: int, role: Role) -> Link:
        """Desde quien lo encendió, sin llegar a tapar las cifras."""
        y, x = divmod(self.trigger(octopus), self.width)
        end_y, end_x = divmod(octopus, self.width)
        dx, dy = 0.27 * (end_x - x), 0.27 * (end_y - y)
        return Link(x + dx, y + dy, end_x - dx, end_y - dy, role, arrow=True)

    def why(self, x: int, y: int) -> Explanation:
        """Las cuentas del pulpo (x, y) en este paso."""
        octopus = y * self.width + x
        level, donors = self.before[octopus], self.donors(octopus)
        if not self.needs(octopus):
            return Explanation(
                "Tenía 9 y ganó 1 por el paso: destelló sin ayuda."
            )
        helpers = donors[: self.needs(octopus)]
        cells: list[tuple[int, int, Role]] = [
            (other % self.width, other // self.width, "good")
            for other in filter(self.shows, helpers)
        ]
        gain = f"Tenía {level}, ganó 1 por el paso y "
        if octopus not in self.turn:
            gift = count(len(donors), "destello vecino", "destellos vecinos")
            gain += f"{len(donors)} por {gift}" if donors else "nada más"
            return Explanation(
                f"{gain}: se queda en {level + 1 + len(donors)}.", cells
            )
        chain = list(self.lineage(octopus))
        return Explanation(
            f"{gain}{len(helpers)} de sus vecinos: llegó a 10 y destelló, al "
            f"final de una cadena de {len(chain) + 1} pulpos.",
            cells,
            [self.arrow(link, "bad") for link in filter(self.shows, chain)],
        )


def why_next(cave: Cave, x: int, y: int) -> Explanation:
    """Lo que se puede decir de un pulpo antes del primer paso."""
    level = cave.energy[y * cave.width + x]
    return Explanation(
        f"Empieza con {level}. Si nadie lo ayuda, destellará en el paso "
        f"{FLASH - level}."
    )
