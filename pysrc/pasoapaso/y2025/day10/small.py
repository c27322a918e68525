"""Pocas máquinas, con botones que sobran y otros que no hay que tocar."""

from random import Random

from pasoapaso.y2025.day10.generate import as_text, is_sound, planted, wiring
from pasoapaso.y2025.day10.solution import Machine, part1, part2


def fair(machines: list[Machine], text: str) -> bool:
    """Todas se parecen a las de verdad, y tienen solución en las dos partes."""
    is_tidy = text == "\n".join(map(as_text, machines))
    if not (is_tidy and all(map(_is_usual, machines))):
        return False
    return part1(machines) > 0 and part2(machines) > 0


def _is_usual(machine: Machine) -> bool:
    lights, buttons, targets = machine
    return (
        4 <= len(lights) <= 10
        and -2 <= len(buttons) - len(lights) <= 3
        and any(lights)
        and 0 < max(targets) < 400
        and all(wires == sorted(wires) for wires in buttons)
        and is_sound(len(lights), buttons)
    )


def invent(rng: Random, level: int) -> str:
    """Con pulsaciones a cero, y a veces un botón que se lleva casi todas."""
    machines = []
    for _ in range(1 + level // 4):
        lights = 4 + rng.randint(0, level // 3)
        buttons = wiring(rng, lights, rng.choice([-2, -1, 0, 0, 1, 1, 2, 3]))
        presses = [
            rng.choice([0, 1, rng.randint(0, 2 * level)]) for _ in buttons
        ]
        presses[0] += rng.choice([1, 1, 1, 15 * level])
        rng.shuffle(presses)
        machines.append(planted(rng, lights, buttons, presses))
    return "\n".join(map(as_text, machines))
