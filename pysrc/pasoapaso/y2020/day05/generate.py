"""Un tramo de asientos seguidos, todos ocupados menos uno."""

from random import Random

from pasoapaso.y2020.day05.solution import Pass, Seat


def generate(rng: Random, size: int) -> str:
    """`size` tarjetas revueltas; si no caben en el avión, se alarga."""
    first = rng.randint(23, 99)
    seats = list(range(first, first + size + 1))
    del seats[rng.randint(1, size - 1)]
    length = max(10, seats[-1].bit_length())
    rng.shuffle(seats)
    return "\n".join(boarding_pass(seat, length) for seat in seats)


def boarding_pass(seat: Seat, length: int) -> Pass:
    """La tarjeta de ese asiento, con `length` letras."""
    return "".join(
        ("LR" if place < 3 else "FB")[seat >> place & 1]
        for place in reversed(range(length))
    )
