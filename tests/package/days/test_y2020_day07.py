"""2020/07: cycles, deep chains, shared bags and incomplete rules."""

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 7)], ids=["2020/07"])

GOLD = "shiny gold"
LETTERS = str.maketrans("0123456789", "abcdefghij")


def name(index):
    return f"tone {str(index).translate(LETTERS)}"


def rule(colour, *inner, amount=1):
    items = ", ".join(f"{amount} {each} bags" for each in inner)
    return f"{colour} bags contain {items or 'no other bags'}.\n"


def chain(colours, amount=1):
    return "".join(
        rule(colour, *colours[at + 1 : at + 2], amount=amount)
        for at, colour in enumerate(colours)
    )


def test_a_deep_chain_is_solved_and_drawn(puzzle):
    names = [name(index) for index in range(4000)]
    text = chain([*names[:1500], GOLD, *names[1500:]])
    for part, answer in (1, 1500), (2, 2500):
        assert solve(2020, 7, part, text) == answer
        assert stage(puzzle, f"part{part}", text, {})[-1].answer == answer


def test_shared_bags_are_worked_out_once(puzzle):
    floors = [[name(2 * at), name(2 * at + 1)] for at in range(80)]
    text = "".join(
        rule(colour, *below)
        for above, below in zip([[GOLD], *floors], [*floors, []], strict=True)
        for colour in above
    )
    assert solve(2020, 7, 2, text) == 2**81 - 2


def test_gold_in_a_cycle_holds_itself(puzzle):
    text = rule(GOLD, "icy blue") + rule("icy blue", GOLD)
    assert solve(2020, 7, 1, text) == 2
    assert stage(puzzle, "part1", text, {})[-1].answer == 2
    with pytest.raises(NoSolution, match="infinitas"):
        solve(2020, 7, 2, text)


def test_the_message_names_a_bag_of_the_cycle(puzzle):
    text = rule(GOLD, "icy blue") + rule("icy blue", "hot pink")
    with pytest.raises(NoSolution, match="otra «hot pink»"):
        solve(2020, 7, 2, text + rule("hot pink", "hot pink"))


def test_a_cycle_outside_gold_does_not_stop_part_2(puzzle):
    text = rule("icy blue", "icy blue", GOLD) + chain([GOLD, "hot pink"])
    assert [solve(2020, 7, part, text) for part in (1, 2)] == [1, 1]


def test_totals_that_would_fill_the_memory_are_refused(puzzle):
    text = chain([GOLD, *map(name, range(8000))], amount=10**99)
    with pytest.raises(TooLarge, match="memoria"):
        solve(2020, 7, 2, text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rule(GOLD, "icy blue"), "Línea 1.*icy blue.*cortado"),
        (rule(GOLD) + rule(GOLD), "Línea 2.*ya había"),
        (rule(GOLD, "icy blue", "icy blue"), "dos veces"),
        (chain([GOLD, "icy blue"], amount=0), "positiva"),
        (rule("icy blue"), "Falta la regla"),
        (rule(GOLD)[:-2], "esperaba una regla"),
    ],
)
def test_damaged_rules_are_refused(puzzle, text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 7, 1, text)
