"""Sin vectores: cuánto hay hacia cada punto cardinal, como en una brújula."""

from pasoapaso.y2020.day12.solution import Order

CLOCKWISE = "NESW"


def turned(point: str, letter: str, degrees: int) -> str:
    """El punto cardinal al que mira, tras el giro, quien miraba a `point`."""
    quarters = degrees // 90 if letter == "R" else -degrees // 90
    return CLOCKWISE[(CLOCKWISE.index(point) + quarters) % 4]


def net_distance(sailed: dict[str, int]) -> int:
    """Lo navegado al norte y al sur se compensa; al este y al oeste, igual."""
    return abs(sailed["N"] - sailed["S"]) + abs(sailed["E"] - sailed["W"])


def part1(orders: list[Order]) -> int:
    """El rumbo es una letra, y `F` es otra forma de escribirla."""
    sailed, heading = dict.fromkeys(CLOCKWISE, 0), "E"
    for letter, value in orders:
        if letter in "LR":
            heading = turned(heading, letter, value)
        else:
            sailed[heading if letter == "F" else letter] += value
    return net_distance(sailed)


def part2(orders: list[Order], *, east: int = 10, north: int = 1) -> int:
    """La baliza son cuatro cantidades, y un giro les cambia la letra."""
    sailed = dict.fromkeys(CLOCKWISE, 0)
    beacon = {"N": north, "E": east, "S": 0, "W": 0}
    for letter, value in orders:
        if letter in "LR":
            beacon = {turned(p, letter, value): n for p, n in beacon.items()}
        elif letter == "F":
            for point, amount in beacon.items():
                sailed[point] += value * amount
        else:
            beacon[letter] += value
    return net_distance(sailed)
