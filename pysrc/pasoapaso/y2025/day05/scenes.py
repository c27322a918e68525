"""Los intervalos en orden: de cerca unos pocos y, si hay más, toda la recta."""

from bisect import bisect_right
from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Frame,
    Frames,
    Key,
    Label,
    Path,
    Plot,
    Rect,
    Role,
    spread,
    titled,
    window,
)
from pasoapaso.scenes.intervals import Bar, Pin, number_line
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2025.day05.solution import (
    Interval,
    Pantry,
    borders,
    freshness,
    merge,
    sweep,
)

MOST_LANES = 8
MOST_MARKS = 300  # Bloques o ingredientes, en la vista de toda la recta.
MOST_LABELLED = 999  # Hasta aquí, cada carril lleva escrito su intervalo.
CHECKING = [Key("Intervalo", "soft"), Key("Lo contiene", "strong")]
CHECKING += [Key("Fresco", "good"), Key("Caducado", "bad")]
MERGING = [Key("Ya visto", "soft"), Key("Nuevo", "active")]
MERGING += [Key("En espera", "plain"), Key("Bloque", "strong")]


def part1(pantry: Pantry) -> Frames:
    """Cada ingrediente cae sobre la recta, y toca algún intervalo o ninguno."""
    ordered, items = sorted(pantry.intervals), pantry.items
    blocks = merge(ordered)
    fresh = freshness(items, blocks)
    whole = min(blocks[0][0], *items), max(blocks[-1][1], *items)
    lows, dots = [low for low, _ in ordered], spread(items, MOST_MARKS)
    for line in tally(fresh, ("Ingrediente", "Frescos")):
        item = items[line.at]
        before = bisect_right(lows, item)
        hosts = [at for at in range(before) if item <= ordered[at][1]]
        near = window(len(ordered), hosts[-1] if hosts else before, MOST_LANES)
        bars = [
            Bar(*ordered[at], y, "strong" if at in hosts else "soft")
            for y, at in enumerate(near)
        ]
        pins = [Pin(item, "good" if hosts else "bad", arrow=True)]
        is_all = len(near) == len(ordered)
        span = whole if is_all else _hull(bars, item)
        panels = [number_line(span, _names(bars), bars, CHECKING, pins=pins)]
        if not is_all:
            seen = [(x, 2 - fresh[at]) for at, x in dots if at <= line.at]
            is_sample = len(dots) < len(items)
            panels.append(_overview(whole, blocks, span, seen, is_sample))
        verdict = "no cae en ningún intervalo: caducado"
        if hosts:
            verdict = f"cae en {count(len(hosts), 'intervalo')}: fresco"
        yield line.frame(
            f"El {number(item)} {verdict}. Llevamos {number(line.total)}.",
            panels,
            partial(_fresh_ones, items, fresh, line.at + 1),
            {"Número": item},
        )


def part2(pantry: Pantry) -> Frames:
    """De izquierda a derecha, cada intervalo abre un bloque o se une a él."""
    ordered = sorted(pantry.intervals)
    opened = list(sweep(ordered))
    reached = [-2, *(end for _, end in opened)]  # Antes de cada intervalo.
    gains = [
        reached[at + 1] - max(reached[at], low - 1)
        for at, (low, _) in enumerate(ordered)
    ]
    for line in tally(gains, ("Intervalo", "Cubiertos")):
        now, gain = line.at, gains[line.at]
        (low, high), blocks = (
            ordered[now],
            list(dict(opened[: now + 1]).items()),
        )
        near = window(len(ordered), now, MOST_LANES)
        bars = [
            Bar(*ordered[at], y, "plain" if at > now else "soft")
            for y, at in enumerate(near)
        ]
        span, lanes, y = _hull(bars), [*_names(bars), "Unión"], near.index(now)
        if gain:
            bars.append(Bar(high - gain + 1, high, y, "active"))
        bars += [
            Bar(*block, len(near), "strong") for block in blocks[-MOST_LANES:]
        ]
        cursor = Label(low - 0.5, y, "▸", "left")
        panels = [number_line(span, lanes, bars, MERGING, over=[cursor])]
        if len(near) < len(ordered):
            panels.append(_overview((ordered[0][0], reached[-1]), blocks, span))
        if low > reached[now] + 1:
            news = f"abre un bloque de {count(gain, 'número')}"
        elif gain:
            news = f"alarga el bloque en {count(gain, 'número')}"
        else:
            news = "cabe entero en el bloque, y no añade nada"
        name = lanes[y] or "intervalo"
        yield line.frame(
            f"El {name} {news}. Cubiertos: {number(line.total)}.",
            panels,
            partial(_blocks, opened, now + 1),
            {"Añade": gain, "Bloques": len(blocks)},
        )


def fences(pantry: Pantry) -> Frames:
    """Los bordes que cada ingrediente deja a su izquierda; para pocos."""
    blocks = merge(pantry.intervals)
    edges = borders(blocks)
    bars = [Bar(*block, 1, "strong") for block in blocks]
    span = _hull(bars, *pantry.items)
    for item in pantry.items:
        crossed = bisect_right(edges, item)
        role: Role = "good" if crossed % 2 else "bad"
        pins = [Pin(item, role, arrow=True)]
        posts = [Label(x - 0.5, 0, str(x)) for x in edges]
        rails = [
            Path(
                [(x - 0.5, 0.35), (x - 0.5, 1.4)],
                "active" if x <= item else "muted",
            )
            for x in edges
        ]
        legend = [Key("Bloque", "strong"), Key("Borde cruzado", "active")]
        verdict = "impar, está dentro" if crossed % 2 else "par, está fuera"
        yield Frame(
            f"Hasta el {item} cruzamos {count(crossed, 'borde')}: {verdict}.",
            [
                number_line(
                    span,
                    ["", ""],
                    bars,
                    legend,
                    pins=pins,
                    over=[*rails, *posts],
                    aspect=3.5,
                )
            ],
        )


def _hull(bars: list[Bar], *values: int) -> Interval:
    ends = [*values, *(end for bar in bars for end in bar[:2])]
    return min(ends), max(ends)


def _names(bars: list[Bar]) -> list[str]:
    are_short = _hull(bars)[1] <= MOST_LABELLED
    return [f"{bar.low}-{bar.high}" * are_short for bar in bars]


def _overview(
    whole: Interval,
    blocks: list[Interval],
    zoom: Interval,
    dots: list[tuple[int, int]] | None = None,
    is_sample: bool = False,
) -> Plot:
    """Los bloques y, debajo, los ingredientes; un marco señala lo ampliado."""
    lanes = ["Unión", "Frescos", "Caducados"] if dots else ["Unión"]
    bars = [Bar(*block, 0, "strong") for _, block in spread(blocks, MOST_MARKS)]
    roles: list[Role] = ["good", "bad"]
    marks = [
        Path([dot for dot in dots or () if dot[1] == y], role, dotted=True)
        for y, role in enumerate(roles, 1)
    ]
    frame = Rect(zoom[0], -0.5, zoom[1], 0.5, "ink", outline=True)
    title = "Toda la recta"
    if is_sample or len(bars) < len(blocks):
        title += " (una muestra)"
    return number_line(
        whole,
        lanes,
        bars,
        over=[*marks, frame],
        title=title,
        aspect=3.5 if dots else 6,
        thinnest=1 / 1000,
    )


def _fresh_ones(items: list[int], fresh: list[int], seen: int) -> str:
    found = (items[at] for at in range(seen) if fresh[at])
    return titled("Ingredientes frescos, hasta aquí", found)


def _blocks(opened: list[Interval], seen: int) -> str:
    blocks = dict(islice(opened, seen)).items()
    return titled("Bloques, hasta aquí", (f"{a}-{b}" for a, b in blocks))
