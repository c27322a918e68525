"""Dónde se apuntan las pisadas: un byte por casilla, si no son demasiadas."""

MOST_CELLS = 100_000_000


class Scattered:
    """Un mapa enorme y casi vacío, del que solo se guarda lo pisado."""

    def __init__(self) -> None:
        self.times: dict[int, int] = {}

    def __getitem__(self, where: slice) -> bytes:
        return bytes([self.times.get(place, 0) for place in _places(where)])

    def __setitem__(self, where: slice, times: bytes | bytearray) -> None:
        self.times.update(zip(_places(where), times, strict=True))


Chart = bytearray | Scattered


def blank(area: int) -> Chart:
    """Un mapa sin pisar, de tantas casillas."""
    return bytearray(area) if area <= MOST_CELLS else Scattered()


def _places(where: slice) -> range:
    return range(where.start, where.stop, where.step or 1)
