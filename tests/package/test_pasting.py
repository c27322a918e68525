"""Every day takes its input as people really paste it, or says why not."""

import csv
import io
import textwrap
from contextlib import suppress

import pytest

from pasoapaso import InputError, generate
from pasoapaso.review import review
from pasoapaso.runner import read
from support.cases import BY_DAY, each_puzzle, first_example, generated


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def replacing(*pairs):
    def change(text):
        for typed, typeset in pairs:
            text = text.replace(typed, typeset)
        return text

    return change


def saved_as_csv(rows, **dialect):
    saved = io.StringIO()
    csv.writer(saved, **dialect).writerows(rows)
    return saved.getvalue()


# Those named as an entry of `keep` are not asked of a day that lists it.
HARMLESS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "blank lines around": lambda text: f"\n \n{text}\n\n\t\n",
    "no final newline": str.rstrip,
    "trailing spaces": each_line(lambda line: line + " \t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0") + "\u00a0",
    "zero-width spaces": each_line(lambda line: f"\u200b{line}\u200b"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "tab indented": lambda text: textwrap.indent(text, "\t"),
    "fenced": lambda text: f"```text\n{text}```\n",
    "fenced and indented": lambda t: textwrap.indent(f"```\n{t}```\n", "  "),
    "comma spaces": replacing((",", ", ")),
    "indentation": lambda text: textwrap.indent(text, "    ").lstrip(),
    "soft line breaks": replacing(("\n", "\v")),
    "final form feed": lambda text: text + "\f",
    "final Ctrl-Z": lambda text: text + "\x1a",
    "typeset": replacing(
        (' "', " “"), ('"', "”"), ("...", "…"), ("ff", "ﬀ"), ("fi", "ﬁ")
    ),
    "arrows and minus signs": replacing(("->", "→"), ("-", "−")),
    "dashes": replacing(("---", "—"), ("--", "–"), ("-", "–")),
    "quotes": lambda text: saved_as_csv([line] for line in text.splitlines()),
}

HARMFUL = {
    "nothing": (lambda _: "", "vacía"),
    "only blanks": (lambda _: " \n\t\r\n", "vacía"),
    "empty fence": (lambda _: "```\n```", "vacía"),
    "log-in notice": (lambda _: "Please log in to get it.\n", "Inicia sesión"),
    "web page": (lambda t: f"<!DOCTYPE html>\n<pre>{t}</pre>", "HTML"),
    "UTF-16": (lambda t: t.encode("utf-16").decode(errors="replace"), "UTF-8"),
    "too long": (lambda text: text + "\n" * 2_000_000, "límite"),
}


def samples(puzzle):
    return first_example(puzzle).input, generated(puzzle)


@each_puzzle
def test_harmless_changes_give_the_same_model(puzzle):
    changes = {k: v for k, v in HARMLESS.items() if k not in puzzle.keep}
    if puzzle.case != "keep":
        changes["upper case"] = str.upper
        changes["lower case"] = str.lower
        changes["capitalised"] = each_line(str.capitalize)
    for text in samples(puzzle):
        clean = read(puzzle, text)
        for name, change in changes.items():
            assert read(puzzle, change(text)) == clean, name


# With the case swapped, their text is another valid input.
CASED = {"2022/03"}


@each_puzzle
def test_letter_case_is_ignored_or_named(puzzle):
    if puzzle.slug in CASED:
        pytest.skip("Letter case is part of this day's data.")
    text = first_example(puzzle).input
    try:
        assert read(puzzle, text.swapcase()) == read(puzzle, text)
    except InputError as error:
        assert puzzle.case == "keep" and "minúsculas" in error.reason


LISTS = [(2020, 13), (2020, 15), (2020, 16)]
LISTS += [(2021, day) for day in (4, 6, 7, 13, 19)]


@pytest.mark.parametrize("day", LISTS, ids=lambda day: BY_DAY[day].slug)
def test_a_list_may_come_from_a_spreadsheet(day):
    puzzle = BY_DAY[day]
    text = generate(*day)
    clean = read(puzzle, text), review(puzzle, text)
    rows = [line.split(",") for line in text.splitlines()]
    width = max(map(len, rows))
    padded = [row + [""] * (width - len(row)) for row in rows]
    for delimiter in ",;\t":
        for saved in (
            saved_as_csv(rows, delimiter=delimiter),
            saved_as_csv(rows, delimiter=delimiter, quoting=csv.QUOTE_ALL),
            saved_as_csv(padded, delimiter=delimiter),
        ):
            assert (read(puzzle, saved), review(puzzle, saved)) == clean


@each_puzzle
def test_other_documents_are_named(puzzle):
    for change, cause in HARMFUL.values():
        with pytest.raises(InputError, match=cause):
            read(puzzle, change(first_example(puzzle).input))


@each_puzzle
@pytest.mark.parametrize("title", ["Mi entrada:", "--- Day 7 ---", "Día 7"])
def test_a_title_line_is_refused(puzzle, title):
    for text in samples(puzzle):
        for gap in "\n", "\n\n":
            with pytest.raises(InputError) as refusal:
                read(puzzle, title + gap + text)
            assert refusal.value.line


@each_puzzle
@pytest.mark.parametrize("stray", "?ñ")
def test_a_stray_character_is_located_in_the_pasted_text(puzzle, stray):
    if all(stray in text for text in samples(puzzle)):
        pytest.skip("It is one of this day's own symbols.")
    for text in samples(puzzle):
        lines = text.rstrip("\n").split("\n")
        for row in {0, len(lines) // 2, len(lines) - 1}:
            if line := lines[row]:
                middle = len(line) // 2
                damaged = list(lines)
                damaged[row] = line[:middle] + stray + line[middle:]
                with pytest.raises(InputError) as refusal:
                    read(puzzle, "\r\n\r\n" + "\r\n".join(damaged))
                assert refusal.value.line == row + 3


@each_puzzle
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", " "),
    ],
    ids=["double-spaced", "blank lines lost", "line breaks lost"],
)
def test_changed_line_breaks_are_harmless_or_refused(puzzle, change):
    text = generated(puzzle)
    clean = read(puzzle, text)
    with suppress(InputError):
        assert read(puzzle, change(text)) == clean
