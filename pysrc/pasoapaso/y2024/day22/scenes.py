"""Los secretos, bit a bit, y los precios en torno a la mejor señal."""

from collections.abc import Sequence
from functools import partial

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Ramp,
    Role,
    bars,
    thin,
    titled,
    unlisted,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import count, number, signed
from pasoapaso.y2024.day22 import bounds, linear
from pasoapaso.y2024.day22.program import MASK, secrets
from pasoapaso.y2024.day22.solution import best_signal

BINARY = [Key("", "empty", "0"), Key("Bit encendido", "strong", "1")]
SALES = [Key("", "empty"), Key("Nunca da la señal", "muted")]
PRICES = [Key("Precio", "soft"), Key("Señal", "active"), Key("Venta", "good")]
MOST_STEPS = 8
MOST_PRICES = 12
MOST_LABELLED = 50
MOST_SIGNALS = 45


def part1(seeds: list[int], *, steps: int = 2000) -> Frames:
    """Los primeros secretos de cada comprador, y el último."""
    finals = list(linear.apply(linear.leap(steps), seeds))
    first = range(min(steps, MOST_STEPS))
    names = ["Semilla", *map(str, first[1:]), number(steps)]
    for line in tally(finals, ("Comprador", "Suma"), most=100):
        seed, final = seeds[line.at], finals[line.at]
        grid = _bits([*secrets(seed, first[-1]), final], names)
        yield line.frame(
            f"De {seed} a {final}, en {count(steps, 'paso')}. "
            f"Total: {number(line.total)}.",
            [grid._replace(title="Un secreto por fila, en binario")],
            partial(_log, "su último secreto", seeds, finals, line.step),
        )


def part2(seeds: list[int], *, changes: int = 2000) -> Frames:
    """Con la mejor señal ya elegida, qué saca de cada comprador."""
    _, signal = best_signal(seeds, changes)
    length, prices, moves = linear.market(seeds, changes)
    wanted = bytes(move + 9 for move in signal)
    starts = range(0, len(prices), length)
    found = [moves.find(wanted, at, at + length) for at in starts]
    paid = [prices[at + 3] if at >= 0 else None for at in found]
    sales = thin((at for at, price in enumerate(paid) if price), 120)
    name = ", ".join(map(signed, signal))
    gains = [price or 0 for price in paid]
    for line in tally(gains, ("Comprador", "Bananas"), 20, sales):
        start = starts[line.at]
        end = None if paid[line.at] is None else found[line.at] + 3 - start
        yield line.frame(
            f"Señal {name}. {_deal(paid, line.at)} "
            f"Total: {number(line.total)}.",
            [
                _quotes(prices[start : start + length], end),
                _till(paid, line.at),
            ],
            partial(_log, f"lo que paga con {name}", seeds, gains, line.step),
        )


def stir(seeds: list[int]) -> Frames:
    """Las tres mezclas de un paso, sobre la primera semilla."""
    secret = seeds[0]
    for done, shift in enumerate([6, -5, 11], 1):
        copy = secret << shift & MASK if shift > 0 else secret >> -shift
        side = "izquierda" if shift > 0 else "derecha"
        yield Frame(
            f"Mezcla {done} de 3: {abs(shift)} bits a la {side}. "
            f"De {secret} sale {secret ^ copy}.",
            [_bits([secret, copy, secret ^ copy], ["Antes", "Copia", "XOR"])],
        )
        secret ^= copy


def overlay(seeds: list[int]) -> Frames:
    """Las historias de dos semillas, y la de su XOR."""
    a, b = seeds[:2]
    grids = [
        _bits(secrets(seed, 5))._replace(
            title=f"Semilla {seed}", legend=unlisted(BINARY), labels=[""] * 144
        )
        for seed in (a, b, a ^ b)
    ]
    yield Frame("Un secreto por fila, con la semilla arriba.", grids)


def podium(seeds: list[int]) -> Frames:
    """Las señales de mayor cota, y lo que dan de verdad."""
    market = linear.market(seeds, 2000)
    ceilings = bounds.ceilings(market.prices)
    order = sorted(range(len(ceilings)), key=lambda signal: -ceilings[signal])
    tops = [ceilings[signal] for signal in order[:MOST_SIGNALS]]
    record, _ = bounds.best(market, ceilings)
    exact = [
        bounds.revenue(market, signal, ceilings[signal])
        for signal in order[:MOST_SIGNALS]
        if ceilings[signal] > record
    ]
    roles: list[Role] = ["good" if x == record else "strong" for x in exact]
    marks = [
        *bars(tops, ["soft"] * len(tops)),
        *bars(exact, roles),
        Link(-0.5, record, len(tops) - 0.5, record, "ink"),
        Label(len(tops) - 5, record, "Récord", "above"),
    ]
    legend = Key("Cota", "soft"), Key("Exacto", "strong"), Key("Mejor", "good")
    across = Axis(-0.5, len(tops) - 0.5, "Señales, de mayor a menor cota", ())
    rivals = sum(bound > record for bound in ceilings)
    yield Frame(
        f"Solo {rivals} señales tienen una cota mayor que {number(record)}.",
        [Plot(across, Axis(0, tops[0], "Bananas"), marks, legend)],
    )


def _bits(values: list[int], names: Sequence[str] = ()) -> Grid:
    def why(x: int, y: int) -> Explanation:
        place = 23 - x
        state = "encendido" if values[y] >> place & 1 else "apagado"
        return Explanation(
            f"Esta fila es el {values[y]}. Su bit {place}, el que vale "
            f"{number(1 << place)}, está {state}."
        )

    cells = bytes(int(bit) for value in values for bit in f"{value:024b}")
    return Grid(24, cells, BINARY, rows=names, explain=why)


def _quotes(prices: bytes, end: int | None) -> Plot:
    """Unos pocos precios, cada uno con el cambio que lo trajo."""
    near = window(len(prices), (end or 0) - 1, MOST_PRICES)
    lit: dict[int, Role] = {}
    if end:
        lit = dict.fromkeys(range(end - 3, end), "active")
        lit[end] = "good"
    marks: list[Mark] = bars(
        [prices[at] or 0.1 for at in near],
        [lit.get(at, "soft") for at in near],
        [signed(prices[at] - prices[at - 1]) if at else "" for at in near],
    )
    ticks = [(x, str(at)) for x, at in enumerate(near) if x % 3 == 0]
    across = Axis(-0.6, len(near) - 0.4, "Paso", ticks)
    up = Axis(0, 10, "Precio", [(price, str(price)) for price in (0, 3, 6, 9)])
    return Plot(across, up, marks, PRICES)


def _till(paid: list[int | None], now: int) -> Grid:
    """Una casilla por comprador, con lo que ha pagado."""
    is_few = len(paid) <= MOST_LABELLED
    view = tape(len(paid), min(len(paid), 10) if is_few else 64, now, 45)
    seen = paid[view.shown.start : min(now + 1, view.shown.stop)]

    def why(at: int) -> Story:
        return _deal(paid, at) if at < len(paid) else "Aquí no hay nadie.", []

    cells = [1 if price is None else 2 + price for price in seen]
    labels = ["–" if price is None else str(price) for price in seen] * is_few
    grid = view.grid(cells, SALES, why, "Una casilla por comprador", labels)
    return grid._replace(ramp=Ramp("Paga", "0", "9", top=11))


def _deal(paid: list[int | None], at: int) -> str:
    news = "nunca la da" if paid[at] is None else f"paga {paid[at]}"
    return f"El comprador {at + 1} {news}."


def _log(what: str, seeds: list[int], values: list[int], done: int) -> str:
    lines = (f"{seeds[at]} {values[at]}" for at in range(done))
    return titled(f"Cada semilla, y {what}", lines)
