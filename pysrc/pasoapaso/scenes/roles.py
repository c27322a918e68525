"""El papel de cada cosa en un dibujo. El color lo pone el tema del sitio."""

from typing import Literal

Role = Literal[
    "empty",  # El fondo: aquí no hay nada.
    "muted",  # Está, pero ahora no importa.
    "plain",  # Un elemento corriente.
    "soft",  # La versión tenue de «strong».
    "strong",  # El protagonista: vivo, ocupado, visitado.
    "ink",  # Del color del texto: muros, contornos.
    "pending",  # Aún por decidir; la versión tenue de «active».
    "active",  # Lo que está pasando en este paso.
    "good",
    "bad",
    "white",  # Para lo que el puzle llama así: no se invierten con el tema.
    "grey",
    "black",
    "c1",  # Categorías sin orden ni juicio.
    "c2",
    "c3",
    "c4",
    "c5",
    "c6",
]

CATEGORIES: tuple[Role, ...] = ("c1", "c2", "c3", "c4", "c5", "c6")
