"""The tree layout: nothing overlaps, and the focus is always in view."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from pasoapaso.scenes import Link, Node, Point, height, tree
from pasoapaso.scenes.trees import MOST_LEVELS, ROOM

labels = st.text("12", min_size=1, max_size=8)
trees = st.recursive(
    labels.map(Node),
    lambda inner: st.tuples(labels, st.lists(inner, max_size=14)).map(
        lambda fields: Node(*fields)
    ),
    max_leaves=60,
)


def points(plot):
    return [mark for mark in plot.marks if isinstance(mark, Point)]


def marked(node, focus):
    if not focus:
        return node._replace(role="active")
    children = list(node.children)
    children[focus[0]] = marked(children[focus[0]], focus[1:])
    return node._replace(children=children)


def test_a_small_tree_is_whole_with_each_parent_centred():
    root = Node("a", [Node("b", [Node("c"), Node("d")]), Node("e")])
    plot = tree(root)
    at = {point.label: point for point in points(plot)}
    assert [at[label].y for label in "abcde"] == [0, 1, 2, 2, 1]
    assert abs(at["b"].x - (at["c"].x + at["d"].x) / 2) < 0.01
    assert sum(isinstance(mark, Link) for mark in plot.marks) == 4
    assert height(root) == 3


@given(trees, st.data())
def test_the_focus_shows_and_labels_fit_a_phone(root, data):
    node, focus = root, []
    while node.children and data.draw(st.integers(0, 5)):
        focus.append(data.draw(st.integers(0, len(node.children) - 1)))
        node = node.children[focus[-1]]
    nodes = points(tree(marked(root, focus), focus))
    assert [p.label for p in nodes if p.role == "active"] == [
        node.label.strip(" ")
    ]
    assert all(abs(p.x) <= 1 and p.y < MOST_LEVELS for p in nodes)
    for a, b in pairwise(sorted(nodes, key=lambda p: (p.y, p.x))):
        if a.y == b.y:
            assert (b.x - a.x) * ROOM > len(a.label) + len(b.label) + 3


def test_a_very_deep_tree_is_cut_above_the_focus():
    root = Node("end")
    for _ in range(5000):
        root = Node("+", [root, Node("1")])
    plot = tree(root, [0] * 5000)
    assert "end" in {point.label for point in points(plot)}
    assert any(isinstance(m, Link) and m.y2 < 0 for m in plot.marks)
    assert height(root) == 5001


def test_hidden_siblings_are_counted():
    root = Node("+", [Node(str(index)) for index in range(53)])
    _, before, *shown, after = [p.label for p in points(tree(root, [30]))]
    assert "30" in shown
    assert before == f"{shown[0]} más"
    assert after == f"{52 - int(shown[-1])} más"


def test_spaces_around_a_label_keep_room_and_are_not_drawn():
    def drawn(label):
        return points(tree(Node("r", [Node(label), Node("b")])))

    padded, full, bare = drawn("   +   "), drawn("1234567"), drawn("+")
    assert [p.label for p in padded] == [p.label for p in bare]
    assert [p.x for p in padded] == [p.x for p in full] != [p.x for p in bare]
