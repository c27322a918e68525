"""La parte 1 se simula; la 2 se lee en los cables, sin pulsar el botón.

Si el circuito no es exactamente de contadores, también se simula.
"""

from collections.abc import Iterator
from itertools import islice
from math import lcm

from pasoapaso import caveats
from pasoapaso.errors import NoSolution
from pasoapaso.limits import PATIENCE
from pasoapaso.y2023.day20.counters import Unlike, recognise
from pasoapaso.y2023.day20.model import GOAL, Circuit, Machine, parse, senders

__all__ = ["parse", "part1", "part2"]


def tallies(machine: Machine) -> Iterator[tuple[int, int]]:
    """Los pulsos bajos y altos que van tras cada pulsación."""
    pulses = highs = 0
    for queue in machine.run("son demasiados pulsos: pide menos pulsaciones."):
        pulses += len(queue)
        highs += [high for _, high, _ in queue].count(True)
        yield pulses - highs, highs


def part1(circuit: Circuit, *, presses: int = 1000) -> int:
    """Los pulsos bajos por los altos."""
    lows, highs = next(islice(tallies(Machine(circuit)), presses - 1, None))
    return lows * highs


def insist(circuit: Circuit, oddity: str) -> int:
    """Pulsa hasta que llega el pulso bajo, o hasta que un estado se repite."""
    machine, press = Machine(circuit), 0
    saved = machine.state()
    queues = machine.run(
        f"{oddity} Hemos probado a pulsar el botón, pero tras un millón de "
        f"pulsos «{GOAL}» sigue esperando.",
        budget=PATIENCE // 40,
    )
    while not any(to == GOAL and not high for _, high, to in next(queues)):
        press += 1
        if (machine.on, machine.lows) == saved:
            raise NoSolution(
                f"El circuito se repite sin que «{GOAL}» reciba un pulso bajo."
            )
        if press.bit_count() == 1:
            saved = machine.state()
    caveats.warn(f"{oddity.capitalize()} La respuesta sale de simularlo.")
    return press + 1


def part2(circuit: Circuit) -> int:
    """La primera pulsación en la que «rx» recibe un pulso bajo."""
    if not senders(circuit).get(GOAL):
        raise NoSolution(
            f"Ningún módulo envía pulsos a «{GOAL}». Tampoco en los ejemplos "
            "del enunciado, que solo sirven para la parte 1."
        )
    try:
        counters, _ = recognise(circuit)
    except Unlike as unlike:
        return insist(
            circuit,
            "el circuito no está hecho de contadores, como los de verdad: no "
            f"encajan los cables de «{unlike}».",
        )
    return lcm(*(counter.period for counter in counters))
