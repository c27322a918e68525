"""Reading the pictures that programs print."""

import pytest

from pasoapaso import generate
from pasoapaso.catalog import find
from pasoapaso.letters import SPECIMENS
from pasoapaso.workshop.exam import Exam
from pasoapaso.workshop.mistakes import MAIN
from pasoapaso.workshop.pictures import legible
from support.slips import python

WORD = "KLOPRSUYZ"
LETTERS = SPECIMENS[WORD]
SCRIBBLE = ["#.###", "##...", "#...."]


def drawn(rows, ink="#", paper="."):
    cells = {"#": ink, ".": paper}
    return "\n".join("".join(map(cells.get, row)) for row in rows)


def transposed(rows):
    return ["".join(column) for column in zip(*rows, strict=True)]


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.split("\n"))


STYLES = {
    "blocks": lambda rows: drawn(rows, "█", " "),
    "crosses": lambda rows: trimmed(drawn(rows, "X", " ")),
    "doubled": lambda rows: drawn(rows, "██", "░░"),
    "spaced": lambda rows: drawn(rows, "# ", ". "),
    "coloured": lambda rows: drawn(rows, "\x1b[32m*\x1b[0m", " "),
    "margins": lambda rows: drawn(["." * 60, *(f"..{r}." for r in rows), "."]),
    "blank lines": lambda rows: drawn(rows).replace("\n", "\n\n"),
    "windows": lambda rows: drawn(rows).replace("\n", "\r\n"),
    "transposed": lambda rows: trimmed(drawn(transposed(rows), "#", " ")),
    "mirrored": lambda rows: drawn(row[::-1] for row in rows),
    "upside down": lambda rows: drawn(rows[::-1]),
}
ONLY_LETTERS = {
    "lists": lambda rows: "\n".join(str(list(row)) for row in rows),
    "bits": lambda rows: drawn(rows, "1", "0"),
    "emoji": lambda rows: drawn(rows, "⬜", "⬛"),
    "ruled": lambda rows: drawn(["#" * 50, *rows, "#" * 50]),
    "typed": lambda rows: WORD,
    "spelt": lambda rows: " ".join(WORD),
}


@pytest.mark.parametrize("style", STYLES | ONLY_LETTERS)
def test_letters_become_their_word(style):
    picture = (STYLES | ONLY_LETTERS)[style](LETTERS)
    assert legible(picture) == WORD
    assert legible(f"101\n{picture}\n11") == f"101\n{WORD}\n11"
    assert legible(f"Part 2:\n{picture}\ndone") == f"Part 2:\n{WORD}\ndone"


@pytest.mark.parametrize("style", STYLES)
def test_any_other_picture_has_one_word_of_its_own(style):
    word = legible(drawn(SCRIBBLE))
    assert word.isidentifier()
    assert legible(STYLES[style](SCRIBBLE)) == word
    assert legible(STYLES[style]([*SCRIBBLE, "....#"])) != word


def test_the_first_row_may_follow_the_label():
    assert legible(f"Part 2: {drawn(LETTERS)}") == f"Part 2:\n{WORD}"


@pytest.mark.parametrize(
    "text", ["", "17\n", "Part 1: 10\n\n-----\n", "100101\n110001\n", "####\n"]
)
def test_the_rest_is_left_alone(text):
    assert legible(text) == text


def verdicts(ending):
    puzzle = find(2021, 13)
    source = puzzle.program.partition(MAIN)[0] + (
        "\nsheet = parse(open(0).read())"
        "\nprint('Part 1:', part1(sheet))"
        f"\npicture = part2(sheet)\n{ending}"
    )
    exam = Exam(puzzle, python(source), python)
    parts = exam.on_theirs(generate(2021, 13))["parts"]
    return {entry["part"]: entry["verdict"] for entry in parts}


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "print('Part 2: see the plot')",
        "print('Part 2:', None)",
        "print('Part 2:'); print(sorted(sheet[0]))",
        "print('Part 2:', repr(picture))",
        "print('Part 2:'); print(picture[:99].replace('##', '▀▄'))",
    ],
)
def test_a_picture_that_we_cannot_read_is_not_judged(ending):
    assert verdicts(ending) == {1: "right"}


def test_a_picture_that_we_can_read_is_judged():
    assert verdicts("print(picture)") == {1: "right", 2: "right"}
    cut = "print('Part 2:'); print(picture.partition('\\n')[2])"
    assert verdicts(cut) == {1: "right", 2: "wrong"}
