"""Un perno de cierta altura deja pasar siempre a las mismas llaves.

Con esos conjuntos guardados en enteros, una cerradura se prueba contra todas
las llaves en cinco operaciones.
"""

from pasoapaso import parsing
from pasoapaso.spanish import count

Heights = list[int]
Pieces = tuple[list[Heights], list[Heights]]

WIDTH = ROOM = 5
ROWS = ROOM + 2
# Las seis columnas que puede tener una cerradura, de arriba abajo, y una llave.
PINS = {("#" * (n + 1)).ljust(ROWS, "."): n for n in range(ROOM + 1)}
TEETH = {column[::-1]: n for column, n in PINS.items()}


def parse(text: str) -> Pieces:
    """Las alturas de las cerraduras y las de las llaves."""
    locks: list[Heights] = []
    keys: list[Heights] = []
    for block in parsing.blocks(text):
        cells = _cells(block)
        is_lock = cells.count("#", 0, WIDTH) > WIDTH // 2
        known = PINS if is_lock else TEETH
        heights = [known.get(cells[x::WIDTH], -1) for x in range(WIDTH)]
        if -1 in heights:
            raise block[0].error(
                "este dibujo no es una cerradura ni una llave: sus columnas "
                "deben salir todas de arriba o todas de abajo, sin cortes y "
                "sin llegar al otro lado.",
                column=heights.index(-1) + 1,
            )
        (locks if is_lock else keys).append(heights)
    return locks, keys


def _cells(block: parsing.Block) -> str:
    """Las filas de un dibujo, seguidas, si tiene la medida de todos."""
    rows = [line.text for line in block]
    cells = "".join(rows)
    if cells.strip("#.") or set(map(len, rows)) != {WIDTH}:
        for line in block:
            line.only("#.")
            line.fields("." * WIDTH, f"una fila de {WIDTH} casillas")
    if len(rows) != ROWS:
        raise block[0].error(
            f"este dibujo tiene {count(len(rows), 'fila')}, y han de ser "
            f"{ROWS}. ¿Se ha cortado, o falta o sobra una línea en blanco?"
        )
    return cells


# Para cada altura de un perno, un bit por cada llave que pasa por debajo.
Sieve = list[int]


def sieves(keys: list[Heights]) -> list[Sieve]:
    """La criba de cada columna."""
    found = [[0] * (ROOM + 1) for _ in range(WIDTH)]
    for at, key in enumerate(keys):
        for sieve, tooth in zip(found, key, strict=True):
            sieve[ROOM - tooth] |= 1 << at
    for sieve in found:
        for pin in reversed(range(ROOM)):
            sieve[pin] |= sieve[pin + 1]
    return found


def fitting(lock: Heights, columns: list[Sieve]) -> int:
    """Las llaves que pasan las cinco cribas de esa cerradura."""
    a, b, c, d, e = (
        sieve[pin] for sieve, pin in zip(columns, lock, strict=True)
    )
    return a & b & c & d & e


def part1(pieces: Pieces) -> int:
    """Cuántas parejas de cerradura y llave no chocan."""
    locks, keys = pieces
    columns = sieves(keys)
    return sum(fitting(lock, columns).bit_count() for lock in locks)
