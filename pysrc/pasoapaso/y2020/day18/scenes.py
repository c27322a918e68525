"""El árbol de cada expresión, reducido nodo a nodo, y la pila que lo decide."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Key,
    Plot,
    Span,
    Table,
    height,
    highlights,
    spread,
    titled,
    tree,
    window,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day18.program import (
    LEVEL,
    OPERATIONS,
    SUMS_FIRST,
    Expression,
    Precedence,
    postfix,
)
from pasoapaso.y2020.day18.solution import results
from pasoapaso.y2020.day18.syntax import (
    SIGN_ROLES,
    SIGNS,
    Placed,
    Term,
    drawing,
    placed,
    terms,
)

LEGEND = [
    Key("Suma", SIGN_ROLES["+"]),
    Key("Producto", SIGN_ROLES["*"]),
    Key("Recién calculado", "active"),
]
LINES_DRAWN = 4
MOST_STEPS = 40  # Por línea.
ROW = 32  # Las letras de un renglón.


def part1(homework: list[Expression]) -> Frames:
    """Con los operadores empatados, el árbol crece hacia la izquierda."""
    return _marking(homework, LEVEL)


def part2(homework: list[Expression]) -> Frames:
    """Las sumas se hunden en el árbol, y los productos suben."""
    return _marking(homework, SUMS_FIRST)


def versus(homework: list[Expression]) -> Frames:
    """Los dos árboles de la primera línea, reducidos a la par."""
    both = [terms(homework[0], strength) for strength in (LEVEL, SUMS_FIRST)]
    levels = max(_levels(found) for found in both)
    titles = "Parte 1: empatan", "Parte 2: primero las sumas"
    for steps in zip(*map(_steps, both), strict=True):
        pairs = list(zip(both, steps, strict=True))
        sums = [_arithmetic(found, at) for found, at in pairs if at >= 0]
        yield Frame(
            f"Parte 1: {sums[0]}. Parte 2: {sums[1]}."
            if sums
            else "Las mismas hojas en el mismo orden, unidas de otra manera.",
            [
                _plot(*pair, levels)._replace(title=title, legend=())
                for pair, title in zip(pairs, titles, strict=True)
            ],
        )


def reduction(homework: list[Expression]) -> Frames:
    """El árbol de la primera línea en la parte 1, a solas."""
    found = terms(homework[0], LEVEL)
    levels = _levels(found)
    for at in _steps(found):
        yield Frame(f"Línea 1: {_news(found, at)}", [_plot(found, at, levels)])


def yard(homework: list[Expression], *, part: int = 1) -> Frames:
    """La primera línea, pieza a pieza, con la pila de los que esperan."""
    tokens = homework[0]
    waiting: list[Placed] = []
    output: list[str] = []
    released: list[str] = []  # Lo que ha salido con la última pieza.
    frames: list[Frame] = []

    def snapshot(at: int) -> None:
        old, new = " ".join(output), " ".join(released)
        out: list[str | Span] = [old + " " * bool(old and new)]
        rows: list[list[Cell]] = [
            ["Leído", _marked(tokens, range(at + 1), range(at, at + 1))],
            ["Esperan", " ".join(waiting) or "—"],
            ["Salida", [*out, Span(new, "good")] if new else old or "—"],
        ]
        caption = _movement(tokens[at : at + 1], released)
        frames.append(Frame(caption, [Table(["", ""], rows)]))
        output.extend(released)
        released.clear()

    def reading() -> Iterator[Placed]:
        # `postfix` pide otra pieza justo cuando ha acabado con la anterior.
        for piece in placed(tokens):
            yield piece
            if piece == ")":
                waiting.pop()
            elif not piece.isdigit():
                waiting.append(piece)
            snapshot(piece.at)

    for token in postfix(reading(), LEVEL if part == 1 else SUMS_FIRST):
        released.append(token)
        if token in OPERATIONS:
            waiting.pop()
    snapshot(len(tokens))
    yield from frames


def _movement(read: Expression, released: Sequence[str]) -> str:
    signs = " y ".join(f"«{sign}»" for sign in released)
    if not read:
        return f"Se acabó la línea, y la pila se vacía: {signs or 'nada'}."
    if read[0].isdigit():
        return f"El {read[0]} es un número: pasa directo a la salida."
    if read[0] == "(":
        return "El «(» entra en la pila y tapa a los que ya esperaban."
    if read[0] == ")":
        return f"El «)» saca lo que había sobre su pareja: {signs or 'nada'}."
    if released:
        return f"«{read[0]}» hace salir a {signs}, y se queda esperando."
    return f"«{read[0]}» no hace salir a nadie, y se queda esperando."


def _marking(homework: list[Expression], strength: Precedence) -> Frames:
    values = results(homework, strength)
    sums = [0, *accumulate(values)]
    drawn = [terms(tokens, strength) for tokens in homework[:LINES_DRAWN]]
    levels = max(_levels(found) for found in drawn)
    for line, found in enumerate(drawn):
        steps = _steps(found)
        skips = len(steps) <= len(found) // 2
        note = " La línea es larga: nos saltamos pasos." if skips else ""
        for at in steps:
            span = found[at].span if at >= 0 else range(0)
            panels = _plot(found, at, levels), _text(homework[line], span)
            done = line + (at == steps[-1])
            yield Frame(
                f"Línea {line + 1}: {_news(found, at)}{note}",
                panels,
                stats={"Líneas hechas": done, "Suma": sums[done]},
                step=done,
                state=partial(_values, values, done),
            )
    total, rest = sums[-1], len(values) - len(drawn)
    rows = [[str(at + 1), number(values[at])] for at in range(len(drawn))]
    if rest:
        rows.append([f"{number(rest)} más", number(sum(values[-rest:]))])
    ending = Frame(
        ("Las demás se calculan igual. " if rest else "")
        + f"En total, con {count(len(values), 'línea')}: {number(total)}.",
        [panels[0], Table(["Línea", "Valor"], rows)],
        answer=total,
    )
    for done in highlights([len(values)], [*range(len(drawn), len(sums))]):
        yield ending._replace(
            stats={"Líneas hechas": done, "Suma": sums[done]},
            step=done,
            state=partial(_values, values, done),
        )


def _values(values: list[int], done: int) -> str:
    return titled("El valor de cada línea hecha", values[:done])


def _steps(found: list[Term]) -> list[int]:
    """El árbol intacto, que es el paso −1, y luego cada operación."""
    operations = [at for at, term in enumerate(found) if term.operands]
    return [at for _, at in spread([-1, *operations], MOST_STEPS)]


def _levels(found: list[Term]) -> int:
    root, _ = drawing(found, -1)
    return height(root)


def _plot(found: list[Term], at: int, levels: int) -> Plot:
    root, focus = drawing(found, at)
    return tree(root, focus, levels=levels, legend=LEGEND)


def _news(found: list[Term], at: int) -> str:
    if at < 0:
        return "cada operador espera los valores de sus dos ramas."
    ending = " Es la raíz: el valor de la línea." * (at == len(found) - 1)
    return f"{_arithmetic(found, at)}.{ending}"


def _arithmetic(found: list[Term], at: int) -> str:
    term = found[at]
    left, right = (number(found[operand].value) for operand in term.operands)
    return f"{left} {SIGNS[term.token]} {right} = {number(term.value)}"


def _text(tokens: Expression, span: range) -> Table:
    """La línea en renglones, con lo que se está calculando resaltado."""
    span = _balanced(tokens, span)
    shown = window(len(tokens), span.stop, 4 * ROW)
    rows = [
        [_marked(tokens, shown[start : start + ROW], span)]
        for start in range(0, len(shown), ROW)
    ]
    title = "La línea" if len(shown) == len(tokens) else "Parte de la línea"
    return Table([""], rows, title=title)


def _balanced(tokens: Expression, span: range) -> range:
    """El tramo, con los paréntesis que le faltan a cada lado."""
    depth = lowest = 0
    for at in span:
        depth += (tokens[at] == "(") - (tokens[at] == ")")
        lowest = min(lowest, depth)
    return range(span.start + lowest, span.stop + depth - lowest)


def _marked(tokens: Expression, shown: range, span: range) -> list[str | Span]:
    shown = range(shown.start, min(shown.stop, len(tokens)))
    before = "".join(tokens[at] for at in shown if at < span.start)
    inside = "".join(tokens[at] for at in shown if at in span)
    after = "".join(tokens[at] for at in shown if at >= span.stop)
    return (
        [before, Span(inside, "active"), after] if inside else [before, after]
    )
