"""Valid inputs, changed by a slip of the hand, that the day still reads."""

from random import Random

from pasoapaso import InputError, generate
from pasoapaso.runner import read

ODD_PIECES = [" ", "\n", "\n\n", "-", "0", "9", ",", ":", "x", "999999999999"]
TRIES_PER_MUTANT = 200
# The first come from small generated inputs, on which every oracle is quick.
QUICK = 8


def valid_mutants(puzzle, count):
    """That many small texts that `parse` reads, none as it reads an original.

    They depend on the day alone, and a larger count only adds to them. Any
    text on the way that `parse` neither reads nor refuses fails the test.
    """
    rng = Random(puzzle.slug)
    generated = _generated(puzzle, rng)
    own = [ours.input for ours in (puzzle.examples | puzzle.pitfalls).values()]
    models = [read(puzzle, text) for text in generated + own]
    mutants = []
    for _ in range(count * TRIES_PER_MUTANT):
        text = rng.choice(generated + own * (len(mutants) >= QUICK))
        for _ in range(rng.randint(1, 3)):
            text = _slip(text or "\n", rng)
        try:
            model = read(puzzle, text)
        except InputError as error:
            assert str(error)
            continue
        if model not in models and text not in mutants:
            mutants.append(text)
            if len(mutants) == count:
                return mutants
    raise AssertionError(f"only {len(mutants)} of {count} mutants parse")


def _generated(puzzle, rng):
    low, high = puzzle.sizes.min, puzzle.sizes.small
    sizes = low, rng.randint(low, high), rng.randint(low, high), high
    return [
        generate(puzzle.year, puzzle.day, seed, size)
        for seed, size in enumerate(sizes)
    ]


def _slip(text, rng):
    at, other = rng.randrange(len(text)), rng.randrange(len(text))
    piece = rng.choice(sorted(set(text)) + ODD_PIECES)

    def spot(is_wanted):
        return rng.choice(
            [i for i, c in enumerate(text) if is_wanted(c)] or [at]
        )

    digit, a, b = spot(str.isdigit), spot(str.isalnum), spot(str.isalnum)
    swapped = list(text)
    swapped[a], swapped[b] = text[b], text[a]
    lines = text.split("\n")
    row = rng.randrange(len(lines))
    before, line, after = lines[:row], lines[row], lines[row + 1 :]
    return rng.choice(
        [
            # The first three are gentle, so that strict formats survive them.
            text[:digit] + rng.choice("0123456789") + text[digit + 1 :],
            text[:at] + text[other] + text[at + 1 :],
            "".join(swapped),
            text[:at] + piece + text[at + 1 :],
            text[:at] + piece + text[at:],
            text[:at] + text[at + 1 :],
            text[:at],
            "\n".join([*before, *after]),
            # Repeats a line without adding one, which may be exponential.
            "\n".join([*before, rng.choice(lines), *after]),
            "\n".join([line, *before, *after]),
        ]
    )
