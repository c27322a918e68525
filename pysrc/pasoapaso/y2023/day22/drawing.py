"""La torre: su imagen, su mapa de alturas y su grafo de apoyos."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby, product
from string import ascii_uppercase

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Point,
    Ramp,
    Role,
    diagram,
    framed,
)
from pasoapaso.scenes.isometric import DULL, Camera, Piece, legend
from pasoapaso.spanish import first_few, number
from pasoapaso.y2023.day22 import solution
from pasoapaso.y2023.day22.generate import as_text
from pasoapaso.y2023.day22.program import GROUND, Brick

MOST_LEVELS = 22
MOST_LABELLED = 16


class Tower:
    """Los ladrillos por orden de caída, antes y después. El 0 es el suelo."""

    def __init__(self, bricks: list[Brick]) -> None:
        self.lines, self.tops, self.supports = solution.settle(bricks)
        self.parents = solution.dominators(self.supports)
        self.victims = solution.victims(self.parents)
        xs, ys, zs = (
            range(min(r.start for r in axis), max(r.stop for r in axis))
            for axis in zip(*bricks, strict=True)
        )
        self.before = [Brick(xs, ys, range(1))]
        self.before += [bricks[line - 1] for line in self.lines[1:]]
        self.after = [
            brick._replace(zs=range(top + 1 - len(brick.zs), top + 1))
            for brick, top in zip(self.before, self.tops, strict=True)
        ]
        self.is_small = len(bricks) <= MOST_LABELLED
        self.snapshot = Camera(xs, ys, min(zs.stop, MOST_LEVELS))
        self.camera = Camera(xs, ys, min(max(self.tops) + 1, MOST_LEVELS))

    def name(self, at: int) -> str:
        """Una letra si hay pocos ladrillos; si no, su línea."""
        if at == GROUND:
            return "el suelo"
        line = f"el de la línea {self.lines[at]}"
        return ascii_uppercase[at - 1] if self.is_small else line

    def names(self, bricks: Iterable[int]) -> str:
        """Los de unos cuantos ladrillos."""
        return first_few(list(map(self.name, sorted(bricks))), 3)

    def why(self, at: int | None) -> Explanation:
        """Dónde acaba un ladrillo, y a cuántos sostiene."""
        if not at:
            return Explanation("Aquí no hay ningún ladrillo.")
        return Explanation(
            f"Línea {self.lines[at]}: {as_text([self.before[at]])}. Acaba a "
            f"altura {number(self.after[at].zs.start)}, sobre "
            f"{self.names(self.supports[at])}. Ladrillos que caen sin él: "
            f"{number(self.victims[at])}."
        )

    def view(
        self,
        camera: Camera,
        bricks: Sequence[Brick],
        paint: Callable[[int], int],
        names: dict[int, str],
        front: int = -1,
    ) -> Grid:
        """El suelo y esos ladrillos, cada uno con su pintura."""

        def pieces() -> Iterable[Piece]:
            for at, brick in enumerate(bricks):
                yield at, brick, paint(at) if at else DULL

        def why(x: int, y: int) -> Explanation:
            return self.why(camera.owner(camera.cubes(pieces(), front), x, y))

        cubes, top = (
            camera.cubes(pieces(), front),
            camera.bottom + camera.levels - 1,
        )
        spots = camera.spots(cubes) if self.is_small and camera.unit > 8 else {}
        return Grid(
            camera.size[0],
            camera.picture(cubes),
            legend(names),
            f"Alturas {number(camera.bottom)} a {number(top)}",
            marks=[Label(*xy, self.name(at)) for at, xy in spots.items() if at],
            explain=why,
        )

    def heights(
        self, landed: int, owners: Mapping[tuple[int, int], int]
    ) -> Grid:
        """Desde arriba, con marco en las columnas del ladrillo `landed`."""
        xs, ys = self.camera.xs, self.camera.ys
        shown = [owners.get((x, y), GROUND) for y in ys for x in xs]
        tops = [self.tops[at] for at in shown]
        low = max(max(tops) - MOST_LEVELS // 2, 0)

        def why(x: int, y: int) -> Explanation:
            at = shown[y * len(xs) + x]
            return Explanation(
                f"En x = {xs[x]}, y = {ys[y]}, lo más alto es "
                f"{self.name(at)}, a altura {number(self.tops[at])}."
            )

        columns = product(*self.after[landed][:2]) if landed else ()
        return Grid(
            len(xs),
            bytes(max(top - low, 1) if top else 0 for top in tops),
            [Key("", "empty")],
            "Desde arriba",
            Ramp("Altura", "menos", "más", top=MOST_LEVELS // 2),
            labels=list(map(str, tops)) if len(tops) <= 144 else (),
            marks=[
                framed(x - xs.start, y - ys.start, role="active")
                for x, y in columns
            ],
            explain=why,
        )

    def graph(
        self,
        links: Mapping[int, Iterable[int]],
        roles: Mapping[int, Role],
        title: str,
    ) -> Plot:
        """Cada ladrillo de `links`, unido a los que dice. Nadie se mueve."""
        floors = [0]
        for under in self.supports.values():
            floors.append(1 + max(floors[at] for at in under))
        places = {}
        ranked = sorted(range(len(floors)), key=floors.__getitem__)
        for floor, group in groupby(ranked, floors.__getitem__):
            row = list(group)
            for seat, at in enumerate(row):
                lean = 0.5 * (len(row) == 1 and floor > 0)
                places[at] = (2 * seat + 1) / len(row) - 1 - lean, floor
        marks: list[Mark] = [
            Link(
                *places[at],
                *places[other],
                arrow=True,
                bend=-0.12 * (floors[at] - floors[other] > 1),
            )
            for at, under in links.items()
            for other in sorted(under)
        ]
        marks += [
            Point(*places[at], roles.get(at, "soft"), self.name(at))
            for at in links
        ]
        marks.append(Point(*places[GROUND], "muted", "suelo"))
        return diagram((-1, 1), (0, max(floors)), marks, (), title, aspect=1.1)
