"""2022/19: every cut against playing each minute with no cuts at all."""

from random import Random

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.y2022.day19 import program, scenes, solution
from pasoapaso.y2022.day19.generate import as_text
from pasoapaso.y2022.day19.solution import Blueprint


def by_the_minute(costs, minutes):
    states = {((1, 0, 0, 0), (0, 0, 0, 0))}
    for _ in range(minutes - 1):
        states = {
            (
                tuple(r + (k == kind) for k, r in enumerate(robots)),
                tuple(map(lambda s, r, p: s + r - p, stock, robots, price)),
            )
            for robots, stock in states
            for kind, price in enumerate([*costs, (0, 0, 0, 0)])
            if all(map(int.__ge__, stock, price))
        }
    return max(stock[3] + robots[3] for robots, stock in states)


@pytest.mark.parametrize(
    ("plans", "minutes"),
    [(4, 10), pytest.param(12, 13, marks=pytest.mark.slow)],
)
def test_cheap_blueprints(plans, minutes):
    rng, found = Random(0), set()
    for _ in range(plans):
        plan = Blueprint(1, *rng.choices([1, 2, 2, 3], k=6))
        ((_, costs),) = program.parse(as_text([plan]))
        found.add(best := by_the_minute(costs, minutes))
        assert solution.part1([plan], minutes=minutes) == best
        assert program.most_geodes(costs, minutes) == best
    assert len(found) > 1


@pytest.mark.slow
def test_the_extra_cuts_agree_with_the_program_on_any_prices():
    rng = Random(1)
    for _ in range(150):
        text = as_text([Blueprint(1, *rng.choices(range(1, 7), k=6))])
        minutes = rng.randint(12, 19)
        plain = program.part1(program.parse(text), minutes)
        assert solve(2022, 19, 1, text, minutes=minutes) == plain


def test_a_blueprint_may_be_wrapped():
    text = generate(2022, 19, size=2)
    wrapped = text.replace("\n", "\n\n").replace(" Each", "\n  Each")
    assert solve(2022, 19, 2, wrapped) == solve(2022, 19, 2, text) > 0


def test_a_missing_blueprint_is_pointed_out():
    with caveats.collecting() as heard:
        solve(2022, 19, 1, generate(2022, 19, size=2).split("\n")[1])
    assert "numerados" in heard[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [(" obsidian.", ""), ("9 clay", "0 clay"), ("clay.", "ore.")],
)
def test_refusals(old, new):
    text = as_text([Blueprint(1, 3, 3, 2, 9, 3, 9)])
    with pytest.raises(InputError):
        solve(2022, 19, 1, text.replace(old, new))


def test_the_copied_recipes_can_be_played():
    text = as_text(Blueprint(n, 3, 3, 2, 8 + n, 3, 9) for n in (1, 2))
    *_, last = scenes.part1(solution.parse(text.lower()))
    lines = last.state().split("\n")[1:]
    for (number, costs), line in zip(program.parse(text), lines, strict=True):
        name, geodes, recipe = line.split()
        robots, stock, pending = [1, 0, 0, 0], [0] * 4, list(recipe)
        for _ in range(24):
            kind = "MAOG".index(pending[0]) if pending else 0
            buys = bool(pending) and all(map(int.__ge__, stock, costs[kind]))
            for k in range(4):
                stock[k] += robots[k] - buys * costs[kind][k]
            robots[kind] += buys
            del pending[:buys]
        assert (name, int(geodes)) == (f"{number}:", stock[3])


def test_the_counts_that_the_article_rounds(monkeypatch):
    plan = Blueprint(1, 3, 3, 2, 9, 3, 9)
    ((_, costs),) = program.parse(as_text([plan]))
    visits, dream = [], program.dream
    monkeypatch.setattr(
        program, "dream", lambda *args: visits.append(args) or dream(*args)
    )
    program.most_geodes(costs, 24)
    assert 200 < len(visits) < 500
    assert 900 < len(list(solution.search(plan, 32))) < 1100
