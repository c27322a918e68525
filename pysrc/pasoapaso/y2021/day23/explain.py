"""Qué le pasa a quien está en una casilla, o para qué sirve si está libre."""

from pasoapaso.scenes import Explanation, Role
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2021.day23.model import DOORS, ENERGY, HOME, KINDS, Burrow
from pasoapaso.y2021.day23.moves import ROOM, departures, detour, pending
from pasoapaso.y2021.day23.panels import on_grid
from pasoapaso.y2021.day23.replay import Place, Trip, occupants, route


def why(burrow: Burrow, x: int, y: int) -> Explanation:
    """La explicación de una casilla, con todos quietos."""
    place = x - 1, y - 1
    symbol = occupants(burrow).get(place, "#")
    if symbol == "#":
        return Explanation("Es pared. Bajo cada sala pone de qué tipo es.")
    if symbol == ".":
        return _free_room(burrow, place) if y > 1 else _free_hall(burrow, x - 1)
    return _inside(burrow, place) if y > 1 else _waiting(burrow, x - 1)


def why_walking(walk: Trip, steps: int, x: int, y: int) -> Explanation:
    """Lo mismo a medio paseo: los demás cuentan con que ya ha llegado."""
    place, kind = (x - 1, y - 1), walk.kind
    if place == walk.route[steps]:
        total = count(len(walk.route) - 1, "paso")
        text = f"Su movimiento: {total} × {ENERGY[kind]} = {walk.energy}."
        if walk.route[-1][1]:
            text += " Acaba en su sala, y ya no se moverá más."
        elif walk.astray:
            extra = number(walk.wasted(len(walk.route) - 1))
            text += f" Se aparta de su camino y tendrá que volver: {extra} más."
        else:
            text += " Para en el pasillo sin dar ningún paso de más."
        return Explanation(text, _lit(walk.route[steps + 1 :], "active"))
    if place in walk.route[steps:]:
        verb = "parar" if place == walk.route[-1] else "pasar"
        return Explanation(f"Por ahora está libre: aquí va a {verb} el {kind}.")
    return why(walk.after, x, y)


def _free_hall(burrow: Burrow, x: int) -> Explanation:
    if x in DOORS:
        owner = KINDS[DOORS.index(x)]
        return Explanation(
            f"Es la puerta de la sala {owner}: se puede pasar, pero no parar."
        )
    tops = [
        (door, burrow.rooms[DOORS.index(door)].count(".") + 1)
        for _, (door, stop), _ in departures(pending(burrow))
        if stop == x
    ]
    if not tops:
        return Explanation("Es una parada, pero ahora nadie puede venir aquí.")
    cells = occupants(burrow)
    costs = [
        f"{number(detour(cells[top], top[0], x))} para el {cells[top]}"
        for top in tops
    ]
    text = f"Es una parada. Esperar aquí sería un rodeo de {listing(costs)}."
    return Explanation(text, _lit(tops, "ink"))


def _free_room(burrow: Burrow, place: Place) -> Explanation:
    owner = KINDS[DOORS.index(place[0])]
    if strangers := _strangers(burrow, owner):
        return Explanation(
            f"Es para un {owner}, pero no puede entrar ninguno mientras en la "
            "sala quede alguien de otro tipo.",
            _lit(strangers, "bad"),
        )
    return Explanation(
        f"Es para un {owner}. La sala está abierta; se llena desde el fondo."
    )


def _waiting(burrow: Burrow, x: int) -> Explanation:
    kind = burrow.hall[x]
    if strangers := _strangers(burrow, kind):
        return Explanation(
            f"Solo puede moverse para entrar en la sala {kind}, y allí aún hay "
            f"{count(len(strangers), 'extraño')}.",
            _lit(strangers, "bad"),
        )
    return _way_home(burrow, (x, 0), kind)


def _inside(burrow: Burrow, place: Place) -> Explanation:
    door, level = place
    owner, cells = KINDS[DOORS.index(door)], occupants(burrow)
    kind, strangers = cells[place], _strangers(burrow, owner)
    if kind == owner:
        if below := [other for other in strangers if other[1] > level]:
            return Explanation(
                "Está en su sala, pero tapa a alguien de otro tipo: tendrá que "
                "salir y volver a entrar.",
                _lit(below, "bad"),
            )
        return Explanation("Está en su sala y no tapa a nadie: no se moverá.")
    above = [(door, y) for y in range(1, level) if cells[door, y] != "."]
    if above:
        return Explanation(
            f"Tiene que ir a la sala {kind}, pero no puede salir con "
            f"{count(len(above), 'anfípodo')} encima.",
            _lit(above, "bad"),
        )
    if strangers := _strangers(burrow, kind):
        return Explanation(
            f"Es el primero de su fila, pero la sala {kind} aún tiene "
            f"{count(len(strangers), 'extraño')}: si sale, le toca esperar en "
            "el pasillo.",
            _lit(strangers, "bad"),
        )
    return _way_home(burrow, place, kind)


def _way_home(burrow: Burrow, start: Place, kind: str) -> Explanation:
    bed = HOME[kind], burrow.rooms[ROOM[kind]].count(".")
    way, cells = route(start, bed)[1:], occupants(burrow)
    if obstacles := [place for place in way if cells[place] != "."]:
        return Explanation(
            f"Su sala está abierta, pero un {cells[obstacles[0]]} le corta el "
            "paso.",
            _lit(obstacles, "bad"),
        )
    return Explanation(
        f"Puede irse ya a casa: {count(len(way), 'paso')}, "
        f"{number(len(way) * ENERGY[kind])} de energía.",
        _lit(way, "good"),
    )


def _strangers(burrow: Burrow, owner: str) -> list[Place]:
    room = enumerate(burrow.rooms[ROOM[owner]], start=1)
    return [(HOME[owner], y) for y, kind in room if kind not in (".", owner)]


def _lit(places: list[Place], role: Role) -> list[tuple[int, int, Role]]:
    return [(*on_grid(place), role) for place in places]
