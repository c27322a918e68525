"""Una votación por columna, primero con todas y luego con las que quedan."""

from functools import partial

from pasoapaso.scenes import Frame, Frames, Key, Node, Role, tree
from pasoapaso.spanish import count, number
from pasoapaso.states import last
from pasoapaso.y2021.day03 import naive, solution
from pasoapaso.y2021.day03.panels import (
    Votes,
    ballot,
    funnel,
    leads,
    score,
    sieve,
)
from pasoapaso.y2021.day03.solution import (
    Word,
    majority,
    opposite,
    rounds,
    tallies,
)

NAMES = {True: "Mayorías", False: "Minorías"}


def part1(words: list[Word]) -> Frames:
    """Cada columna da un bit, según hacia dónde se incline."""
    votes = tallies(words)
    for column, (zeros, ones) in enumerate(votes):
        result = f"Gana el {int(ones > zeros)}" if zeros != ones else "Empate"
        yield Frame(
            f"Columna {column + 1}: {score((zeros, ones))}. {result}.",
            [ballot(words, votes, column), leads(votes, column)],
            stats={"Columna": column + 1, "Ceros": zeros, "Unos": ones},
        )
    common, answer = majority(words), solution.part1(words)
    yield Frame(
        f"Mayorías: {common}. Minorías: {opposite(common)}. "
        f"{_product(common, opposite(common))}.",
        [ballot(words, votes, len(votes)), leads(votes, len(votes))],
        answer=answer,
    )


def part2(words: list[Word]) -> Frames:
    """Dos cribas: una sigue a las mayorías, y otra, a las minorías."""
    ordered = sorted(words)
    histories = {popular: list(rounds(ordered, popular)) for popular in NAMES}
    rows = max(map(len, histories.values())) - 1
    finalists = [history[-1][0] for history in histories.values()]
    for popular, history in histories.items():
        name, winner = NAMES[popular], history[-1][0]
        votes = [_votes(alive, at) for at, alive in enumerate(history[:-1])]
        for column, (zeros, ones) in enumerate(votes):
            yield Frame(
                f"{name}, columna {column + 1}: {score((zeros, ones))}. "
                f"{_ruling(zeros, ones)} el {winner[column]}.",
                [
                    sieve(ordered, history, column, "En orden"),
                    funnel(votes, winner, column + 1, rows),
                ],
                stats={
                    "Criba": name,
                    "Columna": column + 1,
                    "Ceros": zeros,
                    "Unos": ones,
                    "Quedan": len(history[column + 1]),
                },
                state=partial(_as_text, words, history[column + 1]),
            )
        left = len(history[-1])
        news = (
            "solo queda" if left == 1 else f"quedan {count(left, 'copia')} de"
        )
        product = "" if popular else f" {_product(*finalists)}."
        yield Frame(
            f"{name}: {news} {winner}, que vale {number(int(winner, 2))}."
            + product,
            [
                sieve(ordered, history, len(votes), "En orden"),
                funnel(votes, winner, len(votes), rows),
            ],
            stats={"Criba": name, "Quedan": left},
            answer=None if popular else solution.part2(words),
            state=partial(_as_text, words, history[-1]),
        )


def branches(words: list[Word]) -> Frames:
    """Las dos cribas son dos caminos por el árbol de los prefijos."""
    sizes = naive.prefixes(words)
    paths: dict[Role, Word] = {
        "c3": last(rounds(words, popular=True))[0],
        "c4": last(rounds(words, popular=False))[0],
    }

    def node(prefix: str) -> Node:
        role = next(
            (role for role, path in paths.items() if path.startswith(prefix)),
            None,
        )
        size = sizes[prefix]
        longer = [prefix + bit for bit in "01" if prefix + bit in sizes]
        children = (
            [node(child) for child in longer] if role and size > 1 else []
        )
        return Node(
            f"{prefix}: {size}", children, role or "muted", role or "plain"
        )

    root = Node(
        f"Todas: {len(words)}", [node(bit) for bit in "01" if bit in sizes]
    )
    legend = [Key(NAMES[True], "c3"), Key(NAMES[False], "c4")]
    yield Frame(
        "Cada prefijo, y cuántas palabras empiezan por él.",
        [tree(root, legend=legend)],
    )


def _votes(alive: list[Word], column: int) -> Votes:
    return tallies([word[column] for word in alive])[0]


def _ruling(zeros: int, ones: int) -> str:
    if zeros == ones:
        return "Empate: sigue"
    return "Sigue" if zeros and ones else "Nadie discrepa: sigue"


def _product(first: Word, second: Word) -> str:
    a, b = int(first, 2), int(second, 2)
    return f"{number(a)} × {number(b)} = {number(a * b)}"


def _as_text(words: list[Word], alive: list[Word]) -> str:
    """Las palabras que quedan, en el orden de la entrada."""
    return "\n".join(filter(set(alive).__contains__, words))
