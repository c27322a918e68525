"""Valid inputs, damaged the ways a slip of the hand damages them."""

from hypothesis import strategies as st

from pasoapaso import generate

ODD_PIECES = [" ", "\n", "\n\n", "-", "0", "9", ",", ":", "x", "999999999999"]


def valid_inputs(puzzle):
    sizes = puzzle.sizes
    own = (puzzle.examples | puzzle.pitfalls).values()
    return st.sampled_from([example.input for example in own]) | st.builds(
        generate,
        st.just(puzzle.year),
        st.just(puzzle.day),
        st.integers(0, 20),
        st.integers(sizes.min, sizes.small),
    )


@st.composite
def mutated_inputs(draw, puzzle):
    text = draw(valid_inputs(puzzle))
    pieces = st.sampled_from(sorted(set(text)) + ODD_PIECES)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, max(len(text) - 1, 0)))
        lines = text.split("\n")
        row = at % len(lines)
        before, line, after = lines[:row], lines[row], lines[row + 1 :]
        text = draw(
            st.sampled_from(
                [
                    text[:at] + draw(pieces) + text[at + 1 :],
                    text[:at] + draw(pieces) + text[at:],
                    text[:at] + text[at + 1 :],
                    text[:at],
                    "\n".join([*before, *after]),
                    "\n".join([*before, line, line, *after]),
                    "\n".join([line, *before, *after]),
                ]
            )
        )
    return text
