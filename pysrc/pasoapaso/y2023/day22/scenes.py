"""La torre crece ladrillo a ladrillo, y después se prueba a quitar cada uno."""

from functools import partial
from itertools import accumulate, product

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Panel,
    Role,
    budget,
    highlights,
    thin,
    titled,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.scenes.isometric import DULL, MARKED, MOVING, RESTING
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day22 import solution
from pasoapaso.y2023.day22.drawing import Tower
from pasoapaso.y2023.day22.generate import as_text
from pasoapaso.y2023.day22.program import Brick, falling

MOST_FRAMES = 180
MOST_AVALANCHES = 32  # Pocas: cada una cambia media imagen, y parpadearía.


def part1(bricks: list[Brick]) -> Frames:
    """Caen de abajo arriba; la cámara sube con la torre."""
    tower, total = _tower(bricks), len(bricks)
    camera, (width, height) = tower.snapshot, tower.snapshot.size
    peaks = list(accumulate(tower.tops, max))
    owners: dict[tuple[int, int], int] = {}
    names = {DULL: "En el aire", MOVING: "Recién caído", RESTING: "Quieto"}
    before = 0
    for done, _ in thin(peaks, budget(MOST_FRAMES, width * height)):
        for at in range(before + 1, done + 1):
            owners |= dict.fromkeys(product(*tower.after[at][:2]), at)
        bottom = max(peaks[done] + 4 - camera.levels, 0)
        if peaks[-1] < camera.levels:
            bottom = 0
        # En una torre grande, los que siguen en el aire taparían el resto.
        shown = tower.after[: done + 1]
        shown += tower.before[done + 1 :] if tower.is_small else []
        view = tower.view(
            camera._replace(bottom=bottom),
            shown,
            partial(_age, before, done),
            names if tower.is_small else names | {DULL: ""},
        )
        yield Frame(
            _landing(tower, done),
            [view, tower.heights(done, owners)],
            stats={"Caídos": done, "Altura": peaks[done]},
            step=done,
            state=partial(_snapshot, tower, done),
        )
        before = done
    needed = solution.needed(tower.supports)
    view = tower.view(
        camera._replace(bottom=bottom),
        tower.after,
        lambda at: MARKED if at in needed else RESTING,
        {MARKED: "Único apoyo de otro", RESTING: "Se puede quitar"},
    )
    spare = total - len(needed)
    which = tower.names(tower.supports.keys() - needed)
    yield Frame(
        f"Ladrillos que se pueden quitar: {number(spare)} de {number(total)}"
        + (f" ({which})." if tower.is_small else "."),
        [view, tower.heights(0, owners)],
        stats={"Caídos": total, "Altura": peaks[-1], "Sobran": spare},
        step=total + 1,
        answer=spare,
        state=partial(_snapshot, tower, total),
    )


def part2(bricks: list[Brick]) -> Frames:
    """Qué se viene abajo al quitar cada ladrillo; si son muchos, los peores."""
    tower, total = _tower(bricks), len(bricks)
    sums = list(accumulate([0, *tower.victims[1:]]))
    every, stride = list(tower.supports), -(-total // MOST_AVALANCHES)
    worst = [
        max(every[at : at + stride], key=tower.victims.__getitem__)
        for at in range(0, total, stride)
    ]
    chosen = highlights(sorted({*worst, total}), every)
    points = [(0, 0), *((at, sums[at]) for _, at in thin(chosen))]
    removed = "Lo quitamos" + " (visto con rayos X)" * (not tower.is_small)
    for at, _ in points[1:]:
        fallen, camera = falling(tower.supports, at), tower.camera
        ceiling = max(tower.tops) + 1 - camera.levels
        bottom = max(min(tower.after[at].zs.start - 3, ceiling), 0)
        paints = dict.fromkeys(fallen, MOVING) | {at: MARKED}
        view = tower.view(
            camera._replace(bottom=bottom),
            tower.after,
            partial(_painted, paints),
            {MARKED: removed, MOVING: "Cae", RESTING: "Aguanta"},
            front=-1 if tower.is_small else at,
        )
        beside: Panel = curve(points, at, "Ladrillos probados", "Caídas")
        if tower.is_small:
            roles: dict[int, Role] = dict.fromkeys(fallen, "active")
            beside = tower.graph(tower.supports, roles | {at: "c5"}, "Apoyos")
        news = "no cae ninguno"
        if fallen:
            verb = "caen" if len(fallen) > 1 else "cae"
            news = f"{verb} {count(len(fallen), 'ladrillo')}"
        yield Frame(
            f"Sin {tower.name(at)}, {news}. Suma: {number(sums[at])}.",
            [view, beside],
            stats={
                "Línea": tower.lines[at],
                "Caen": len(fallen),
                "Suma": sums[at],
            },
            step=at,
            answer=sums[at] if at == total else None,
            state=partial(_fallen, tower, at),
        )


def family(bricks: list[Brick]) -> Frames:
    """El árbol de dominadores crece junto al grafo de apoyos."""
    tower = Tower(bricks)
    for at, under in tower.supports.items():
        parent = tower.parents[at]
        links = {n: [tower.parents[n]] for n in range(1, at + 1)}
        roles: dict[int, Role] = dict.fromkeys(under, "pending")
        roles[at] = "active"
        news = f"solo se apoya en {tower.name(parent)}, que es su padre"
        if len(under) > 1:
            news = (
                f"se apoya en {tower.names(under)}. Su antepasado común es "
                f"{tower.name(parent)}"
            )
        yield Frame(
            f"{tower.name(at)} {news}.",
            [
                tower.graph(tower.supports, roles, "Apoyos"),
                tower.graph(links, roles, "Dominadores"),
            ],
        )


def _tower(bricks: list[Brick]) -> Tower:
    columns = sum(len(brick.xs) * len(brick.ys) for brick in bricks)
    work = len(bricks) ** 2 // 2 + 10 * MOST_FRAMES * columns
    afford("Dibujar esta torre", operations=work)
    return Tower(bricks)


def _age(before: int, done: int, at: int) -> int:
    return DULL if at > done else MOVING if at > before else RESTING


def _painted(paints: dict[int, int], at: int) -> int:
    return paints.get(at, RESTING)


def _landing(tower: Tower, at: int) -> str:
    if not at:
        return "Todos siguen donde los pilló la foto."
    height = tower.after[at].zs.start
    if not tower.is_small:
        return f"Ladrillos caídos: {number(at)}. El último, a altura {height}."
    drop = tower.before[at].zs.start - height
    verb = f"baja {number(drop)} y queda" if drop else "ya estaba"
    return f"{tower.name(at)} {verb} sobre {tower.names(tower.supports[at])}."


def _snapshot(tower: Tower, done: int) -> str:
    """Los ladrillos en el orden de la entrada, cuando han caído `done`."""
    now = tower.after[: done + 1] + tower.before[done + 1 :]
    order = sorted(tower.supports, key=tower.lines.__getitem__)
    return as_text(now[at] for at in order)


def _fallen(tower: Tower, at: int) -> str:
    heading = f"Líneas de los que caen sin el de la línea {tower.lines[at]}"
    fallen = falling(tower.supports, at)
    return titled(heading, sorted(tower.lines[other] for other in fallen))
