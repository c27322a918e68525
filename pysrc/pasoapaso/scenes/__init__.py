"""Lo que una escena puede usar para contar cómo se resuelve un día."""

from pasoapaso.scenes.frames import Frame, Frames
from pasoapaso.scenes.graphs import diagram, on_ring
from pasoapaso.scenes.layouts import (
    bars,
    boxed,
    framed,
    paint,
    unlisted,
    window,
)
from pasoapaso.scenes.marks import Area, Label, Link, Mark, Path, Point, Rect
from pasoapaso.scenes.panels import (
    Axis,
    Cell,
    Explanation,
    Grid,
    Key,
    Panel,
    Plot,
    Ramp,
    Span,
    Table,
)
from pasoapaso.scenes.roles import CATEGORIES, Role
from pasoapaso.scenes.texts import grid_text, titled
from pasoapaso.scenes.thinning import allowed, budget, highlights, spread, thin
from pasoapaso.scenes.trees import Node, height, number_label, tree

__all__ = [
    "CATEGORIES",
    "Area",
    "Axis",
    "Cell",
    "Explanation",
    "Frame",
    "Frames",
    "Grid",
    "Key",
    "Label",
    "Link",
    "Mark",
    "Node",
    "Panel",
    "Path",
    "Plot",
    "Point",
    "Ramp",
    "Rect",
    "Role",
    "Span",
    "Table",
    "allowed",
    "bars",
    "boxed",
    "budget",
    "diagram",
    "framed",
    "grid_text",
    "height",
    "highlights",
    "number_label",
    "on_ring",
    "paint",
    "spread",
    "thin",
    "titled",
    "tree",
    "unlisted",
    "window",
]
