"""Contar cada señal todas las veces que sale es barato, y nunca se queda corto.

Solo las pocas señales cuya cota supera al récord se cuentan con cuidado.
"""

from collections.abc import Iterator, MutableSequence
from itertools import cycle

from pasoapaso import progress
from pasoapaso.y2024.day22.linear import Market

CHUNK = 20_000  # Es par: las rachas empiezan en un precio de cada dos.
# Cada pareja de precios, más cien veces la anterior y diez mil la de antes.
THREE_PAIRS = 1 + (100 << 32) + (10_000 << 64)


def runs(prices: bytes) -> memoryview:
    """Cada seis precios seguidos, como un número; avanza de dos en dos."""
    pairs = 10 * int.from_bytes(prices[::2]) + int.from_bytes(prices[1::2])
    lanes = bytearray(2 * len(prices))
    lanes[::4] = pairs.to_bytes(len(prices) // 2)
    product = int.from_bytes(lanes, "little") * THREE_PAIRS
    data = product.to_bytes(len(lanes) + 8, "little")
    return memoryview(data).cast("I")[2:-2]


def _tallied(prices: bytes, sixes: MutableSequence[int]) -> list[int]:
    for at in progress.track(range(0, len(prices), CHUNK)):
        for run in runs(prices[at : at + CHUNK + 4]):
            sixes[run] += 1
    # Una racha de seis son dos de cinco: sin su último precio y sin el primero.
    heads = (sixes[digit::10] for digit in range(10))
    tails = (sixes[at : at + 10**5] for at in range(0, 10**6, 10**5))
    return list(map(sum, zip(*heads, *tails, strict=True)))


def census(prices: bytes) -> list[int]:
    """Cuántas veces sale cada racha de cinco precios, de 00000 a 99999."""
    prices += bytes(len(prices) % 2)  # Una racha que acaba en 0 no vale nada.
    try:
        return _tallied(prices, bytearray(10**6))  # Cabe mejor en la caché.
    except ValueError:  # Alguna cuenta ha pasado de 255.
        return _tallied(prices, [0] * 10**6)


def ceilings(prices: bytes) -> list[int]:
    """Por cada señal, numerada en base 19, lo más que puede dar."""
    # Cada precio suma en el cambio que lo trae y resta en el siguiente.
    signals = [19**4 // 2]
    for weight in -(19**3), 19**3 - 19**2, 19**2 - 19, 19 - 1, 1:
        shifts = range(0, 10 * weight, weight)
        signals = [signal + shift for signal in signals for shift in shifts]
    bounds = [0] * 19**4
    for signal, times, price in zip(signals, census(prices), cycle(range(10))):
        bounds[signal] += times * price
    return bounds


def spelled(signal: int) -> bytes:
    """Los cuatro cambios de la señal, como están en `Market.moves`."""
    return bytes(signal // 19**place % 19 for place in (3, 2, 1, 0))


def sightings(market: Market, signal: int) -> Iterator[tuple[int, int]]:
    """El comprador y el precio de cada vez que sale la señal, en orden."""
    moves, at = spelled(signal), -1
    while (at := market.moves.find(moves, at + 1)) >= 0:
        yield at // market.length, market.prices[at + 3]


def revenue(market: Market, signal: int, slack: int) -> int:
    """Lo que da la señal, o 0 si sus repeticiones se comen más de `slack`."""
    total, served = 0, -1
    for buyer, price in sightings(market, signal):
        if buyer != served:
            total, served = total + price, buyer
        elif (slack := slack - price) < 0:
            return 0
    return total


def best(market: Market, bounds: list[int]) -> tuple[int, int]:
    """Lo que da la mejor señal, y cuál es."""
    winner = bounds.index(max(bounds))
    record = revenue(market, winner, bounds[winner])
    rivals = [signal for signal, bound in enumerate(bounds) if bound > record]
    for signal in sorted(rivals, key=bounds.__getitem__, reverse=True):
        if bounds[signal] <= record:
            break
        total = revenue(market, signal, bounds[signal] - record)
        if total > record:
            record, winner = total, signal
    return record, winner
