"""La imagen crece sobre un fondo que también cambia."""

from collections.abc import Iterator
from itertools import product

from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Path,
    Plot,
    Span,
    Table,
    budget,
    framed,
    spread,
    thin,
    unlisted,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day20 import program
from pasoapaso.y2021.day20.panels import (
    LIGHTS,
    MOST_SIDE,
    STATES,
    SYMBOLS,
    View,
    binary,
)
from pasoapaso.y2021.day20.solution import Photo, extent, images, indices

Census = list[tuple[int, int]]  # Por cada paso: diferencias y fondo.

UNLISTED = unlisted(LIGHTS)
MOST_ROWS = 7  # Con más pasos, la tabla deja su sitio a una curva.
MOST_FRAMES = 64
MOST_BYTES = 60_000_000  # Entre todas las imágenes que se guardan.
# Tantos píxeles, cambiando a cada paso, son como la nieve de un televisor.
NOISY = 2000


def part1(photo: Photo, *, steps: int = 2) -> Frames:
    """Lo que difiere del fondo, paso a paso."""
    census: Census = []

    def counted() -> Iterator[tuple[int, int]]:
        for pixels, background in images(photo, steps):
            census.append((pixels.bit_count(), background))
            yield pixels, background

    width, height = extent(photo, steps)
    most = budget(MOST_FRAMES, width * height, MOST_BYTES)
    cropped = " Solo se dibuja el centro." * (max(width, height) > MOST_SIDE)
    kept = dict(spread(counted(), most))
    is_film = steps >= MOST_ROWS
    draw = (
        View.calmed if is_film and max(census)[0] > NOISY else View.differences
    )
    record = _curve if is_film else _ledger
    for done, (different, background) in thin(census, most):
        if done in kept:  # De los demás pasos solo se quieren las cifras.
            view = View(photo, steps, done, *kept[done])
            picture = draw(view)
        yield Frame(
            f"{_moment(done)}: {_verdict(different, background)}.{cropped}",
            [picture, record(census, done)],
            stats={
                "Paso": done,
                "Fondo": STATES[background],
                "Distintos": different,
                "Encendidos": "∞" if background else different,
            },
            step=done,
            answer=different if done == steps and not background else None,
            state=view.as_text,
        )


def part2(photo: Photo, *, steps: int = 50) -> Frames:
    """Lo mismo, con más pasos."""
    return part1(photo, steps=steps)


def lookup(photo: Photo) -> Frames:
    """La ventana recorre la imagen, y la tabla va dictando la siguiente."""
    before, after = _views(photo, 1, rim=1)
    source, target = before.lights("La imagen"), after.lights("La siguiente")
    table = Grid(32, photo.table, LIGHTS, "La tabla, de 32 en 32")
    legend = [*UNLISTED, Key("Por calcular", "muted")]
    inner = product(range(1, source.height - 1), range(1, source.width - 1))
    cells = bytearray([2] * len(target.cells))
    for y, x in inner:
        index, at = before.code(x, y), y * source.width + x
        cells[at] = target.cells[at]
        row, column = divmod(index, table.width)
        yield Frame(
            f"La ventana se lee {binary(index)}, que es {index}. En esa "
            f"posición, la tabla tiene «{SYMBOLS[cells[at]]}».",
            [
                source._replace(marks=[framed(x, y, 1.5)], explain=None),
                table._replace(marks=[framed(column, row, 0.8)]),
                Grid(
                    target.width,
                    bytes(cells),
                    legend,
                    target.title,
                    marks=[framed(x, y, 0.5)],
                ),
            ],
        )


def sky(photo: Photo, *, steps: int = 3) -> Frames:
    """La misma imagen, tal como es y comparada con su fondo."""
    for view in _views(photo, steps, rim=2):
        verdict = _verdict(view.pixels.bit_count(), view.background)
        yield Frame(
            f"{_moment(view.done)}: {verdict}.",
            [view.lights("Tal como es"), view.differences("Frente al fondo")],
            state=view.as_text,
        )


def amnesia(photo: Photo) -> Frames:
    """Dos pasos, recordando el fondo y dándolo siempre por apagado."""
    table, *image = ("".join(map(str, b)) for b in (photo.table, *photo.rows))
    for _ in range(2):
        image = program.step(image, "0", table)
    forgetful = list(map(int, "".join(image)))
    right = _views(photo, 2, rim=0)[-1].lights("Con el fondo")
    pairs = zip(forgetful, right.cells, strict=True)
    cells = bytes(got + 2 * (got != wanted) for got, wanted in pairs)
    legend = [*UNLISTED, Key("Sin luz por error", "bad", "○")]
    legend.append(Key("Con luz por error", "bad", "●"))
    yield Frame(
        f"Tras dos pasos hay {sum(right.cells)} encendidos; sin el fondo "
        f"salen {sum(forgetful)}.",
        [
            right._replace(explain=None),
            Grid(right.width, cells, legend, "Sin él", marks=right.marks),
        ],
    )


def lanes(photo: Photo) -> Frames:
    """Cada píxel estampa sus pesos, y los sellos se suman sin estorbarse."""
    stride, height = extent(photo, 1)
    rows = enumerate(photo.rows)
    lit = [(x, y) for y, row in rows for x, on in enumerate(row) if on]
    pixels, size = 0, stride * height
    for done, (x, y) in enumerate(lit, start=1):
        pixels |= 1 << 8 * (y * stride + x)
        low, ninth = (
            n.to_bytes(size, "little") for n in indices(pixels, stride)
        )
        values = [
            byte + 256 * bit for byte, bit in zip(low, ninth, strict=True)
        ]
        view = View(photo, 1, 0, pixels, 0, rim=0)
        sums = Grid(
            stride,
            bytes(map(bool, values)),
            [Key("", "empty"), Key("Ve alguna luz", "pending")],
            "El índice de cada píxel",
            labels=list(map(str, values)),
            marks=[framed(x + 1, y + 1, 1.5)],
        )
        source = view.lights("La imagen")
        yield Frame(
            f"Píxel encendido {done} de {len(lit)}: suma 1, 2, 4… 256 a los "
            "nueve índices que lo ven.",
            [source._replace(marks=[framed(x + 1, y + 1, 0.5)]), sums],
        )


def _views(photo: Photo, steps: int, rim: int) -> list[View]:
    return [
        View(photo, steps, done, *state, rim)
        for done, state in enumerate(images(photo, steps))
    ]


def _ledger(census: Census, done: int) -> Table:
    rows = [
        [str(step), STATES[background], "∞" if background else number(amount)]
        if step <= done
        else [str(step), "", ""]
        for step, (amount, background) in enumerate(census)
    ]
    return Table(
        ["Paso", "Fondo", "Encendidos"],
        [
            [Span(text, "active") if step == done else text for text in row]
            for step, row in enumerate(rows)
        ],
    )


def _curve(census: Census, done: int) -> Plot:
    series: tuple[list[tuple[int, int]], ...] = [], []
    for step, (amount, background) in enumerate(census[: done + 1]):
        series[background].append((step, amount))
    legend = [Key("Encendidos (línea)", "strong")]
    if any(background for _, background in census):
        legend.append(Key("Apagados en fondo encendido (puntos)", "c2"))
    points = list(enumerate(amount for amount, _ in census))
    lines = Path(series[0], "strong"), Path(series[1], "c2", dotted=True)
    return curve(points, done, "Paso", "Distintos del fondo", lines, legend)


def _verdict(different: int, background: int) -> str:
    if background:
        holes = count(different, "píxel", "píxeles")
        return f"todo el plano encendido, salvo {holes}"
    lights = count(different, "píxel encendido", "píxeles encendidos")
    return f"{lights} sobre fondo apagado"


def _moment(done: int) -> str:
    return f"Paso {done}" if done else "Al empezar"
