"""Programas cortos cuyas escrituras se pisan, del todo o a medias."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2020.day14.blocks import WIDTH
from pasoapaso.y2020.day14.solution import Program

NUMBER = r"(?:0|[1-9]\d*)"
LAYOUT = re.compile(
    rf"(?:mask = [01X]{{36}}\n(?:mem\[{NUMBER}\] = {NUMBER}\n)+)+"
)


def fair(program: Program, text: str) -> bool:
    """Cada máscara se usa y trae de 1 a 9 «X»; los números, 16 y 30 bits."""
    return bool(LAYOUT.fullmatch(text + "\n")) and all(
        1 <= mask.floating.bit_count() <= 9
        and address < 2**16
        and value < 2**30
        for mask, address, value in program
    )


def invent(rng: Random, level: int) -> str:
    """Máscaras casi iguales, que cambian sobre todo por los dos extremos."""
    places = [0, 1, *range(WIDTH - 4, WIDTH), *rng.sample(range(2, 32), level)]
    mask = rng.choices("01" if level > 3 else "0", k=WIDTH)
    used = [rng.getrandbits(min(16, 2 * level + 1)) for _ in range(3)]
    lines = []
    for _ in range(1 + level // 2):
        for place in rng.sample(places, 2):
            mask[place] = rng.choice("01")
        floating = rng.sample(places, rng.randint(2, min(9, level + 2)))
        symbols = ("X" if at in floating else s for at, s in enumerate(mask))
        lines.append(f"mask = {''.join(symbols)}")
        for _ in range(rng.randint(2, 7 if level < 4 else 3)):
            address = rng.choice(used) ^ rng.choice([0, 0, 1, 2])
            value = rng.getrandbits(rng.choice([2, 3 * level]))
            lines.append(f"mem[{address}] = {value}")
    return "\n".join(lines)


def smaller(text: str) -> Iterator[str]:
    """Con una máscara menos, y sus escrituras; o con un número de una cifra."""
    for group in re.finditer(r"mask.*(\nmem.*)+\n?", text):
        yield (text[: group.start()] + text[group.end() :]).rstrip()
    for address in dict.fromkeys(re.findall(r"\[\d+\]", text)):
        yield text.replace(address, f"[{int(address[1:-1]) % 8}]")
    for value in re.finditer(r"(?<=\] = )\d+", text):
        yield text[: value.start() + 1] + text[value.end() :]
