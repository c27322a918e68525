"""Un armario de 16 por 16 cajas: adónde salta un texto, y qué guardan."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import permutations

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Span,
    Table,
    budget,
    framed,
    thin,
    titled,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, first_few, number, shorten
from pasoapaso.y2023.day15.solution import BOXES, Lenses, digest, survivors

MOST_FRAMES = 100
MOST_NAMED = 8
SIDE = 16
TRAIL = [Key("", "empty"), Key("De paso", "soft"), Key("Resumen", "active")]

Boxes = dict[int, Lenses]  # Solo las que tienen algo, por su número.


def part1(steps: list[str]) -> Frames:
    """Cada carácter da un salto, y el último dice cuánto vale el paso."""
    values = list(map(digest, steps))
    for line in tally(values, ("Paso", "Suma"), MOST_FRAMES):
        step = steps[line.at]
        yield line.frame(
            f"Paso {number(line.at + 1)}: «{shorten(step, 12)}» da "
            f"{values[line.at]}. Suma: {number(line.total)}.",
            _jumps(step),
            partial(_digests, steps, line.at + 1),
            {"Resumen": values[line.at]},
        )


def part2(steps: list[str]) -> Frames:
    """Las lentes entran y salen; al final se mide la potencia."""
    box_of, lenses, done = cache(digest), Lenses(), 0
    most = budget(MOST_FRAMES, len(set(steps)), 400_000)
    for at, step in thin(steps, most):
        label = step.rstrip("-=123456789")
        old = survivors(steps[done:at], lenses).get(label)
        boxes, done = _shelve(survivors([step], lenses), box_of), at + 1
        box, power = box_of(label), sum(map(_power, boxes.items()))
        caption = (
            f"Paso {number(done)}, «{shorten(step, 12)}»: "
            f"{_news(box, old, lenses.get(label))}."
        )
        if done == len(steps):
            caption += f" Potencia final: {number(power)}."
        yield Frame(
            caption,
            [_occupancy(boxes, box), _contents(boxes, box, label)],
            {"Paso": done, "Lentes": len(lenses), "Potencia": power},
            done,
            power if done == len(steps) else None,
            partial(_state, steps, done),
        )


def anagrams(steps: list[str]) -> Frames:
    """Las cajas de todas las ordenaciones de cada etiqueta corta."""
    for label in dict.fromkeys(step.rstrip("-=123456789") for step in steps):
        words = sorted({"".join(each) for each in permutations(label[:5])})
        boxes = _shelve(dict.fromkeys(words, 1), digest)

        def why(box: int, boxes: Boxes = boxes) -> str:
            return f"{first_few([*boxes.get(box, ['ninguna'])], MOST_NAMED)}."

        cells = bytes(box in boxes for box in range(BOXES))
        legend = [Key("", "empty"), Key("Aquí cae alguna", "strong")]
        yield Frame(
            f"Las {len(words)} ordenaciones de «{label}» caen en "
            f"{count(len(boxes), 'caja')}.",
            [_cabinet(cells, legend, why)],
        )


def _cabinet(
    cells: bytes,
    legend: Sequence[Key],
    story: Callable[[int], str],
    marks: Sequence[Mark] = (),
) -> Grid:
    """Las cajas en filas de 16: su número es el de la fila más la columna."""

    def why(x: int, y: int) -> Explanation:
        return Explanation(f"Caja {y * SIDE + x}: {story(y * SIDE + x)}")

    return Grid(
        SIDE,
        cells,
        legend,
        columns=[str(x) for x in range(SIDE)],
        rows=[str(y * SIDE) for y in range(SIDE)],
        marks=marks,
        explain=why,
    )


def _jumps(step: str) -> list[Grid | Table]:
    """Los últimos saltos de ese texto, en el armario y con sus cuentas."""
    first = max(0, len(step) - MOST_NAMED)
    values = [digest(step[:end]) for end in range(first, len(step) + 1)]
    cells, marks, rows = bytearray(BOXES), list[Mark](), list[list[Cell]]()
    for symbol, old, new in zip(step[first:], values, values[1:], strict=False):
        cells[old] = 1
        (y1, x1), (y2, x2) = divmod(old, SIDE), divmod(new, SIDE)
        marks += [Link(x1, y1, x2, y2, "c1", "", True, 0.05)] * (old != new)
        product = (old + ord(symbol)) * 17
        rows.append([symbol, f"{old} + {ord(symbol)}", str(product), str(new)])
    cells[values[-1]], rows[-1][-1] = 2, Span(str(values[-1]), "active")

    def why(box: int) -> str:
        if box not in values:
            return "este texto no pasa por aquí."
        read = step[: first + values.index(box)]
        return f"aquí deja «{shorten(read, 12)}»." if read else "la salida."

    table = Table(["", "Suma", "Por 17", "Resto"], rows)
    return [_cabinet(bytes(cells), TRAIL, why, marks), table]


def _shelve(lenses: Lenses, box_of: Callable[[str], int]) -> Boxes:
    boxes: Boxes = {}
    for label, focal in lenses.items():
        boxes.setdefault(box_of(label), {})[label] = focal
    return boxes


def _power(entry: tuple[int, Lenses]) -> int:
    box, lenses = entry
    return (box + 1) * sum(i * f for i, f in enumerate(lenses.values(), 1))


def _news(box: int, old: int | None, new: int | None) -> str:
    if new and old:
        return f"en la caja {box} sustituye a la de focal {old}, en su puesto"
    if new:
        return f"entra en la caja {box}, al final de la fila"
    return f"sale de la caja {box}" if old else f"no estaba en la caja {box}"


def _occupancy(boxes: Boxes, active: int) -> Grid:
    def why(box: int) -> str:
        if box not in boxes:
            return "vacía."
        names = [f"{shorten(k, 12)} ({f})" for k, f in boxes[box].items()]
        power = number(_power((box, boxes[box])))
        return f"{first_few(names, MOST_NAMED)}. Potencia: {power}."

    cells = bytes(min(4, len(boxes.get(box, ()))) for box in range(BOXES))
    legend = [
        Key("", "empty"),
        Key("Una lente", "soft", "1"),
        Key("Dos", "strong", "2"),
        Key("Tres", "c3", "3"),
        Key("Más", "c2", "+"),
    ]
    return _cabinet(cells, legend, why, [framed(active % SIDE, active // SIDE)])


def _contents(boxes: Boxes, active: int, label: str) -> Table:
    """La caja de este paso, y las más cercanas que tienen algo."""
    order, rows = sorted({*boxes, active}), list[list[Cell]]()
    for at in window(len(order), order.index(active), 6):
        lenses = boxes.get(box := order[at], {})
        names = list(lenses)
        focus = names.index(label) if label in lenses else 0
        near = window(len(names), focus, 2 + (sum(map(len, names)) < 10))
        cell: list[str | Span] = ["… "] * (near.start > 0)
        for name in names[near.start : near.stop]:
            text = f"{shorten(name, 6)}={lenses[name]}"
            cell += [Span(text, "active") if name == label else text, " "]
        cell += ["…"] * (near.stop < len(names))
        rows.append([str(box), cell or "vacía", number(_power((box, lenses)))])
    return Table(["Caja", "Lentes", "Potencia"], rows)


def _digests(steps: list[str], done: int) -> str:
    rows = (f"{step} {digest(step)}" for step in steps[:done])
    return titled("Cada paso y su resumen", rows)


def _state(steps: list[str], done: int) -> str:
    boxes = _shelve(survivors(steps[:done], {}), digest)
    rows = (
        f"{box}: " + " ".join(f"[{k} {f}]" for k, f in boxes[box].items())
        for box in sorted(boxes)
    )
    return titled("Las cajas que tienen lentes", rows)
