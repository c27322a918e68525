"""La cadena como una fila de peldaños, con los saltos que llegan a cada uno."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Point,
    Rect,
    Role,
    Span,
    Table,
    budget,
    thin,
    titled,
    window,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2020.day10 import naive, solution
from pasoapaso.y2020.day10.solution import (
    REACH,
    Chain,
    count_ways,
    gaps,
    line_up,
)

JUMPS: dict[int, Role] = {1: "c1", 2: "c2", 3: "c3"}
LEGEND = [Key(f"Salto de {size}", role) for size, role in JUMPS.items()]
ROW_CHARACTERS = 40
MOST_LINKS = 2_000_000  # Los que se recuentan entre todos los fotogramas.


def part1(adapters: list[int]) -> Frames:
    """Cada salto de la cadena ordenada va a su montón."""
    chain = line_up(adapters)
    most = max(gaps(chain).values())
    frames = budget(200, len(chain), MOST_LINKS)
    for _, at in thin(range(1, len(chain)), frames):
        tally = gaps(chain[: at + 1])
        low, high = chain[at - 1 : at + 1]
        caption = (
            f"De {number(low)} a {number(high)}, un salto de {high - low}."
        )
        answer = None
        if at == len(chain) - 1:
            answer = solution.part1(adapters)
            caption += (
                f" Es el del aparato, y con él salen {number(tally[1])} × "
                f"{number(tally[3])} = {number(answer)}."
            )
        yield Frame(
            caption,
            [_links(chain, at), _piles(tally, most)],
            stats={"Hasta": high} | {f"De {n}": tally[n] for n in JUMPS},
            step=at,
            state=partial(
                titled, "La cadena, desde el enchufe", chain[: at + 1]
            ),
            answer=answer,
        )


def part2(adapters: list[int]) -> Frames:
    """La barra de cada peldaño apila las de los que llegan a él."""
    chain = line_up(adapters)
    known: dict[int, int] = {}
    frames = budget(200, len(chain), MOST_LINKS)
    for at, ways in thin(count_ways(chain), frames):
        known |= ways
        step = chain[at]
        sources = [f"el {number(low)}" for low in ways if low != step]
        caption = "En el enchufe empieza una sola cadena, aún sin adaptadores."
        if sources:
            caption = (
                f"Al {number(step)} se llega desde "
                f"{listing(sources, 'o')}: "
                f"{count(ways[step], 'forma')}."
            )
        yield Frame(
            caption,
            [_stairs(chain, at, known), _addition(ways, step)],
            stats={"Peldaño": step, "Formas": ways[step]},
            step=at,
            answer=ways[step] if step == chain[-1] else None,
            state=partial(_ways_so_far, chain[: at + 1]),
        )


def routes(adapters: list[int], *, goal: int) -> Frames:
    """Las cadenas hasta `goal`, según su último salto: para muy pocas."""
    steps = [step for step in line_up(adapters) if step <= goal]
    found = sorted(naive.chains(set(steps), goal), key=lambda c: c[::-1])
    rows: list[list[Cell]] = []
    for chain in found:
        role = JUMPS[goal - chain[-2]]
        cells: list[Cell] = [
            Span(f" {step} ", role if step == chain[-2] else "soft")
            if step in chain
            else Span(" · ", "muted")
            for step in steps
        ]
        rows.append([*cells, f"desde el {chain[-2]}"])
    table = Table([""] * (len(steps) + 1), rows)
    yield Frame(f"Hay {count(len(found), 'cadena')} hasta el {goal}.", [table])


def _view(chain: Chain, at: int) -> range:
    """Los peldaños que caben en un teléfono, con el actual a la derecha."""
    size = ROW_CHARACTERS // (len(str(chain[-1])) + 2)
    return window(len(chain), at - size // 2 + 2, size)


def _row(chain: Chain, shown: range, at: int) -> list[Mark]:
    marks: list[Mark] = []
    for x, index in enumerate(shown):
        role: Role = "soft" if index < at else "muted"
        role = "active" if index == at else role
        marks.append(Point(x, 0, role, str(chain[index])))
    return marks


def _across(shown: range) -> Axis:
    return Axis(-0.4, len(shown) - 0.6, ticks=())


def _links(chain: Chain, at: int) -> Plot:
    shown = _view(chain, at)
    marks: list[Mark] = []
    for x, index in enumerate(shown):
        if x and index <= at:
            gap = chain[index] - chain[index - 1]
            marks.append(Link(x - 1, 0.3, x, 0.3, JUMPS[gap], bend=0.3))
            marks.append(Label(x - 0.5, 0.65, f"+{gap}", "above"))
    marks += _row(chain, shown, at)
    return Plot(_across(shown), Axis(-0.3, 1.4, ticks=()), marks, aspect=4.2)


def _piles(tally: dict[int, int], most: int) -> Plot:
    marks: list[Mark] = []
    for size, role in JUMPS.items():
        marks.append(Rect(0, size - 0.35, tally[size], size + 0.35, role))
        marks.append(Label(tally[size], size, number(tally[size]), "right"))
    ticks = [(size, f"De {size}") for size in JUMPS]
    down = Axis(REACH + 0.5, 0.5, ticks=ticks)
    return Plot(Axis(0, most * 1.15, ticks=()), down, marks, aspect=3.6)


def _stairs(chain: Chain, at: int, known: dict[int, int]) -> Plot:
    """Las barras, a escala de la actual, que es siempre la más alta."""
    shown, step = _view(chain, at), chain[at]
    here, top = at - shown.start, known[step]
    marks: list[Mark] = []
    pieces: list[Mark] = []
    base = floor = 0.14
    for x, index in enumerate(shown):
        if index > at or chain[index] not in known:
            continue
        ways = known[chain[index]]
        height = ways / top
        role = JUMPS.get(step - chain[index])
        marks.append(
            Rect(x - 0.3, base, x + 0.3, base + height, role or "soft")
        )
        if top < 10_000:
            marks.append(Label(x, base + height, str(ways), "above"))
        if role:
            marks.append(
                Link(
                    x,
                    0,
                    here,
                    0,
                    role,
                    arrow=True,
                    bend=-0.2 - 0.25 / (here - x),
                )
            )
            piece = Rect(here - 0.3, floor, here + 0.3, floor + height, role)
            pieces.append(piece)
            floor += height
    marks += pieces + _row(chain, shown, at)
    up = Axis(-0.35, 1.25, ticks=())
    return Plot(_across(shown), up, marks, LEGEND, aspect=1.7)


def _addition(ways: dict[int, int], step: int) -> Table:
    rows: list[list[Cell]] = [
        [Span(f"Desde {number(low)}", JUMPS[step - low]), number(amount)]
        for low, amount in ways.items()
        if low != step
    ]
    rows += [["\N{NO-BREAK SPACE}", ""]] * (REACH - len(rows))
    rows.append([Span(f"Hasta {number(step)}", "active"), number(ways[step])])
    return Table(["Peldaño", "Formas"], rows)


def _ways_so_far(chain: Chain) -> str:
    counts = zip(chain, count_ways(chain), strict=True)
    lines = (f"{step}: {ways[step]}" for step, ways in counts)
    return titled("Formas de llegar a cada peldaño", lines)
