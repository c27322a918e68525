"""Un mapa se dibuja entero, en sus coordenadas, y después se recorta."""

from collections.abc import Iterable, Sequence

from pasoapaso.scenes import Explanation, Grid, Key, window
from pasoapaso.scenes.marks import Area, Label, Mark, Path, Point

Place = tuple[int, int]
Stamps = Iterable[tuple[Place, int]]  # Casillas, cada una con su byte nuevo.


def sketch(rows: Sequence[str], legend: Sequence[Key]) -> Grid:
    """El mapa de un texto. Cada carácter es el símbolo de una `Key`."""
    codes = {ord(key.symbol): at for at, key in enumerate(legend) if key.symbol}
    return Grid(len(rows[0]), "".join(rows).translate(codes).encode(), legend)


def stamped(grid: Grid, over: Stamps) -> Grid:
    """Una copia, con esos bytes en esas casillas."""
    cells = bytearray(grid.cells)
    for (x, y), byte in over:
        cells[y * grid.width + x] = byte
    return grid._replace(cells=bytes(cells))


def crop(
    grid: Grid, focus: Place, width: int, height: int, over: Stamps = ()
) -> Grid:
    """Lo que rodea a `focus`. Estampar aquí ahorra copiar el mapa entero."""
    xs = window(grid.width, focus[0], width)
    ys = window(grid.height, focus[1], height)
    if len(xs) * len(ys) == len(grid.cells):
        return stamped(grid, over)
    why, left, top = grid.explain, xs.start, ys.start

    def moved(mark: Mark) -> Mark:
        if isinstance(mark, Path | Area):
            points = [(x - left, y - top) for x, y in mark.points]
            return mark._replace(points=points)
        if isinstance(mark, Point | Label):
            return mark._replace(x=mark.x - left, y=mark.y - top)
        mark = mark._replace(x1=mark.x1 - left, y1=mark.y1 - top)
        return mark._replace(x2=mark.x2 - left, y2=mark.y2 - top)

    def explain(x: int, y: int) -> Explanation:
        assert why
        text, cells, marks = why(xs[x], ys[y])
        seen = [cell for cell in cells if cell[0] in xs and cell[1] in ys]
        cells = [(x - left, y - top, role) for x, y, role in seen]
        return Explanation(text, cells, list(map(moved, marks)))

    cuts = [slice(y * grid.width + left, y * grid.width + xs.stop) for y in ys]
    where = f"Filas {top} a {ys[-1]}, columnas {left} a {xs[-1]}"
    part = grid._replace(
        width=len(xs),
        cells=b"".join(grid.cells[cut] for cut in cuts),
        title=grid.title or where,
        labels=[label for cut in cuts for label in grid.labels[cut]],
        columns=grid.columns[left : xs.stop],
        rows=grid.rows[top : ys.stop],
        marks=list(map(moved, grid.marks)),
        explain=explain if why else None,
    )
    near = ((x, y, byte) for (x, y), byte in over if x in xs and y in ys)
    return stamped(part, (((x - left, y - top), b) for x, y, b in near))
