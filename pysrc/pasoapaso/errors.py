"""Los errores previstos. Cualquier otro es un fallo nuestro."""


class InputError(ValueError):
    """La entrada no vale; `line` y `column` dicen dónde, contando desde 1."""

    def __init__(
        self, reason: str, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line
        self.column = column

    def __str__(self) -> str:
        if self.line is None:
            return self.reason[0].upper() + self.reason[1:]
        column = f", columna {self.column}" if self.column else ""
        return f"Línea {self.line}{column}: {self.reason}"


class TooLarge(InputError):
    """La entrada es correcta, pero pide demasiado tiempo o memoria."""


class UsageError(InputError):
    """Se ha pedido un día, una parte o un parámetro que no existe."""


class NoSolution(Exception):
    """La entrada es correcta, pero la pregunta no tiene respuesta."""
