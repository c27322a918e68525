"""Un bloque pasado a Python, dos veces. La solución no necesita ejecutarlo."""

from pasoapaso.y2021.day24.template import Block


def on_number(block: Block, z: int, digit: int) -> int:
    """El valor de z después del bloque."""
    expected = z % 26 + block.check
    z //= block.divisor
    if digit != expected:
        z = z * 26 + digit + block.offset
    return z


def on_stack(block: Block, stack: list[int], digit: int) -> list[int]:
    """Lo mismo, si en vez de z guardamos sus cifras en base 26."""
    top = stack[-1] if stack else 0
    if block.divisor == 26:
        stack = stack[:-1]
    if digit != top + block.check:
        stack = [*stack, digit + block.offset]
    return stack
