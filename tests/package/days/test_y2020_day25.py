"""Other moduli, extreme secrets and impossible keys of 2020/25."""

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day25.solution import MODULUS, baby_steps, loop_size

PUZZLE = find(2020, 25)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_every_key_of_every_small_modulus_gets_its_least_exponent():
    for modulus in (m for m in range(2, 130) if m % 7):
        powers = [pow(7, loops, modulus) for loops in range(modulus)]
        steps = baby_steps(modulus)
        for key in range(1, modulus):
            if key in powers:
                assert loop_size(key, steps, modulus) == powers.index(key)
            else:
                with pytest.raises(NoSolution):
                    loop_size(key, steps, modulus)


@pytest.mark.parametrize("secret", [0, 1, 4493, 4494, 4494**2, MODULUS - 2])
def test_secrets_at_the_ends_of_a_stride_and_of_the_range(secret):
    text = f"{pow(7, secret, MODULUS)}\n343"
    assert solve(2020, 25, 1, text) == pow(343, secret, MODULUS)


def test_a_huge_modulus_with_few_powers_does_not_hang():
    with pytest.raises(NoSolution, match="da 2,"):
        solve(2020, 25, 1, "49\n2", modulus=7**13 - 1)


@pytest.mark.parametrize("modulus", [2, 3, 48, 101, 197, 2400, 10**9 + 7])
def test_the_scene_draws_any_modulus(modulus):
    text = f"{pow(7, 5, modulus)}\n{pow(7, 9, modulus)}"
    frames = stage(PUZZLE, "part1", text, {"modulus": modulus})
    assert frames[-1].answer == pow(7, 45, modulus)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("49", "hay 1", 1),
        ("49\n343\n7\n7", "hay 4", 3),
        ("0\n49", "mínimo", 1),
        (f"49\n{MODULUS}", "no puede ser una clave", 2),
    ],
)
def test_impossible_keys_are_located(text, cause, line):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2020, 25, 1, text)
    assert refusal.value.line == line


def test_a_modulus_in_which_seven_has_no_inverse_is_refused():
    with pytest.raises(InputError, match="múltiplo de 7"):
        solve(2020, 25, 1, "7\n49", modulus=700)
