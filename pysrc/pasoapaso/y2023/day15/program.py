"""Lentes en 256 cajas: una tabla hash, hecha a mano."""

import sys
from pathlib import Path


def parse(text: str) -> list[str]:
    """Los pasos, sin el salto de línea del final."""
    return text.strip().split(",")


def digest(word: str) -> int:
    """El número, de 0 a 255, que le toca a ese texto."""
    value = 0
    for character in word:
        value = (value + ord(character)) * 17 % 256
    return value


def part1(steps: list[str]) -> int:
    return sum(digest(step) for step in steps)


Box = dict[str, int]  # La focal de cada etiqueta, por orden de llegada.


def arrange(steps: list[str]) -> list[Box]:
    """Las cajas, tras el último paso."""
    boxes: list[Box] = [{} for _ in range(256)]
    for step in steps:
        label, _, focal = step.rstrip("-").partition("=")
        box = boxes[digest(label)]
        if focal:
            box[label] = int(focal)
        else:
            box.pop(label, None)
    return boxes


def part2(steps: list[str]) -> int:
    return sum(
        number * slot * focal
        for number, box in enumerate(arrange(steps), start=1)
        for slot, focal in enumerate(box.values(), start=1)
    )


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    steps = parse(path.read_text("utf-8-sig"))
    print("Parte 1:", part1(steps))
    print("Parte 2:", part2(steps))
