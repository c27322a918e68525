"""The last state of a simulation."""

from collections.abc import Iterator
from weakref import WeakSet

from pasoapaso.states import last


class State:
    """Something whose lifetime can be watched."""


def test_last_is_the_final_state():
    assert last(iter("abc")) == "c"
    assert last([0]) == 0


def test_last_lets_earlier_states_go():
    alive: WeakSet[State] = WeakSet()

    def states() -> Iterator[State]:
        for _ in range(100):
            assert len(alive) <= 1
            alive.add(state := State())
            yield state

    assert last(states()) in alive
