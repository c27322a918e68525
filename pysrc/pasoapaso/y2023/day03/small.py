"""Esquemas pequeños, con números repetidos y pegados a los bordes."""

import re
from collections import Counter
from random import Random

from pasoapaso.y2023.day03 import program
from pasoapaso.y2023.day03.generate import generate
from pasoapaso.y2023.day03.solution import Sheet, box, part2


def fair(sheet: Sheet, text: str) -> bool:
    """Es cuadrado, con algún engranaje y sin símbolos en el borde.

    Los números, de tres cifras como mucho, no tocan a otro ni a dos símbolos.
    Cada símbolo toca un número, o dos si es un asterisco.
    """
    rows = text.split("\n")
    rim = rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows)
    if (
        sheet.width**2 != len(sheet.cells)
        or re.search(r"\d{4}|(?<!\d)0|[^\d\n.#$%&*+/=@-]", text)
        or re.search(r"[^\d.]", rim)
    ):
        return False
    nears = [near for _, near in program.parse(text)]
    uses = Counter(symbol for near in nears for symbol in near.items())
    return (
        part2(sheet) > 0
        and all(len(near) <= 1 for near in nears)
        and len(uses) == len(re.findall(r"[^\d\n.]", text))
        and all(n <= 1 + (symbol == "*") for (_, symbol), n in uses.items())
        and all(
            sum(map(str.isdigit, box(sheet, start, end))) == end - start
            for start, end in sheet.numbers()
        )
    )


def invent(rng: Random, level: int) -> str:
    """De 4 a 14 casillas de lado. A veces, con muy pocas cifras distintas."""
    text = generate(rng, 3 + level + rng.randrange(2))
    if rng.random() < 0.4:
        few = rng.sample("123456789", rng.randint(1, 2))
        return re.sub(r"\d", lambda _: rng.choice(few), text)
    return text
