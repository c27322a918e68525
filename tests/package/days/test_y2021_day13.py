"""2021/13: the letters, pictures, and creases away from the middle."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.cli import main
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day13 import naive, solution
from pasoapaso.y2021.day13.generate import WORDS, hide
from pasoapaso.y2021.day13.solution import Crease, Sheet

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 13)], ids=["2021/13"]
)

LETTERS = "ABCEFGHIJKLOPRSUYZ"


def test_the_planted_word_is_read(puzzle):
    for seed in range(8):
        word = Random(seed).choice(WORDS)
        assert solve(2021, 13, 2, generate(2021, 13, seed)) == word


def test_every_letter_is_read_first_last_and_beside_every_other(puzzle):
    pairs = [a + b for a in LETTERS for b in LETTERS]
    for word in *LETTERS, *pairs, *WORDS:
        assert solve(2021, 13, 2, hide(Random(1), word, [0])) == word


def test_one_stray_dot_gives_the_picture_and_no_guess(puzzle):
    text = "3,0\n" + hide(Random(1), "LL", [1])
    assert solve(2021, 13, 2, text).split() == [
        "#..#.#...",
        *["#....#..."] * 4,
        "####.####",
    ]


def test_the_terminal_starts_a_picture_on_its_own_line(
    puzzle, tmp_path, capsys
):
    path = tmp_path / "input.txt"
    path.write_text(puzzle.pitfalls["espejo"].input)
    main(["2021", "13", str(path)])
    assert capsys.readouterr().out == "Parte 1: 4\nParte 2:\n#..\n###\n"


def test_an_overhanging_flap_keeps_its_coordinates(puzzle):
    text = "0,0\n6,1\n\nfold along x=2\nfold along x=1"
    assert solve(2021, 13, 2, text) == "..#\n#.."


def test_a_dot_on_a_crease_fails_only_the_part_that_reaches_it(puzzle):
    text = "0,0\n5,1\n\nfold along x=3\nfold along x=1"
    assert solve(2021, 13, 1, text) == 2
    with pytest.raises(InputError, match=r"Línea 5.*x=1.*\(1, 1\)"):
        solve(2021, 13, 2, text)


def test_missing_folds_are_named(puzzle):
    text = "\n".join(generate(2021, 13).splitlines()[:-9])
    with pytest.raises(NoSolution, match="Faltan pliegues"):
        solve(2021, 13, 2, text)


def outcome(module, sheet):
    try:
        return module.part1(sheet), module.part2(sheet)
    except InputError as error:
        return error.line


@given(
    dots=st.sets(st.tuples(*[st.integers(0, 20)] * 2), min_size=1, max_size=5),
    folds=st.lists(
        st.tuples(st.integers(0, 1), st.integers(0, 22)), min_size=1, max_size=5
    ),
)
def test_any_creases_fold_as_real_paper_does(puzzle, dots, folds):
    sheet = Sheet(dots, [Crease(*fold, at) for at, fold in enumerate(folds)])
    assert outcome(solution, sheet) == outcome(naive, sheet)


def test_a_tap_explains_the_nearest_dot(puzzle):
    frames = stage(puzzle, "part1", puzzle.pitfalls["repetidos"].input, {})
    assert "4, 0) se pasa" in explain(frames[0], 0, 159, 0).text
    assert "(0, 0) y (4, 0)" in explain(frames[-1], 0, 0, 0).text


def test_hundreds_of_folds_are_thinned(puzzle):
    folds = "".join(f"fold along x={at}\n" for at in range(999, 0, -2))
    frames = stage(puzzle, "part2", f"0,0\n1000,1\n\n{folds}", {})
    assert len(frames) <= 400
    assert frames[-1].answer == "#\n#"
