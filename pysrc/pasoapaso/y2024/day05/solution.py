"""El puesto de una página es cuántas de su lista deben ir antes que ella.

Vale si hay una regla para cada pareja. Si no, deducimos las que faltan.
"""

from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import NoSolution
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import quote
from pasoapaso.y2024.day05.program import Update, middle

LAST_PAGE = 999

Pages = int  # Un conjunto: el bit n dice si está la página n.


class Queue(NamedTuple):
    """Las reglas, agrupadas por su segunda página, y las listas."""

    before: list[Pages]  # Para cada página, las que deben ir antes.
    updates: list[Update]

    def has_rule(self, a: int, b: int) -> bool:
        """Si está la regla a|b."""
        return bool(self.before[b] >> a & 1)


def parse(text: str) -> Queue:
    """Reglas que no se contradicen, y listas que tienen página central."""
    top, bottom = parsing.sections(text, "las reglas", "las listas de páginas")
    before = [0] * (LAST_PAGE + 1)
    for line in top:
        first, second = line.fields(
            r"(\d{1,3}) ?\| ?(\d{1,3})",
            "una regla como «12|34», con páginas de hasta tres cifras",
        )
        a, b = int(first), int(second)
        before[b] |= 1 << a
        if before[a] >> b & 1:
            raise line.error(
                f"la página {a} no puede ir antes y después de la {b}."
            )
    updates = []
    for line in bottom:
        update = line.integers(",", 0, LAST_PAGE)
        if len(set(update)) < len(update):
            raise line.error("en esta lista se repite una página.")
        if len(update) % 2 == 0:
            raise line.error(
                f"con {len(update)} páginas, ninguna es la central. ¿Se ha "
                "cortado la línea al copiarla?"
            )
        updates.append(update)
    return Queue(before, updates)


def is_ordered(update: Update, before: list[Pages]) -> bool:
    """Si ninguna página tiene detrás a una que debía ir antes."""
    behind = 0
    for page in reversed(update):
        if before[page] & behind:
            return False
        behind |= 1 << page
    return True


def places(update: Update, before: list[Pages]) -> list[int]:
    """Para cada página, cuántas de esta misma lista deben ir antes."""
    present = sum(1 << page for page in update)
    return [(before[page] & present).bit_count() for page in update]


def deduced(update: Update, before: list[Pages]) -> list[int]:
    """Lo mismo, contando también las reglas que se siguen de otras."""
    present = sum(1 << page for page in update)
    above = {page: before[page] & present for page in update}
    for link in update:
        for page in update:
            if above[page] >> link & 1:
                above[page] |= above[link]
    name = quote(",".join(map(str, update)))
    if any(above[page] >> page & 1 for page in update):
        raise NoSolution(
            f"La lista {name} no se puede ordenar: las reglas entre sus "
            "páginas forman un ciclo."
        )
    half = len(update) // 2
    if not any(
        above[page].bit_count() == half
        and sum(pages >> page & 1 for pages in above.values()) == half
        for page in update
    ):
        raise NoSolution(
            f"La lista {name} admite varios órdenes, con distinta página "
            "central. ¿Faltan reglas?"
        )
    return [above[page].bit_count() for page in update]


def arranged(queue: Queue) -> list[Update | None]:
    """Cada lista en un orden válido, o `None` si ya lo estaba."""
    meter = Meter("hay demasiadas reglas que deducir.", budget=PATIENCE)
    found: list[Update | None] = []
    for update in queue.updates:
        if is_ordered(update, queue.before):
            found.append(None)
            continue
        ranks = places(update, queue.before)
        if len(set(ranks)) < len(update):
            meter.spend(len(update) ** 2)
            ranks = deduced(update, queue.before)
            caveats.warn(
                "Entre algunas páginas de una misma lista no hay regla, y en "
                "las entradas de verdad siempre la hay. Aun así, las demás "
                "reglas deciden cuál es la central."
            )
        ranked = sorted(zip(ranks, update, strict=True))
        found.append([page for _, page in ranked])
    return found


def part1(queue: Queue) -> int:
    """La suma de las páginas centrales de las listas bien ordenadas."""
    return sum(middle(u) for u in queue.updates if is_ordered(u, queue.before))


def part2(queue: Queue) -> int:
    """La de las demás listas, una vez ordenadas."""
    return sum(middle(update) for update in arranged(queue) if update)
