"""La señal: una ventana avanza hasta que en ella no se repite ninguna letra."""

import sys
from pathlib import Path


def parse(text: str) -> str:
    return text.strip()


def marker(signal: str, size: int) -> int:
    """Cuántas letras hay que leer para tener `size` seguidas y distintas."""
    for end in range(size, len(signal) + 1):
        window = signal[end - size : end]
        if len(set(window)) == size:
            return end
    raise ValueError("La señal no tiene marca.")


def part1(signal: str, size: int = 4) -> int:
    return marker(signal, size)


def part2(signal: str, size: int = 14) -> int:
    return marker(signal, size)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    signal = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(signal))
    print("Parte 2:", part2(signal))
