"""Los mazos en barras, las partidas abiertas en tabla, y quién va ganando."""

from collections.abc import Sequence

from pasoapaso.scenes import (
    Axis,
    Cell,
    Key,
    Label,
    Mark,
    Plot,
    Rect,
    Role,
    Span,
    Table,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.y2020.day22.model import Deck, Decks
from pasoapaso.y2020.day22.referee import subgame

PLAYERS = [Key("Jugador 1", "c1"), Key("Jugador 2", "plain")]
GAP = 0.02  # Entre las barras de un jugador y las del otro.
MOST_BARS = 60
MOST_LABELLED = 16
LISTED_CARDS = 7


def hands(decks: Decks, marked: Sequence[int], meaning: str) -> Plot:
    """Una barra por carta, tan alta como su valor; `marked` van resaltadas."""
    cards = decks.one + decks.two
    places, highest = min(len(cards), MOST_BARS), max(cards)
    marks: list[Mark] = []
    for deck, sign, key in zip(decks, (1, -1), PLAYERS, strict=True):
        for x, card in enumerate(deck[:places]):
            role: Role = "active" if card in marked else key.role
            height = sign * (GAP + card / highest)
            marks.append(Rect(x - 0.4, sign * GAP, x + 0.4, height, role))
            if places <= MOST_LABELLED and highest < 1000:
                label = Label(x, height, str(card), "above")
                marks.append(
                    label if sign > 0 else label._replace(side="below")
                )
    cropped = f" (solo {places} cartas)" if len(cards) > places else ""
    return Plot(
        Axis(-0.6, places - 0.4, f"De arriba abajo del mazo{cropped}", ()),
        Axis(-1.25, 1.25, ticks=[(0.5, "J1"), (-0.5, "J2")]),
        marks,
        [*PLAYERS, Key(meaning, "active")],
        aspect=1.6,
    )


def balance(sizes: list[tuple[int, int]], done: int, cards: int) -> Plot:
    """Cuántas cartas ha ido teniendo el jugador 1, hasta la ronda `done`."""
    names = "Rondas jugadas", "Cartas de J1"
    return curve(sizes, done, *names, top=cards, aspect=1.6)


def open_games(stack: Sequence[Decks]) -> Table:
    """Los dos mazos de cada partida abierta, de fuera adentro."""
    rows: list[list[Cell]] = []
    for level, decks in enumerate(stack):
        playing = all(decks)
        copying = playing and subgame(decks) is not None
        rows += [
            [str(level), "J1", _cards(decks.one, playing, copying)],
            ["", "J2", _cards(decks.two, playing, copying)],
        ]
    legend = [Key("En juego", "active"), Key("Se copian", "soft")]
    return Table(["Nivel", "", "Mazo"], rows, legend)


def _cards(deck: Deck, playing: bool, copying: bool) -> Cell:
    pieces: list[str | Span] = []
    for place, card in enumerate(deck[:LISTED_CARDS]):
        text = f"{card:\N{NO-BREAK SPACE}>2}"
        if playing and place == 0:
            pieces.append(Span(text, "active"))
        elif copying and place <= deck[0]:
            pieces.append(Span(text, "soft"))
        else:
            pieces.append(text)
        pieces.append(" ")
    if hidden := deck[LISTED_CARDS:]:
        pieces.append(Span(f"+{len(hidden)}", "muted"))
    return pieces or Span("sin cartas", "muted")
