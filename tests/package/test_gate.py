"""What the gate removes, what it refuses, and where it says the fault is."""

from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError
from pasoapaso.gate import clean
from support.cases import PUZZLES


def refusal(text, keep=()):
    with pytest.raises(InputError) as raised:
        clean(text, keep=keep)
    return raised.value


@pytest.mark.parametrize(
    "pasted",
    [
        "a,b\r\r\nc d\r\r\n",
        "a,b\u2028c\u2003d",
        "a,\u00a0b\nc\u00ad d\u200b ",
        "a,\tb\nc d",
        "~~~\na,b\nc d\n~~~",
        "``` Text\n\na,b\nc d\n\n```",
        "```\na,b\nc d```",
        "```\na,b\nc d",
        "\ufeff```txt \r\n\ta,  b\r\n\tc d\r\n```\r\n",
        "a,b\vc d",
        "```csv\nａ，b\nc d\n```",
        ",\na,b\nc d,\n,",
        "a,b;;\r\nc d;;\r\n",
        "a,b\nc d\n\f",
        "a,b\r\nc d\r\n\x1a",
        "a,b\n\fc d\x1a\n",
        "a,b\n    c d",
        "  a,b\n    c d",
        '"a,b"\r\nc d',
        '"a,b\nc d"\n',
        '"a","b"\n"c d"\n""',
    ],
)
def test_decoration_is_removed(pasted):
    assert clean(pasted).text == "a,b\nc d"


@pytest.mark.parametrize(
    ("typeset", "typed"),
    [
        ("1: “a” «b» don’t", '1: "a" "b" don\'t'),
        ("#…#….", "#...#...."),
        ("oﬀ ﬁn ﬂor oﬃce", "off fin flor office"),
        ("−1 –2 —3 \u20114", "-1 -2 -3 -4"),
        ("AB → C \uf0e0 D", "AB -> C -> D"),
        ('"1: ""a"""', '1: "a"'),
        ("1,2,", "1,2,"),
        ("1,2,3\n4,", "1,2,3\n4,"),
        ('7,"1,200"', '7,"1,200"'),
        ('"7","1,200"', '"7","1,200"'),
    ],
)
def test_typography_is_undone_and_no_cell_is_split(typeset, typed):
    assert clean(typeset).text == typed


@pytest.mark.parametrize(
    ("text", "keep"),
    [
        ("~add(1, 2)`add(3,4),\t5", ["comma spaces"]),
        (
            "    (x)    \n(y) (z) (w)\n 1   2   3 \n\nlift 1",
            ["trailing spaces"],
        ),
        ("   ..#\n   #..\n.#....\n\n3L2", ["indentation"]),
        (" 7 25 \n41  3 \n+  *  ", ["indentation", "trailing spaces"]),
        ('"ab"\n""', ["quotes"]),
    ],
)
def test_a_day_keeps_what_means_something_to_it(text, keep):
    assert clean(text, keep=keep).text == text
    quoted = indent(f"``` \n{text}\n``` \n\n", "  ", lambda line: True)
    assert clean(quoted.replace("\n", "\r\n"), keep=keep).text == text


def test_what_a_day_keeps_is_refused_rather_than_guessed():
    error = refusal("\n..#\n     #..\n  .#....\n\n  3L2", ["indentation"])
    assert error.line == 2 and "sangría" in error.reason
    error = refusal("1=0\n  2—1", ["dashes"])
    assert (error.line, error.column) == (2, 4)
    assert "cuántos guiones" in error.reason


def test_every_day_keeps_only_what_the_gate_knows():
    known = {
        "comma spaces",
        "trailing spaces",
        "indentation",
        "dashes",
        "quotes",
    }
    assert all(set(puzzle.keep) <= known for puzzle in PUZZLES)


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("AB\nCD", "ab\ncd"),
        ("Ab\n\nCd E", "ab\n\ncd E"),
        ("Title\ncd", "Title\ncd"),
        ("ab\nCD", "ab\nCD"),
    ],
)
def test_capitals_may_go_only_when_they_came_wholesale(text, cleaned):
    assert clean(text, "lower-if-all").text == cleaned


@pytest.mark.parametrize(
    "pasted", ["oﬀ … → ?x", "  “a”,  −1 — ?", '"1, ?"', "\f…?", "a\n   b…?"]
)
def test_a_column_counts_the_characters_as_pasted(pasted):
    cleaned = clean(pasted, "upper")
    *above, last = cleaned.text.split("\n")
    error = InputError("sobra.", len(above) + 1, last.index("?") + 1)
    cleaned.relocate(error)
    assert pasted.split("\n")[error.line - 1][error.column - 1] == "?"


@pytest.mark.parametrize("ticks", ["`", "```"])
def test_one_line_may_come_as_inline_code(ticks):
    assert clean(f" {ticks}4,0,7{ticks}\n").text == "4,0,7"


@pytest.mark.parametrize("first", ["F10", "1500", "abc", "start-A"])
def test_a_line_glued_to_the_fence_is_not_dropped_as_its_language(first):
    error = refusal(f"\n```{first}\nN3\n```")
    assert error.line == 2
    assert first in str(error)


def test_relative_indentation_and_inner_blank_lines_are_kept():
    assert clean("    7  8\n  \n   10 11\n").text == " 7  8\n\n10 11"


def test_case_changes_only_when_the_day_asks():
    cases = "keep", "upper", "lower"
    assert [clean("aB", case).text for case in cases] == ["aB", "AB", "ab"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("404 Not Found", "dirección"),
        ("{\\rtf1\\ansi LLL}", "RTF"),
        ("<html>Please log in</html>", "HTML"),
        ("LL".encode("utf-16-le").decode(), "UTF-8"),
        ("año".encode("latin-1").decode(errors="replace"), "UTF-8"),
        ("LL\x1b", "U+001B"),
        ("LL\ud800", "U+D800"),
        ('" "', "vacía"),
        (" ,\n ,", "vacía"),
        ("Día 3", "título"),
        ("3 × 4", "procesador de textos"),
        ("a\n\n\fb", "salto de página"),
        ("a\n\f\nb", "salto de página"),
        ("1\f2", "salto de página"),
        ("1\x1a\n2", "Ctrl-Z"),
        ("x=" + "7" * 101, "100 cifras"),
    ],
)
def test_the_cause_is_named(text, cause):
    assert cause in str(refusal(text))


def test_brackets_and_long_rows_of_digits_are_inputs():
    for text in "<([{}])>", "7" * 500, "A" + "7" * 500, "x=" + "7" * 100:
        assert clean(text).text == text


def test_a_fault_is_located_in_the_text_as_pasted():
    error = refusal("\r\n```\r\n  1, 2\r\n  3,\u200b  ñ\r\n```")
    assert (error.line, error.column) == (4, 8)


def test_a_fault_past_the_end_lands_on_the_last_line():
    error = InputError("falta algo.", line=3, column=3)
    clean("\n  ab\n  cd\n").relocate(error)
    assert (error.line, error.column) == (3, 5)


@given(st.text('a1,"…—\f\x1a \t\r\n`~\u00a0\u200bñ'))
def test_any_text_is_refused_in_place_or_keeps_its_letters_and_digits(text):
    try:
        cleaned = clean(text)
    except InputError as error:
        assert (error.line or 1) <= text.count("\n") + text.count("\r") + 1
    else:
        kept = filter(str.isalnum, cleaned.text)
        assert list(kept) == list(filter(str.isalnum, text))
