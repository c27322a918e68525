"""Un trozo del plano infinito: cómo se dibuja y qué responde cada píxel."""

from itertools import product
from typing import NamedTuple

from pasoapaso.scenes import Explanation, Grid, Key, boxed, grid_text
from pasoapaso.spanish import FIXED_SPACE
from pasoapaso.y2021.day20.solution import Photo, Pixels, extent

STATES = "apagado", "encendido"
SYMBOLS = ".#"
# El color dice si un píxel es como el fondo, y así el fondo no parpadea.
DIFFERENCES = [
    [Key("Fondo: apagado", "empty", "."), Key("Encendido", "strong", "#")],
    [Key("Fondo: encendido", "empty", "#"), Key("Apagado", "strong", ".")],
]
LIGHTS = [Key("Apagado", "empty", "."), Key("Encendido", "soft", "#")]
FLIP = bytes.maketrans(b"\0\1", b"\1\0")
MOST_SIDE = 400
SHORE = 3  # Su grosor, en píxeles.


class View(NamedTuple):
    """La imagen tras `done` pasos de `steps`, con `rim` píxeles de margen."""

    photo: Photo
    steps: int
    done: int
    pixels: Pixels
    background: int
    rim: int = 2

    @property
    def size(self) -> tuple[int, int]:
        """El ancho y el alto del dibujo, que recorta las imágenes enormes."""
        width, height = extent(self.photo, self.steps + self.rim)
        return min(width, MOST_SIDE), min(height, MOST_SIDE)

    @property
    def corner(self) -> tuple[int, int]:
        """Dónde cae en el dibujo el primer píxel de la entrada."""
        (width, height), (columns, rows) = self.size, extent(self.photo, 0)
        return (width - columns) // 2, (height - rows) // 2

    def crop(self, x: int, y: int, width: int, height: int) -> bytes:
        """Las diferencias de un rectángulo cualquiera, fila a fila."""
        stride, rows = extent(self.photo, self.steps)
        canvas = self.pixels.to_bytes(stride * rows, "little")
        # En el entero, la imagen se corre un píxel en diagonal a cada paso.
        x, y = x - self.corner[0] + self.done, y - self.corner[1] + self.done
        before, cells = bytes(min(max(-x, 0), width)), []
        for at in range(y, y + height):
            row = canvas[at * stride : (at + 1) * stride] if at >= 0 else b""
            shown = before + row[max(x, 0) : max(x + width, 0)]
            cells.append(shown.ljust(width, b"\0"))
        return b"".join(cells)

    def differences(self, title: str = "") -> Grid:
        """Lo que difiere del fondo, con el marco de la entrada."""
        frame = boxed(*self.corner, *extent(self.photo, 0), "active")
        return Grid(
            self.size[0],
            self.crop(0, 0, *self.size),
            DIFFERENCES[self.background],
            title,
            marks=[frame],
            explain=self.why,
        )

    def calmed(self) -> Grid:
        """Las diferencias en tono suave, salvo en la orilla, que avanza."""
        grid = self.differences()
        cells, width = bytearray(grid.cells), grid.width
        rows = [range(at, at + width) for at in range(0, len(cells), width)]
        columns = [range(x, len(cells), width) for x in range(width)]
        for line in rows + columns:
            seen = grid.cells[line.start : line.stop : line.step]
            if 1 in seen:
                span = line[seen.index(1) : seen.rindex(1) + 1]
                for at in *span[:SHORE], *span[-SHORE:]:
                    cells[at] = 2 * grid.cells[at]
        plain, different = grid.legend
        inland = different._replace(role="soft")
        shore = different._replace(label="Orilla")
        return grid._replace(cells=bytes(cells), legend=[plain, inland, shore])

    def lights(self, title: str = "") -> Grid:
        """Los píxeles tal como son, en colores suaves."""
        grid = self.differences(title)
        cells = grid.cells.translate(FLIP) if self.background else grid.cells
        return grid._replace(cells=cells, legend=LIGHTS)

    def as_text(self) -> str:
        """La imagen entera, que crece un píxel por lado en cada paso."""
        (x, y), (width, height) = self.corner, extent(self.photo, self.done)
        cells = self.crop(x - self.done, y - self.done, width, height)
        image = grid_text(Grid(width, cells, DIFFERENCES[self.background]))
        return f"{image}\n\nAlrededor, todo está {STATES[self.background]}."

    def code(self, x: int, y: int) -> int:
        """El número que forma la ventana de ese píxel del dibujo."""
        window = self.crop(x - 1, y - 1, 3, 3)
        return int("".join(str(bit ^ self.background) for bit in window), 2)

    def why(self, x: int, y: int) -> Explanation:
        """Qué lee el píxel y qué será en el paso siguiente."""
        index, (width, height) = self.code(x, y), self.size
        fate = self.photo.table[index]
        plain = "Solo ve fondo. " if index == 511 * self.background else ""
        return Explanation(
            f"{plain}Su ventana se lee {binary(index)}, que es {index}. Ahí la "
            f"tabla tiene «{SYMBOLS[fate]}»: tras un paso estará "
            f"{STATES[fate]}.",
            [
                (x + dx, y + dy, "active" if index << at & 256 else "ink")
                for at, (dy, dx) in enumerate(product((-1, 0, 1), repeat=2))
                if (dx or dy) and 0 <= x + dx < width and 0 <= y + dy < height
            ],
        )


def binary(index: int) -> str:
    """Los nueve bits, agrupados por filas de la ventana."""
    return FIXED_SPACE.join(f"{index >> shift & 7:03b}" for shift in (6, 3, 0))
