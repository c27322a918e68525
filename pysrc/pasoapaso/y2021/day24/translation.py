"""Un bloque pasado a Python, dos veces. La solución no necesita ejecutarlo."""

from pasoapaso.y2021.day24.program import Block


def on_number(block: Block, z: int, digit: int) -> int:
    """El valor de z después del bloque."""
    divisor, check, offset = block
    expected = z % 26 + check
    z //= divisor
    if digit != expected:
        z = z * 26 + digit + offset
    return z


def on_stack(block: Block, stack: list[int], digit: int) -> list[int]:
    """Lo mismo, si en vez de z guardamos sus cifras en base 26."""
    divisor, check, offset = block
    top = stack[-1] if stack else 0
    if divisor == 26:
        stack = stack[:-1]
    if digit != top + check:
        stack = [*stack, digit + offset]
    return stack
