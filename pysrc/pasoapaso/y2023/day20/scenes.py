"""Los pulsos, de uno en uno; las pulsaciones, y los contadores que avanzan."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Frame,
    Frames,
    Panel,
    Table,
    allowed,
    spread,
    titled,
)
from pasoapaso.spanish import count, first_few, listing, number
from pasoapaso.y2023.day20 import panels, solution
from pasoapaso.y2023.day20.counters import Counter
from pasoapaso.y2023.day20.model import Circuit, Machine, Pulse, senders

MOST_FRAMES = 100


def part1(circuit: Circuit, *, presses: int = 1000) -> Frames:
    """Un circuito pequeño, pulso a pulso; uno grande, por pulsaciones."""
    answer = solution.part1(circuit, presses=presses)
    spots = panels.layout(circuit)
    if len(spots) <= panels.MOST_LABELLED:
        yield from _pulse_by_pulse(circuit, presses, answer)
        return
    counters, machine = panels.counters_of(circuit), Machine(circuit)
    stride = -(-presses // allowed(MOST_FRAMES))
    totals = islice(solution.tallies(machine), presses)
    for press, (lows, highs) in enumerate(totals, 1):
        if press > 32 and press % stride and press < presses:
            continue
        on, _ = state = machine.state()
        yield Frame(
            f"Pulsación {number(press)}. {_so_far(lows, highs)}",
            [
                panels.odometer(counters, on)._replace(
                    marks=(), title="Los biestables"
                )
                if counters
                else panels.schematic(circuit, spots, on)
            ],
            {"Pulsación": press, "Bajos": lows, "Altos": highs},
            press,
            answer if press == presses else None,
            partial(_state, circuit, *state),
        )


def part2(circuit: Circuit) -> Frames:
    """Los contadores suben, cada uno salta en su periodo, y al final, todos."""
    answer, counters = solution.part2(circuit), panels.counters_of(circuit)
    if not counters:
        yield Frame(
            "No son contadores. Simulando, «rx» se activa en la pulsación "
            f"{number(answer)}.",
            [panels.schematic(circuit, panels.layout(circuit), {})],
            {"Pulsación": answer},
            answer=answer,
        )
        return
    periods = sorted(counter.period for counter in counters)
    top = min(answer, max(allowed(40), periods[-1]), 10**15)
    moments = {*range(0, top, -(-top // allowed(60))), *range(min(top, 20))}
    moments |= {p - i for _, p in spread(periods, 8) for i in (0, 1)}
    for press in sorted({*moments, answer - 1, answer}):
        on = reading(counters, press)
        fired = [
            f"«{c.hub}»" for c in counters if press and not press % c.period
        ]
        news = "Cada fila suma uno por pulsación." if press else "Todo a cero."
        if fired:
            news = f"Vuelve a cero la cuenta de {first_few(fired, 4)}."
        if press == answer:
            news = "Todos vuelven a cero a la vez: «rx» recibe un pulso bajo."
        rows = [
            [panels.short(c.hub), number(press % c.period), number(c.period)]
            for c in counters[:8]
        ]
        yield Frame(
            f"Pulsación {number(press)}. {news}",
            [
                panels.odometer(counters, on),
                Table(["Vigía", "Cuenta", "Periodo"], rows),
            ],
            {"Pulsación": press, "Saltan": len(fired)},
            press if press <= top else None,
            answer if press == answer else None,
            partial(_flip_flops, on),
        )


def wiring(circuit: Circuit) -> Frames:
    """El circuito tal como viene y, ordenado, con sus periodos a la vista."""
    counters = panels.counters_of(circuit)
    on = {
        b: bool(c.period >> i & 1)
        for c in counters
        for i, b in enumerate(c.bits)
    }
    plot = panels.schematic(circuit, panels.in_a_ring(circuit), on)
    yield Frame("Los módulos, en el orden de sus líneas.", [plot])
    plot = panels.schematic(circuit, panels.layout(circuit), on)
    periods = listing(counter.period for counter in counters)
    yield Frame(f"A punto de saltar: los biestables marcan {periods}.", [plot])


def reading(counters: list[Counter], press: int) -> dict[str, bool]:
    """Los biestables tras esa pulsación: su resto entre el periodo."""
    return {
        bit: bool(press % counter.period >> i & 1)
        for counter in counters
        for i, bit in enumerate(counter.bits)
    }


def _deliveries(
    circuit: Circuit, presses: int
) -> Iterator[tuple[int, int, list[Pulse], Machine]]:
    """Tras cada pulso: la pulsación, cuántos lleva, su cola y la máquina."""
    machine = Machine(circuit)
    for press in range(1, presses + 1):
        before = deepcopy(machine)
        for done in range(1, len(machine.press()) + 1):
            now = deepcopy(before)
            yield press, done, now.press(done), now


def _pulse_by_pulse(circuit: Circuit, presses: int, answer: int) -> Frames:
    spots, sent = panels.layout(circuit), [0, 0]
    opening = islice(_deliveries(circuit, min(presses, 5)), MOST_FRAMES)
    for press, done, queue, now in opening:
        sender, high, name = pulse = queue[done - 1]
        sent[high] += 1
        shown: list[Panel] = [
            panels.schematic(circuit, spots, now.on, pulse),
            panels.waiting(queue, done),
        ]
        yield Frame(
            f"Pulsación {press}: «{sender}» envía un {panels.level(pulse)} a "
            f"«{name}», que {_reaction(circuit, now, pulse)}.",
            shown,
            {"Pulsación": press, "Bajos": sent[0], "Altos": sent[1]},
            sum(sent),
            state=partial(_state, circuit, now.on, now.lows),
        )
    machine = Machine(circuit)
    lows, highs = next(islice(solution.tallies(machine), presses - 1, None))
    yield Frame(
        f"Fin de la pulsación {number(presses)}. {_so_far(lows, highs)}",
        [
            panels.schematic(circuit, spots, machine.on),
            Table(["De", "Pulso", "A"], [], title="La cola está vacía"),
        ],
        {"Pulsación": presses, "Bajos": lows, "Altos": highs},
        lows + highs + 1,
        answer,
        partial(_state, circuit, machine.on, machine.lows),
    )


def _reaction(circuit: Circuit, now: Machine, pulse: Pulse) -> str:
    _, high, name = pulse
    if name in now.on and not high:
        return (
            "se enciende y envía altos"
            if now.on[name]
            else "se apaga y envía bajos"
        )
    if now.lows.get(name):
        return f"recuerda un bajo de «{min(now.lows[name])}» y envía altos"
    if name in now.lows:
        return "solo recuerda altos y envía bajos"
    return (
        "lo repite"
        if name in circuit and name not in now.on
        else "no hace nada"
    )


def _so_far(lows: int, highs: int) -> str:
    return f"Van {count(lows, 'bajo')} y {count(highs, 'alto')}."


def _flip_flops(on: Mapping[str, bool]) -> str:
    rows = (f"{name} {on[name]:d}" for name in sorted(on))
    return titled("Biestables, con un 1 los encendidos", rows)


def _state(
    circuit: Circuit, on: Mapping[str, bool], lows: Mapping[str, set[str]]
) -> str:
    inputs = senders(circuit)
    rows = (
        " ".join(
            [
                name,
                *(f"{s}={s not in lows[name]:d}" for s in sorted(inputs[name])),
            ]
        )
        for name in sorted(lows)
    )
    memories = titled(
        "Lo que recuerda cada conjunción, con un 1 los altos", rows
    )
    return f"{_flip_flops(on)}\n{memories}"
