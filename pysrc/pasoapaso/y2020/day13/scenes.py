"""La espera en la parada, y los autobuses que se van encajando."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import gcd

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import Frame, Frames, highlights, thin, titled, window
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2020.day13 import solution
from pasoapaso.y2020.day13.panels import ROWS, chart, timeline, trials
from pasoapaso.y2020.day13.solution import Bus, Notes, Rhythm, rhythms, wait

MOST_BUSES = 10  # A la vista a la vez.
MOST_LOCKS = 24
MOST_JUMPS = 1000  # Por autobús, en las cifras de todos los pasos.

# El ritmo antes y después de un autobús; `None` si no encaja.
Lock = tuple[Rhythm, Rhythm | None]


def part1(notes: Notes) -> Frames:
    """El resto dice cuánto hace que se fue cada autobús; falta lo demás."""
    answer = solution.part1(notes)
    arrival = notes.arrival or 0
    periods = [bus.period for bus in notes.buses]
    best = min(periods, key=lambda period: wait(arrival, period))
    for index, period in thin(periods, 60):
        shown = window(len(periods), index, MOST_BUSES)
        gone, left = arrival % period, wait(arrival, period)
        story = f"salió hace {number(gone)} y vuelve en {count(left, 'minuto')}"
        yield Frame(
            f"El {number(period)} {story if left else 'sale justo ahora'}.",
            [timeline(arrival, [periods[at] for at in shown], period)],
            stats={"Autobús": period, "Resto": gone, "Espera": left},
            step=index + 1,
            state=partial(_waits, arrival, periods[: index + 1]),
        )
    shown = window(len(periods), periods.index(best), MOST_BUSES)
    yield Frame(
        f"El primero en salir es el {number(best)}: {number(best)} × "
        f"{number(wait(arrival, best))} = {number(answer)}.{_warning(notes)}",
        [timeline(arrival, [periods[at] for at in shown], best, "good")],
        stats={"Autobús": best, "Espera": wait(arrival, best)},
        answer=answer,
        state=partial(_waits, arrival, periods),
    )


def part2(notes: Notes) -> Frames:
    """Cada salto cambia la espera del autobús nuevo, y no la de los demás."""
    locks = thin(_counted_locks(notes.buses), MOST_LOCKS)
    for index, ((before, after), first, last) in locks:
        bus = notes.buses[index]
        shown = window(len(notes.buses), index, MOST_BUSES)
        buses = [notes.buses[at] for at in shown]
        jumps = _jumps(last)
        for done, jump in enumerate(jumps, start=1):
            if jump is None:
                continue
            time = before.time + jump * before.stride
            caption = _trying(bus, time, before.stride, jump)
            answer = None
            if done == len(jumps):
                caption = _verdict(bus, before, after, jump)
                if after and index == len(notes.buses) - 1:
                    answer = after.time
                    caption += f" Ya están todos.{_warning(notes)}"
            if len(notes.buses) > MOST_BUSES:
                caption += f" (Autobús {index + 1} de {len(notes.buses)}.)"
            tried = jumps[max(done - ROWS, 0) : done]
            yield Frame(
                caption,
                [trials(buses, index - shown.start, before, tried)],
                stats={
                    "Autobús": bus.period,
                    "Saltos": jump,
                    "Zancada": before.stride,
                    "Minuto": time,
                },
                step=first + jump,
                answer=answer,
                state=partial(_delays, notes.buses, time, before.stride),
            )


def sieve(notes: Notes) -> Frames:
    """Los minutos que sobreviven a cada autobús van a saltos iguales."""
    for index, (before, after) in enumerate(_locks(notes.buses)):
        periods = listing(bus.period for bus in notes.buses[: index + 1])
        left = "no queda ningún minuto"
        if after:
            left = f"queda un minuto de cada {after.stride}, desde el "
            left += str(after.time)
        yield Frame(
            f"Con {periods} {left}.",
            [chart(notes.buses[: index + 1], before, after)],
        )


def _locks(buses: list[Bus]) -> Iterator[Lock]:
    before = Rhythm(0, 1)
    with suppress(NoSolution):
        for after in rhythms(buses):
            yield before, after
            before = after
        return
    yield before, None


def _counted_locks(buses: list[Bus]) -> Iterator[tuple[Lock, int, int]]:
    """Cada encaje, con los minutos ya probados y los saltos que le cuesta."""
    tried = 0
    for lock, bus in zip(_locks(buses), buses, strict=False):
        last = _last_jump(lock, bus)
        yield lock, tried, last
        tried += last + 1


def _last_jump(lock: Lock, bus: Bus) -> int:
    before, after = lock
    if after:
        return (after.time - before.time) // before.stride
    # Una vuelta entera, hasta que la espera se repite.
    return bus.period // gcd(before.stride, bus.period)


def _jumps(last: int) -> list[int | None]:
    """Los saltos que se dibujan; `None` ocupa el lugar de los que no caben."""
    if last < highlights(ROWS, MOST_JUMPS):
        return list(range(last + 1))
    return [*range(ROWS - 3), None, last - 1, last]


def _trying(bus: Bus, time: int, stride: int, jump: int) -> str:
    late = count(wait(time + bus.offset, bus.period), "minuto")
    moment = f"Salto {number(jump)}" if jump else "Antes de saltar"
    return (
        f"{moment}, con zancada {number(stride)}: el {number(bus.period)} "
        f"sale con {late} de retraso."
    )


def _verdict(bus: Bus, before: Rhythm, after: Rhythm | None, jumps: int) -> str:
    if not after:
        return (
            f"Tras {count(jumps, 'salto')}, el {number(bus.period)} repite el "
            "retraso del principio sin haber pasado por 0: no encajará nunca."
        )
    return (
        f"El {number(bus.period)} encaja en el minuto {number(after.time)}, "
        f"tras {count(jumps, 'salto')}. La zancada pasa de "
        f"{number(before.stride)} a {number(after.stride)}."
    )


def _warning(notes: Notes) -> str:
    """Las listas reales acaban en un autobús: avisa de un texto cortado."""
    if notes.buses[-1].offset == notes.slots - 1:
        return ""
    return " La lista acaba en «x»: ¿se ha cortado al copiarla?"


def _waits(arrival: int, periods: list[int]) -> str:
    lines = (f"{period}: {wait(arrival, period)}" for period in periods)
    return titled(f"Espera de cada autobús, desde el minuto {arrival}", lines)


def _delays(buses: list[Bus], time: int, stride: int) -> str:
    return titled(
        f"Retraso de cada autobús en el minuto {time}, con zancada {stride}",
        (f"{b.period}: {wait(time + b.offset, b.period)}" for b in buses),
    )
