"""Bucles de ocho instrucciones que, con algún A, se escriben a sí mismos."""

from random import Random

from pasoapaso.y2024.day17.solution import Code, Machine, visits


def generate(rng: Random, size: int) -> str:
    """Un A de `size` cifras octales, y un programa con solución."""
    a = rng.randrange(8 ** (size - 1), 4 * 8 ** (size - 1))
    while not copies_itself(code := loop(rng)):
        pass
    return as_text(Machine(a, 0, 0, code))


def loop(rng: Random) -> Code:
    """Los dos XOR van en cualquier orden, y la división, en cualquier hueco."""
    middle = [[1, rng.randint(1, 7)], [4, rng.randint(0, 7)]]
    rng.shuffle(middle)
    middle.append([5, 5])
    middle.insert(rng.randint(0, 3), [0, 3])
    numbers = [number for instruction in middle for number in instruction]
    return [2, 4, 1, rng.randint(1, 7), 7, 5, *numbers, 3, 0]


def copies_itself(code: Code) -> bool:
    """Si la parte 2 tiene respuesta."""
    return visits(code)[-1].chosen == len(code)


def as_text(machine: Machine) -> str:
    """Como lo escribe el puzle."""
    a, b, c, code = machine
    return (
        f"Register A: {a}\nRegister B: {b}\nRegister C: {c}\n\n"
        f"Program: {','.join(map(str, code))}"
    )
