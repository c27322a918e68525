"""Un camino de `humn` a `root`, exacto con dos números, y ramas de relleno."""

from collections.abc import Iterator
from itertools import product
from random import Random

from pasoapaso.y2022.day21.program import OPERATIONS, Jobs

CONSONANTS = "bcdfghjlmnpqrstvwz"
FACTORS = 2, 2, 2, 3, 3, 4, 5, 6, 7, 11
# Una cuenta del camino: su signo, el otro operando, y si este va delante.
Link = tuple[str, int, bool]


def generate(rng: Random, size: int) -> str:
    """Unos `size` monos, con `humn` hasta setenta niveles por debajo."""
    turns = min(size // 12, 34)
    return as_text(rng, plant(rng, size, turns, 10 ** min(3 + turns, 9)))


def plant(rng: Random, size: int, turns: int, scale: int) -> Jobs:
    """La respuesta queda a unas miles de veces `scale` del número escrito."""
    written = rng.randint(200, 4999)
    answer = written + 60 * rng.randint(50 * scale, 65 * scale)
    links = list(_links(rng, written, answer, turns))
    pool = rng.sample(range(len(CONSONANTS) ** 4), size + 4 * len(links))
    pairs = list(map("".join, product(CONSONANTS, repeat=2)))
    names = (pairs[n // len(pairs)] + pairs[n % len(pairs)] for n in pool)
    jobs, name = {"humn": [str(written)]}, "humn"
    weights = [len(str(k)) * rng.randint(1, 5) for _, k, _ in links]
    spare = max(0, size // 2 - len(links))
    for at, (sign, constant, is_first) in enumerate(links):
        leaves = 1 + spare * weights[at] // sum(weights)
        other = _branch(rng, jobs, names, constant, leaves)
        job = [other, sign, name] if is_first else [name, sign, other]
        jobs[name := "root" if at == len(links) - 1 else next(names)] = job
    return jobs


def _links(rng: Random, a: int, b: int, turns: int) -> Iterator[Link]:
    """Cuentas que dejan positivos y enteros a `a` y a `b`, los dos a la vez."""
    spread, flip = b - a, rng.randint(turns * 3 // 4, turns)
    for turn in range(turns + 1):
        factor, gap = rng.choice(FACTORS), abs(b - a)
        if gap > 3 * spread:
            factor = rng.choice([f for f in FACTORS if gap % f == 0] or [2])
        divides = gap % factor == 0 and 3 * gap > spread
        pad = rng.randint(1, 90) * factor
        steps = [("+", pad - a % factor, rng.random() < 0.5)]
        if turn == flip:
            above = (max(a, b) // factor + 1) * factor
            steps = [("-", above + pad + a % factor, True)]
        elif min(a, b) > pad + factor and rng.random() < 0.6:
            steps = [("-", pad + a % factor, False)]
        sign = "/" if divides else "*"
        steps.append((sign, factor, not divides and rng.random() < 0.5))
        for sign, k, is_first in steps:
            do = OPERATIONS[sign]
            a, b = (do(k, n) if is_first else do(n, k) for n in (a, b))
        yield from steps
    yield "+", b, False


def _branch(
    rng: Random, jobs: Jobs, names: Iterator[str], value: int, leaves: int
) -> str:
    """Añade un árbol con esas hojas que vale `value`, y da su nombre."""
    name = next(names)
    if leaves == 1:
        jobs[name] = [str(value)]
        return name
    k = rng.randint(2, 19)
    options = [(value + k, "-", k), (value * k, "/", k)] * (value < 100)
    if rest := value % k * (value > k):
        options += [(value - rest, "+", rest)] * 2
    if divisors := [d for d in range(2, 20) if value % d == 0 and value > d]:
        k = rng.choice(divisors)
        options += [(value // k, "*", k)] * 20
    a, sign, b = rng.choice(options or [(value - 1, "+", 1)])
    share = rng.randint(1, max(1, leaves // len(str(a * 10))))
    left = _branch(rng, jobs, names, a, leaves - share)
    right = _branch(rng, jobs, names, b, share)
    swaps = sign in "+*" and rng.random() < 0.5
    jobs[name] = [right, sign, left] if swaps else [left, sign, right]
    return name


def as_text(rng: Random, jobs: Jobs) -> str:
    """Los monos, barajados."""
    lines = [f"{name}: {' '.join(job)}" for name, job in jobs.items()]
    return "\n".join(rng.sample(lines, len(lines)))
