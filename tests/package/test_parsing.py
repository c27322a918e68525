"""The pieces that every `parse` is built from."""

from string import ascii_letters

import pytest

from pasoapaso import InputError, parsing
from pasoapaso.parsing import Line


def refusal(function, *args, **options):
    with pytest.raises(InputError) as raised:
        function(*args, **options)
    return raised.value


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("7,-2,7", ","),
        ("7;-2; 7", ","),
        ("7\t-2\t7", ","),
        (" 7  -2\t7", " "),
        ("7|-2|7", "|"),
        ("7->-2->7", "->"),
    ],
)
def test_integers_take_any_separator_literally(text, separator):
    assert Line(1, text).integers(separator, low=None) == [7, -2, 7]


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("1,,3", 3, "no hay nada"),
        ("1,2,", 4, "último «,»"),
        ("1;2;", 4, "último «;»"),
        ("1;x;3", 3, "«x»"),
        ("1,5;2,5", 3, "solo con comas"),
        ("1 2 3", 1, "solo con comas"),
        ("7;1.200", 3, "separador de miles"),
        ("1,1,1x", 5, "«1x»"),
        ("1,1_0", 3, "«1_0»"),
        ("1,2 3", 3, "«2 3»"),
        ("1,--2", 3, "«--2»"),
        ("1,-2", 3, "mínimo es 0"),
        ("1,100", 3, "máximo es 99"),
        ("1," + "9" * 5000, 3, "100 cifras"),
    ],
)
def test_a_bad_number_is_located(text, column, cause):
    error = refusal(Line(4, text).integers, high=99)
    assert (error.line, error.column) == (4, column)
    assert cause in error.reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,200", "miles"),
        ("7.0", "decimales"),
        ("7E+03", "exponente"),
        ("7;8;", "saltos de línea"),
    ],
)
def test_a_spreadsheets_number_is_explained(text, cause):
    assert cause in refusal(Line(1, text).integer).reason


def test_the_sign_is_not_a_digit():
    assert Line(1, "-" + "9" * 100).integer(low=None) == 1 - 10**100


def test_fields_must_cover_the_whole_line():
    assert Line(1, "ab").fields(r"(a)(x)?(b)", "dos letras") == ("a", "", "b")
    assert "«abc»" in str(refusal(Line(1, "abc").fields, "(ab)", "dos letras"))


@pytest.mark.parametrize(
    ("alphabet", "described"),
    [
        ("ab", "«a» o «b»."),
        (ascii_letters, "de «a» a «z» o caracteres de «A» a «Z»."),
        ("acegikmoq", "«m», «o» o «q»."),
    ],
)
def test_a_stray_symbol_is_told_the_true_alphabet(alphabet, described):
    error = refusal(Line(1, "aa a").only, alphabet)
    assert error.column == 3
    assert "un espacio" in error.reason
    assert error.reason.endswith(described)


def test_blocks_keep_their_line_numbers():
    assert parsing.blocks("a\nb\n\n\nc") == [[(1, "a"), (2, "b")], [(5, "c")]]


def test_a_missing_or_extra_section_is_refused():
    names = "la plantilla", "las reglas"
    assert "las reglas" in str(refusal(parsing.sections, "a\nb", *names))
    assert refusal(parsing.sections, "a\n\nb\n\nc", *names).line == 5
    assert refusal(parsing.single, parsing.lines("a\nb"), "una lista").line == 2


@pytest.mark.parametrize(
    ("text", "place"),
    [("..\n...\n...", (1, 3)), ("...\n....\n...", (2, 4)), ("...\n.", (2, 2))],
)
def test_the_odd_row_of_a_ragged_grid_is_blamed(text, place):
    error = refusal(parsing.grid, parsing.lines(text), ".")
    assert (error.line, error.column) == place


def test_every_line_must_follow_the_whole_pattern():
    parsing.check_lines("a\nbc\na", "a|bc", "algo")
    for text, line in ("a\nac", 2), ("ab\nbc", 1), ("a\n\na", 3):
        assert refusal(parsing.check_lines, text, "a|bc", "algo").line == line


def test_a_marker_must_be_in_exactly_one_cell():
    block = parsing.lines("..@\n.S.\n@..")
    assert parsing.locate(block, "S", "la salida") == 4
    missing = refusal(parsing.locate, block, "E", "la meta")
    assert str(missing) == "Falta la meta, que se dibuja con «E» mayúscula."
    repeated = refusal(parsing.locate, block, "@", "el robot")
    assert (repeated.line, repeated.column) == (3, 1)
