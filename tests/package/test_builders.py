"""The pictures that several days share."""

from pasoapaso.scenes import (
    Explanation,
    Key,
    Label,
    Link,
    Path,
    Point,
    diagram,
    grid_text,
    on_ring,
    thin,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.scenes.intervals import Bar, Pin, number_line
from pasoapaso.scenes.maps import crop, sketch, stamped
from pasoapaso.scenes.searches import wavefront
from pasoapaso.scenes.sheet import sheet
from pasoapaso.scenes.tallies import tally
from pasoapaso.scenes.tapes import tape

LEGEND = [Key("", "empty", "."), Key("Muro", "ink", "#")]
ROOM = sketch(["....", ".#..", "..##"], LEGEND)


def test_a_tally_numbers_its_frames_and_ends_on_the_total():
    lines = tally([5, 0, 2], ("Carta", "Puntos"))
    frames = [line.frame("", [], stats={"Palo": "oros"}) for line in lines]
    assert [(f.step, f.answer) for f in frames] == [
        (1, None),
        (2, None),
        (3, 7),
    ]
    assert list(frames[1].stats.items()) == [
        ("Carta", 2),
        ("Palo", "oros"),
        ("Puntos", 5),
    ]


def test_a_long_tally_counts_the_lines_that_it_skips():
    lines = list(tally([True] * 1000, most=10, also=thin([333])))
    assert len(lines) <= 11 and 333 in [line.at for line in lines]
    assert all(li.total == li.at + 1 and li.at in li.near for li in lines)
    frames = (line.frame("", []) for line in tally([1] * 1000, most=10))
    assert sheet(frames).held == 1000


def test_a_tape_pads_its_last_row():
    grid = tape(5, 3).grid([1] * 5, LEGEND, None, labels="abcde")
    assert grid_text(grid) == "###\n##."
    assert grid.labels == [*"abcde", ""]


def test_a_tape_explains_by_place_and_points_only_at_what_shows():
    view = tape(100, 10, focus=55, rows=2)
    grid = view.grid([], LEGEND, lambda at: (f"El {at}", [3, at + 9]))
    assert grid.explain(2, 0) == Explanation("El 42", [(1, 1, "ink")])


def test_stamping_leaves_the_map_as_it_was():
    assert grid_text(stamped(ROOM, [((3, 0), 1)])) == "...#\n.#..\n..##"
    assert grid_text(ROOM) == "....\n.#..\n..##"


def test_a_crop_says_where_it_is_and_keeps_its_labels():
    grid = ROOM._replace(labels="abcdefghijkl", columns="ABCD", rows="123")
    assert crop(grid, (3, 2), 9, 9) == grid
    part = crop(grid, (3, 2), 2, 2, [((3, 1), 1), ((1, 2), 1)])
    assert grid_text(part) == ".#\n##"
    assert part.title == "Filas 1 a 2, columnas 2 a 3"
    assert (part.labels, part.columns, part.rows) == ([*"ghkl"], "CD", "23")


def test_a_crop_moves_marks_and_explanations_with_the_cells():
    def why(x, y):
        cells = [(0, 0, "bad"), (3, 2, "good")]
        return Explanation(f"{x},{y}", cells, [Point(x, y)])

    marks = [Link(2, 1, 3, 2), Path([(3, 1)]), Label(2, 2, "a")]
    part = crop(ROOM._replace(marks=marks, explain=why), (3, 2), 2, 2)
    assert part.marks == [Link(0, 0, 1, 1), Path([(1, 0)]), Label(0, 1, "a")]
    assert part.explain(1, 0) == ("3,1", [(1, 1, "good")], [Point(1, 0)])


def test_a_search_takes_each_cell_through_its_stages():
    visits = {(x, 0): (x - 1, x) for x in range(4)}

    def top_row(grid):
        return [grid.legend[byte].label for byte in grid.cells[:4]]

    grid = wavefront(ROOM, visits, 1)
    assert top_row(grid) == ["Cerrada", "Se cierra ahora", "Frontera", ""]
    assert grid.labels[:4] == ["0", "1", "2", ""]
    ended = wavefront(ROOM, visits, 3, route=[(0, 0), (1, 0)])
    assert top_row(ended) == ["Ruta", "Ruta", "Cerrada", "Cerrada"]


def test_a_big_search_writes_no_numbers():
    assert not wavefront(sketch(["." * 13], LEGEND), {(0, 0): (0, 0)}, 0).labels


def test_a_curve_grows_inside_axes_that_stay():
    points = [(0, 1), (4, 9), (8, 3)]
    first, later = (curve(points, now, "Paso", "Peces") for now in (0, 5))
    assert (first.x, first.y) == (later.x, later.y)
    assert (first.x.high, first.y.high) == (8, 9)
    assert later.marks == [Path(points[:2], "c1"), Point(4, 9, "ink")]


def test_a_curve_of_one_point_has_room():
    plot = curve([(0, 0)], 0, "Paso", "Peces")
    assert plot.x.low < plot.x.high and plot.y.low < plot.y.high


def test_consecutive_intervals_touch_and_a_missing_integer_shows():
    bars = [Bar(-2, 1), Bar(2, 2), Bar(4, 6, lane=1)]
    plot = number_line((-2, 6), ["", "B"], bars)
    edges = [(bar.x1, bar.x2) for bar in plot.marks]
    assert edges == [(-2.5, 1.5), (1.5, 2.5), (3.5, 6.5)]
    assert plot.y.ticks == [(1, "B")] and plot.marks[2].y1 < 1 < plot.y.low


def test_a_number_line_clips_long_bars_and_widens_thin_ones():
    bars = [Bar(0, 5), Bar(0, 10**15), Bar(2000, 2000)]
    plot = number_line((1000, 3000), [""], bars)
    long, thin_one = plot.marks
    assert (long.x1, long.x2) == (plot.x.low, plot.x.high)
    assert (thin_one.x1, thin_one.x2) == (1995, 2005)


def test_a_pin_crosses_every_lane_with_room_for_its_arrow():
    pins, ribbon = [Pin(3, "bad", arrow=True)], Link(0, 0, 5, 1)
    plot = number_line((3, 3), "AB", [], pins=pins, over=[ribbon])
    line, arrow, last = plot.marks
    assert plot.y.high < arrow.y1 < line.y1 < 0 and line.y2 > 1
    assert plot.x.low < line.x1 < plot.x.high and last == ribbon


def test_a_ring_goes_clockwise_from_the_top_with_no_axes():
    places = [on_ring(seat, 4, radius=2) for seat in range(4)]
    assert places == [(0, 2), (2, 0), (0, -2), (-2, 0)]
    plot = diagram((-2, 2), (2, -2), [Point(*place) for place in places])
    assert (plot.x.ticks, plot.y.ticks, plot.y.low) == ((), (), 2)
