"""Los teclados con sus brazos, y la tabla de precios de un mando."""

from pasoapaso.scenes import Explanation, Grid, Key, Ramp
from pasoapaso.spanish import SUPERSCRIPTS, number
from pasoapaso.y2024.day21.program import ARROWS, DOOR, routes
from pasoapaso.y2024.day21.solution import KEYS, Prices, price

KINDS = [
    Key("", "empty"),
    Key("", "muted"),
    Key("Brazo", "strong"),
    Key("Pulsada", "active"),
]
ORDERS = {
    "^": "sube el brazo siguiente",
    "v": "baja el brazo siguiente",
    "<": "lleva a la izquierda el brazo siguiente",
    ">": "lleva a la derecha el brazo siguiente",
    "A": "hace que el brazo siguiente pulse",
}


def names(robots: int) -> list[str]:
    """Cada teclado, del nuestro al de la puerta."""
    return ["Tú", *(f"Robot {n + 1}" for n in range(robots)), "Puerta"]


def keypads(pointed: str, pressed: int) -> Grid:
    """Una tecla señalada por teclado; se pulsan las `pressed` primeras."""
    pads = [ARROWS] * (len(pointed) - 1) + [DOOR]
    width = 3 * len(pads)
    cells, labels = bytearray(4 * width), [""] * (4 * width)
    for n, pad in enumerate(pads):
        for at, key in enumerate(pad):
            cell = at // 3 * width + 3 * n + at % 3
            labels[cell] = key.replace(" ", "×")
            if key != " ":
                cells[cell] = 1 + (key == pointed[n]) * (1 + (n < pressed))

    def why(x: int, y: int) -> Explanation:
        key, kind = labels[y * width + x], cells[y * width + x]
        if not kind:
            hole = "Es el hueco: ningún brazo puede pasar por aquí."
            return Explanation(hole if key else "Aquí no hay teclado.")
        effect = f"escribe {key}" if x >= width - 3 else ORDERS[key]
        now = ["", " El brazo la apunta, sin pulsarla.", " Ahora está pulsada."]
        return Explanation(f"Esta tecla {effect}.{now[kind - 1]}")

    columns = names(len(pads) - 2)
    return Grid(
        width, bytes(cells), KINDS, labels=labels, columns=columns, explain=why
    )


def tariff(prices: Prices, before: Prices | None) -> Grid:
    """Los precios. A los números largos se les quitan las últimas cifras."""
    top = max(prices.values())
    dropped = max(0, len(str(top)) - 3)
    values = [prices[a, b] for a in KEYS for b in KEYS]
    unit = f", × 10{str(dropped).translate(SUPERSCRIPTS)}" * bool(dropped)

    def why(x: int, y: int) -> Explanation:
        a, b = KEYS[y], KEYS[x]
        if not before:
            return Explanation("En tu mando, cualquier tecla es una pulsación.")
        options = [
            f"«{route}» cuesta {number(price(route, before))}"
            for route in dict.fromkeys(routes(ARROWS, a, b))
        ]
        return Explanation(
            f"Ir de «{a}» a «{b}» y pulsar. En el mando anterior, "
            f"{', y '.join(options)}."
        )

    return Grid(
        len(KEYS),
        bytes(255 * value // top for value in values),
        [],
        f"De cada fila a cada columna{unit}",
        Ramp("Pulsaciones", "pocas", "muchas"),
        [
            str(value // 10**dropped) if value > 1 or not dropped else "≈0"
            for value in values
        ],
        list(KEYS),
        list(KEYS),
        explain=why,
    )
