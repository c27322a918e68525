"""Máquinas con solución: primero se pulsan los botones, y luego se mira."""

from random import Random

from pasoapaso.y2025.day10.solution import Machine

MOST_FREE = 3


def generate(rng: Random, size: int) -> str:
    """`size` máquinas. En una de cada cuatro, un botón se pulsa muchísimo."""
    machines = []
    for _ in range(size):
        lights = rng.randint(4, 10)
        buttons = wiring(rng, lights, rng.choice([-2, -1, 0, 1, 2] * 7 + [3]))
        presses = [rng.randint(0, 20) for _ in buttons]
        if rng.random() < 0.25:
            presses[rng.randrange(len(buttons))] = rng.randint(100, 190)
        machines.append(planted(rng, lights, buttons, presses))
    return "\n".join(map(as_text, machines))


def wiring(rng: Random, lights: int, extra: int) -> list[list[int]]:
    """Botones distintos, `extra` más que luces, que entre todos las tocan."""
    while True:
        buttons = [
            sorted(rng.sample(range(lights), rng.randint(1, lights - 1)))
            for _ in range(lights + extra)
        ]
        if is_sound(lights, buttons):
            return buttons


def is_sound(lights: int, buttons: list[list[int]]) -> bool:
    """Si el cableado es como los de verdad."""
    return (
        len(set(map(tuple, buttons))) == len(buttons)
        and len(set().union(*buttons)) == lights
        and free_variables(lights, buttons) <= MOST_FREE
    )


def free_variables(lights: int, buttons: list[list[int]]) -> int:
    """Cuántas incógnitas dejan sin fijar las ecuaciones de los contadores."""
    rows = [[int(at in wires) for at in range(lights)] for wires in buttons]
    for at in range(lights):
        if pivot := next((row for row in rows if row[at]), None):
            rows.remove(pivot)
            rows = [
                [
                    a * pivot[at] - b * row[at]
                    for a, b in zip(row, pivot, strict=True)
                ]
                for row in rows
            ]
    return len(rows)


def planted(
    rng: Random, lights: int, buttons: list[list[int]], presses: list[int]
) -> Machine:
    """Los objetivos que dan esas pulsaciones, y el dibujo que dan otras."""

    def totals(times: list[int]) -> list[int]:
        pairs = list(zip(times, buttons, strict=True))
        return [sum(n for n, b in pairs if at in b) for at in range(lights)]

    pattern = [0]
    while not any(pattern):
        pattern = [n % 2 for n in totals([rng.randint(0, 1) for _ in buttons])]
    return Machine(pattern, buttons, totals(presses))


def as_text(machine: Machine) -> str:
    """La línea de una máquina."""
    pattern = "".join(".#"[light] for light in machine.lights)
    buttons = (f"({','.join(map(str, wires))})" for wires in machine.buttons)
    targets = ",".join(map(str, machine.targets))
    return f"[{pattern}] {' '.join(buttons)} {{{targets}}}"
