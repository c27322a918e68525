"""Emparejar por descarte: a cada incógnita, una opción, sin repetir ninguna."""

from collections import deque
from collections.abc import Hashable, Iterator
from typing import TypeVar

from pasoapaso import progress
from pasoapaso.limits import afford

Unknown = TypeVar("Unknown", bound=Hashable)
Option = TypeVar("Option", bound=Hashable)


def eliminate(
    candidates: dict[Unknown, set[Option]],
) -> Iterator[tuple[Unknown, Option]]:
    """Las parejas forzosas, en el orden en que se van deduciendo."""
    left = {unknown: set(options) for unknown, options in candidates.items()}
    while forced := [unknown for unknown in left if len(left[unknown]) == 1]:
        [option] = left.pop(forced[0])
        for options in left.values():
            options.discard(option)
        yield forced[0], option


def certainties(
    candidates: dict[Unknown, set[Option]],
) -> dict[Unknown, Option] | None:
    """Las parejas comunes a todos los repartos, o `None` si no hay ninguno."""
    afford("Emparejar por descarte", operations=5 * len(candidates) ** 2)
    forced = dict(eliminate(candidates))
    taken = set(forced.values())
    left = {
        unknown: options - taken
        for unknown, options in candidates.items()
        if unknown not in forced
    }
    # Si el descarte se atasca, hay varios repartos o no hay ninguno.
    links = sum(map(len, left.values()))
    afford("Buscar otros repartos", operations=2 * len(left) * links)
    owners = assign(left)
    if owners is None:
        return None
    for option, unknown in progress.track(list(owners.items())):
        others = {o: owner for o, owner in owners.items() if o != option}
        without = left | {unknown: left[unknown] - {option}}
        if not _make_room(unknown, without, others):
            forced[unknown] = option
    return forced


def assign(
    candidates: dict[Unknown, set[Option]],
) -> dict[Option, Unknown] | None:
    """De quién es cada opción en un reparto cualquiera, si hay alguno."""
    owners: dict[Option, Unknown] = {}
    placed = (_make_room(unknown, candidates, owners) for unknown in candidates)
    return owners if all(placed) else None


def _make_room(
    newcomer: Unknown,
    candidates: dict[Unknown, set[Option]],
    owners: dict[Option, Unknown],
) -> bool:
    """Le busca sitio en `owners`, aunque otros tengan que mudarse en cadena."""
    # Quién quiere cada opción, y cuál dejaría libre si se la dan.
    claims: dict[Option, tuple[Unknown, Option | None]] = {}
    queue: deque[tuple[Unknown, Option | None]] = deque([(newcomer, None)])
    while queue:
        unknown, held = queue.popleft()
        for option in candidates[unknown]:
            if option in claims:
                continue
            claims[option] = unknown, held
            if option in owners:
                queue.append((owners[option], option))
                continue
            vacant: Option | None = option
            while vacant is not None:
                owners[vacant], vacant = claims[vacant]
            return True
    return False
