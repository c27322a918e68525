"""Cada regla contesta con todos los sitios donde puede acabar."""

from pasoapaso import progress
from pasoapaso.errors import TooLarge
from pasoapaso.limits import afford
from pasoapaso.y2020.day19.model import Inbox, Option, Rules, with_loops


class Matcher:
    """Prueba reglas sobre un mensaje, y recuerda lo que ya ha probado."""

    def __init__(self, rules: Rules, message: str) -> None:
        self.rules, self.message = rules, message
        self.known: dict[tuple[int, int], set[int]] = {}

    def ends(self, rule: int, start: int) -> set[int]:
        """Dónde puede acabar la regla si empieza en `start`."""
        body = self.rules[rule]
        if isinstance(body, str):
            fits = self.message.startswith(body, start)
            return {start + 1} if fits else set()
        if (rule, start) not in self.known:
            found: set[int] = set()
            for option in body:
                found |= self.follow(option, start)
            self.known[rule, start] = found
        return self.known[rule, start]

    def follow(self, option: Option, start: int) -> set[int]:
        """Dónde se puede estar tras encajar esas reglas, una tras otra."""
        alive = {start}
        for rule in option:
            alive = {end for at in alive for end in self.ends(rule, at)}
        return alive

    def accepts(self) -> bool:
        """Si la regla 0 puede abarcar el mensaje entero."""
        return len(self.message) in self.ends(0, 0)


def count_valid(rules: Rules, messages: list[str]) -> int:
    """Cuántos mensajes cumplen la regla 0."""
    size = sum(len(option) for body in rules.values() for option in body)
    # En el peor caso, cada regla va de cualquier posición a cualquier otra.
    lengths = [len(message) for message in messages]
    afford(
        "Probar cada regla en cada posición",
        operations=sum(size * n + n**3 // 8 for n in lengths),
        memory=max(lengths) * len(rules) * 300,
    )
    try:
        return sum(
            [
                Matcher(rules, text).accepts()
                for text in progress.track(messages)
            ]
        )
    except RecursionError:
        raise TooLarge(
            "las reglas se llaman unas a otras a más profundidad de la que "
            "admite este enfoque."
        ) from None


def part1(inbox: Inbox) -> int:
    """Los mensajes válidos con las reglas tal como vienen."""
    return count_valid(inbox.rules, inbox.messages)


def part2(inbox: Inbox) -> int:
    """Los mensajes válidos cuando las reglas 8 y 11 se repiten."""
    return count_valid(with_loops(inbox.rules), inbox.messages)
