"""El circuito, y lo que pasa en él al pulsar el botón."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, TooLarge
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import number

SOURCE, GOAL = "broadcaster", "rx"
FLIP_FLOP, CONJUNCTION = "%", "&"
LINE = r"([%&]?)([a-z]+) +-> +([a-z]+(?:,[a-z]+)*)"
MOST_PULSES = 50_000  # De una pulsación; en las de verdad, unos cientos.
MOST_WIRES = 5000

Pulse = tuple[str, bool, str]  # Quién lo envía, si es alto y a quién va.


class Module(NamedTuple):
    """Su clase, que en el repetidor es "", y a quiénes envía."""

    kind: str
    targets: list[str]


Circuit = dict[str, Module]


def parse(text: str) -> Circuit:
    """Los módulos, si no se repite ninguno y uno es el repetidor."""
    circuit: Circuit = {}
    for line in parsing.lines(text):
        kind, name, targets = line.fields(LINE, "algo como «%luz -> sol, mar»")
        if name in circuit:
            raise line.error(f"el módulo «{name}» ya tenía su línea.")
        if bool(kind) == (name == SOURCE):
            raise line.error(
                f"todos los módulos llevan delante «%» o «&», menos «{SOURCE}»."
            )
        circuit[name] = Module(kind, targets.split(","))
    if SOURCE not in circuit:
        raise InputError(f"falta la línea de «{SOURCE}», donde empieza todo.")
    if sum(len(module.targets) for module in circuit.values()) > MOST_WIRES:
        raise TooLarge(f"el circuito tiene más de {MOST_WIRES} cables.")
    return circuit


def senders(circuit: Circuit) -> dict[str, list[str]]:
    """Para cada nombre, tenga línea o no, quiénes le envían pulsos."""
    found: dict[str, list[str]] = {name: [] for name in circuit}
    for name, module in circuit.items():
        for target in dict.fromkeys(module.targets):
            found.setdefault(target, []).append(name)
    return found


class Machine:
    """Un circuito en marcha. Cada pulso posible se construye una sola vez."""

    def __init__(self, circuit: Circuit) -> None:
        self.on: dict[str, bool] = {}
        self.lows: dict[str, set[str]] = {}  # Las entradas recordadas en bajo.
        self._sends: dict[str, tuple[list[Pulse], list[Pulse]]] = {}
        for name, inputs in senders(circuit).items():
            kind, targets = circuit.get(name, Module("", []))
            self._sends[name] = (
                [(name, False, target) for target in targets],
                [(name, True, target) for target in targets],
            )
            if kind == FLIP_FLOP:
                self.on[name] = False
            elif kind == CONJUNCTION:
                self.lows[name] = set(inputs)

    def press(self, most: int = MOST_PULSES) -> list[Pulse]:
        """Los pulsos que se envían. Solo se entregan los `most` primeros."""
        on, lows, sends = self.on, self.lows, self._sends
        queue = [("botón", False, SOURCE)]
        for sender, high, name in islice(queue, most):
            if name in on:
                if high:
                    continue
                high = on[name] = not on[name]
            elif name in lows:
                waiting = lows[name]
                if high:
                    waiting.discard(sender)
                else:
                    waiting.add(sender)
                high = bool(waiting)
                if len(queue) > MOST_PULSES:
                    break
            queue += sends[name][high]
        return queue

    def run(
        self, refusal: str, budget: int = PATIENCE // 4
    ) -> Iterator[list[Pulse]]:
        """Una pulsación tras otra, hasta gastar `budget` pulsos."""
        meter = Meter(refusal, budget=budget)
        while len(queue := self.press()) <= MOST_PULSES:
            meter.spend(len(queue))
            yield queue
        raise TooLarge(
            f"una sola pulsación provoca más de {number(MOST_PULSES)} pulsos. "
            "Lo más probable es que den vueltas para siempre."
        )

    def state(self) -> tuple[dict[str, bool], dict[str, set[str]]]:
        """Una copia de todo lo que recuerda."""
        return dict(self.on), {n: set(lows) for n, lows in self.lows.items()}
