"""Formas de escribir un estado para que el lector lo compare con el suyo."""

from collections.abc import Iterable

from pasoapaso.scenes.panels import Grid


def grid_text(grid: Grid) -> str:
    """El símbolo de cada casilla. La cuadrícula ha de estar entera."""
    text = "".join(grid.legend[byte].symbol for byte in grid.cells)
    starts = range(0, len(text), grid.width)
    return "\n".join(text[at : at + grid.width] for at in starts)


def titled(heading: str, lines: Iterable[object]) -> str:
    """Una cosa por línea, bajo un rótulo que explica nuestra notación."""
    return "\n".join([f"{heading}:", *map(str, lines)])
