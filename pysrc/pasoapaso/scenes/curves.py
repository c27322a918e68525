"""Una cifra a lo largo de una simulación, dibujada hasta donde va."""

from collections.abc import Sequence

from pasoapaso.scenes import Axis, Key, Mark, Path, Plot, Point


def curve(
    points: Sequence[tuple[int, int]],
    now: int,
    across: str,
    up: str,
    lines: Sequence[Mark] = (),
    legend: Sequence[Key] = (),
    top: int = 0,
    aspect: float = 1.8,
) -> Plot:
    """Los puntos hasta x = `now`, o `lines`, en ejes en los que caben todos."""
    so_far = [point for point in points if point[0] <= now]
    marks = [*(lines or [Path(so_far, "c1")]), Point(*so_far[-1], "ink")]
    x = Axis(0, max(points[-1][0], 1), across)
    y = Axis(0, max(top, 1, *(y for _, y in points)), up)
    return Plot(x, y, marks, legend, aspect=aspect)
