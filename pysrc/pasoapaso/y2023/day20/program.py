"""Un botón y muchos cables: una cola de pulsos, y cuatro ritmos que vigilar."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import lcm
from pathlib import Path

Circuit = dict[str, tuple[str, list[str]]]  # Por módulo, su clase y destinos.
Pulse = tuple[str, bool, str]  # Quién lo envía, si es alto y a quién va.


def parse(text: str) -> Circuit:
    """La clase es «%», «&» o, para el repetidor, nada."""
    rows = re.findall(r"([%&]?)(\w+) +->(.*)", text)
    return {name: (kind, re.findall(r"\w+", to)) for kind, name, to in rows}


def senders(circuit: Circuit, target: str) -> list[str]:
    """Los módulos que tienen un cable hacia ese."""
    return [name for name, (_, to) in circuit.items() if target in to]


def pushes(circuit: Circuit) -> Iterator[list[Pulse]]:
    """Los pulsos de cada pulsación del botón, en su orden."""
    on = dict.fromkeys(circuit, False)
    memory = {n: dict.fromkeys(senders(circuit, n), False) for n in circuit}
    while True:
        queue = [("button", False, "broadcaster")]
        for sender, high, name in queue:
            kind, targets = circuit.get(name, ("", []))
            if kind == "%":
                if high:
                    continue
                high = on[name] = not on[name]
            elif kind == "&":
                memory[name][sender] = high
                high = not all(memory[name].values())
            queue += [(name, high, target) for target in targets]
        yield queue


def part1(circuit: Circuit, presses: int = 1000) -> int:
    queues = islice(pushes(circuit), presses)
    sent = Counter(high for queue in queues for _, high, _ in queue)
    return sent[False] * sent[True]


def part2(circuit: Circuit) -> int:
    (last,) = senders(circuit, "rx")
    watched, periods = senders(circuit, last), dict[str, int]()
    for press, queue in enumerate(pushes(circuit), start=1):
        for sender, high, target in queue:
            if high and target == last:
                periods.setdefault(sender, press)
        if len(periods) == len(watched):
            break
    return lcm(*periods.values())


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    circuit = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(circuit))
    print("Parte 2:", part2(circuit))
