"""Mapas pequeños que se atascan, pero no de inmediato."""

from random import Random

from pasoapaso.y2021.day25.generate import jams
from pasoapaso.y2021.day25.solution import City

FEWEST_ROWS = 3
FEWEST_STEPS = 3


def fair(city: City, text: str) -> bool:
    """Apaisado, con los dos sentidos, sin calles vacías y con movimiento."""
    streets = [*city, *zip(*city, strict=True)]
    return (
        FEWEST_ROWS <= len(city) < len(city[0])
        and text == "\n".join(city)
        and set(".>v") <= set(text)
        and all(set(street) != {"."} for street in streets)
        and not jams(city, within=FEWEST_STEPS - 1)
    )


def invent(rng: Random, level: int) -> str:
    """Más o menos llenos; en tan poco sitio, casi todos cruzan algún borde."""
    height = FEWEST_ROWS + level
    while True:
        cells = rng.choice(["..>v", ".>v", "...>>vv"])
        city = [
            "".join(rng.choices(cells, k=height + 2)) for _ in range(height)
        ]
        text = "\n".join(city)
        if jams(city, within=6 * height) and fair(city, text):
            return text
