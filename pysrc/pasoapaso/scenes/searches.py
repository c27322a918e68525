"""Una búsqueda sobre un mapa: la frontera avanza, y queda la ruta."""

from collections.abc import Mapping, Sequence

from pasoapaso.scenes import Grid, Key
from pasoapaso.scenes.maps import Place, stamped

MOST_LABELLED = 12
STAGES = [
    Key("Frontera", "pending"),
    Key("Se cierra ahora", "active"),
    Key("Cerrada", "soft"),
    Key("Ruta", "strong"),
]
# Cuándo entra cada casilla en la frontera, y cuándo se cierra.
Visits = Mapping[Place, tuple[int, int]]


def wavefront(
    ground: Grid,
    visits: Visits,
    now: int,
    route: Sequence[Place] = (),
    stages: Sequence[Key] = STAGES,
) -> Grid:
    """El mapa en el momento `now`. Con `route`, la búsqueda ya ha acabado."""
    width, frontier = ground.width, len(ground.legend)
    is_small = max(width, ground.height) <= MOST_LABELLED
    cells, labels = bytearray(ground.cells), [""] * len(ground.cells) * is_small
    for (x, y), (offered, closed) in visits.items():
        if offered <= now:
            stage = (closed <= now) + (closed < now + bool(route))
            cells[y * width + x] = frontier + stage
            if is_small:
                labels[y * width + x] = str(closed)
    legend = [*ground.legend, *stages]
    grid = ground._replace(cells=bytes(cells), legend=legend, labels=labels)
    return stamped(grid, ((place, frontier + 3) for place in route))
