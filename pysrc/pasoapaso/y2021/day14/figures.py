"""Las escenas que solo salen en el artículo, sobre recetas pequeñas."""

from collections import Counter

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    Span,
    Table,
    framed,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2021.day14 import naive
from pasoapaso.y2021.day14.explain import place, why_letter
from pasoapaso.y2021.day14.panels import (
    LETTERS,
    alphabet_of,
    matrix,
    newborn,
    written,
)
from pasoapaso.y2021.day14.program import Census, census, children, step
from pasoapaso.y2021.day14.solution import Recipe, connect

BYTE_TICKS = [(1e3, "1 kB"), (1e6, "1 MB"), (1e9, "1 GB"), (1e12, "1 TB")]
LANDMARKS = [(2e6, "Una novela larga"), (16e9, "La memoria de un portátil")]


def growth(recipe: Recipe, *, steps: int = 2) -> Frames:
    """Un renglón por paso, con cada letra siempre en la misma columna."""
    polymers = [naive.grow(recipe, done) for done in range(steps + 1)]
    births = [[False] * len(recipe.template)]
    births += [newborn(polymer, recipe.rules) for polymer in polymers[:-1]]
    width = len(polymers[-1])
    columns = [list(range(width))]
    for born in reversed(births[1:]):
        kept = zip(columns[0], born, strict=True)
        columns.insert(0, [x for x, new in kept if not new])

    def why(x: int, y: int) -> Explanation:
        if x not in columns[y]:
            return Explanation("Un hueco: aquí nacerá una letra más adelante.")
        at = columns[y].index(x)
        parents: list[tuple[int, int, Role]] = [
            (columns[y][other], y - 1, "ink")
            for other in (at - 1, at + 1)
            if births[y][at]
        ]
        text = why_letter(polymers[y], births[y], recipe.rules, at)
        return Explanation(text, parents)

    cells = bytearray(width * len(polymers))
    labels = [""] * len(cells)
    for y, polymer in enumerate(polymers):
        for x, letter, new in zip(columns[y], polymer, births[y], strict=True):
            cells[y * width + x], labels[y * width + x] = 1 + new, letter
    grid = Grid(
        width,
        bytes(cells),
        LETTERS,
        labels=labels,
        rows=[f"Paso {done}" for done in range(steps + 1)],
        explain=why,
    )
    lengths = listing(len(polymer) for polymer in polymers)
    yield Frame(f"Un renglón por paso: {lengths} letras.", [grid])


def size(recipe: Recipe, *, steps: int = 40) -> Frames:
    """Lo que ocuparía el polímero, a un byte por letra."""
    sizes = [(n, naive.length(recipe.template, n)) for n in range(steps + 1)]
    marks: list[Mark] = []
    for height, name in LANDMARKS:
        marks.append(Link(0, height, steps, height, "muted"))
        marks.append(Label(0, height * 3, name, "right"))
    marks.append(Path(sizes, "strong"))
    for part, (x, y) in enumerate([sizes[10], sizes[-1]], start=1):
        marks += [
            Point(x, y, "active"),
            Label(x, 2 * y, f"Parte {part}", "left"),
        ]
    yield Frame(
        f"Tras {steps} pasos, {count(sizes[-1][1], 'letra')}.",
        [
            Plot(
                Axis(0, steps, "Paso"),
                Axis(10, 1e14, "", BYTE_TICKS, log=True),
                marks,
                aspect=1.5,
            )
        ],
    )


def inventory(recipe: Recipe, *, steps: int = 4) -> Frames:
    """El polímero escrito, al lado del censo de sus parejas."""
    polymers = [naive.grow(recipe, done) for done in range(steps + 1)]
    alphabet = alphabet_of(recipe)
    for done, polymer in enumerate(polymers):
        pairs = census(polymer)
        yield Frame(
            f"Paso {done}: {count(pairs.total(), 'pareja')}, "
            f"{len(pairs)} distintas.",
            [
                written(polymers, done, recipe.rules, width=10),
                matrix(alphabet, recipe.rules, pairs),
            ],
        )


def transfer(recipe: Recipe, *, done: int = 2) -> Frames:
    """Un solo paso, a cámara lenta: cada casilla se vuelca en sus hijas."""
    alphabet, rules = alphabet_of(recipe), recipe.rules
    before = census(naive.grow(recipe, done))
    moved: Census = Counter()

    def outlined(pairs: Census, title: str, chosen: list[str]) -> Grid:
        marks = [framed(*place(alphabet, p), role="active") for p in chosen]
        grid = matrix(alphabet, rules, pairs, title)
        # Sin escala de color: aquí importan las cifras y los dos recuadros.
        return grid._replace(
            cells=bytes(map(bool, grid.cells)),
            legend=[Key("", "empty"), Key("", "soft")],
            ramp=None,
            marks=marks,
            explain=None,
        )

    for pair, amount in sorted(before.items()):
        moved[pair] = amount
        fed = children(pair, rules)
        yield Frame(
            f"{pair} aparece {count(amount, 'vez', 'veces')}: sumamos "
            f"{amount} a {' y a '.join(fed)}.",
            [
                outlined(before, f"Paso {done}: leemos", [pair]),
                outlined(step(moved, rules), f"Paso {done + 1}: sumamos", fed),
            ],
        )


def overlap(recipe: Recipe, *, first: int = 0) -> Frames:
    """Las parejas, escalonadas bajo el polímero del que salen."""
    polymer = naive.grow(recipe, 1)
    width, last = len(polymer), len(polymer) - 1
    cells, labels = bytearray(width * (width + 1)), [""] * width * (width + 1)
    for x, letter in enumerate(polymer):
        cells[x], labels[x] = 1, letter
        if x < last:  # Abre la pareja del renglón siguiente…
            at = (x + 1) * width + x
            cells[at], labels[at] = 2, letter
        if x > 0:  # …y cierra la del suyo.
            at = x * width + x
            cells[at], labels[at] = 3 if first else 2, letter
        labels[width * width + x] = str((x < last) + (x > 0 and not first))
    legend = [
        Key("", "empty"),
        Key("El polímero", "soft"),
        Key("La contamos", "strong"),
        Key("No la contamos" if first else "", "muted"),
    ]
    names = ["", *(polymer[x : x + 2] for x in range(last)), "Veces"]
    yield Frame(
        "Solo las primeras letras: todas salen una vez, menos la última."
        if first
        else "Las dos letras: todas salen dos veces, menos los extremos.",
        [Grid(width, bytes(cells), legend, labels=labels, rows=names)],
    )


def numbering(recipe: Recipe) -> Frames:
    """Las parejas reciben su número según se van descubriendo."""
    pairs, start, _, _ = connect(recipe)
    known = len(start)
    links = [list(map(pairs.index, children(p, recipe.rules))) for p in pairs]
    for at, pair in enumerate(pairs):
        fed = links[at]
        fresh = sorted({child for child in fed if child >= known})
        known += len(fresh)
        rows: list[list[Cell]] = [["·", "", ""] for _ in pairs]
        for row in range(known):
            name = Span(pairs[row], "good") if row in fresh else pairs[row]
            targets = ", ".join(map(number, links[row])) if row <= at else ""
            cell = Span(targets, "active") if row == at else targets
            rows[row] = [str(row), name, cell]
        newcomers = listing(pairs[child] for child in fresh)
        news = f"Damos número a {newcomers}." if fresh else "Ninguna es nueva."
        yield Frame(
            f"{pair} alimenta a {listing(pairs[child] for child in fed)}. "
            f"{news}",
            [Table(["Número", "Pareja", "Hijas"], rows)],
        )
