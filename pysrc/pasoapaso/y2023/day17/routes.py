"""Lo que deja la búsqueda: de los costes salen las rutas, y sus porqués."""

from pasoapaso.limits import afford
from pasoapaso.scenes import Explanation, Path, Role
from pasoapaso.spanish import number
from pasoapaso.y2023.day17.solution import FAR, explored

State = tuple[int, int]  # Una casilla de la tira, y el eje por el que toca ir.
AXIS_NAMES = "horizontal", "vertical"


class Survey:
    """Una ciudad explorada hasta la meta."""

    def __init__(self, rows: list[str], least: int, most: int) -> None:
        area = (len(rows) + most) * (len(rows[0]) + most)
        afford("Dibujar esta ciudad", memory=900 * area)
        self.rows, self.least, self.most = rows, least, most
        self.city, self.best = explored(rows, least, most)
        self.loss = min(floor[self.city.goal] for floor in self.best)
        self._parents: dict[State, State] = {}

    def closed(self) -> list[tuple[int, State]]:
        """Los estados que no cuestan más que la meta, de menor a mayor."""
        top = min(self.loss, FAR - 1)
        return sorted(
            (loss, (cell, axis))
            for axis, floor in enumerate(self.best)
            for cell, loss in enumerate(floor)
            if 0 <= loss <= top
        )

    def xy(self, cell: int) -> tuple[int, int]:
        """La columna y la fila de una casilla."""
        return cell % self.city.stride, cell // self.city.stride

    def parent(self, state: State) -> State:
        """Dónde empezó la última recta de una mejor ruta hasta ese estado."""
        if state not in self._parents:
            cell, axis = state
            heat, before = self.city.heat, self.best[1 - axis]
            unit = 1 if axis else self.city.stride
            for step in unit, -unit:
                loss = self.best[axis][cell]
                for length in range(1, self.most + 1):
                    start = cell - length * step
                    loss -= heat[start + step]
                    if length >= self.least and before[start] == loss:
                        self._parents[state] = start, 1 - axis
        return self._parents[state]

    def corners(self, state: State) -> list[tuple[int, int]]:
        """La salida, los giros y el final de esa ruta."""
        states = [state]
        while states[-1][0]:
            states.append(self.parent(states[-1]))
        return [self.xy(cell) for cell, _ in reversed(states)]

    def route(self, cell: int) -> list[tuple[int, int]]:
        """Las esquinas de la mejor ruta que para en esa casilla."""
        return self.corners(
            (cell, int(self.best[1][cell] < self.best[0][cell]))
        )

    def why(self, now: int, x: int, y: int) -> Explanation:
        """Los dos costes de una casilla, si ya se saben, y sus dos rutas."""
        cell = y * self.city.stride + x
        if not cell:
            return Explanation("La salida: su cifra no se paga al empezar.")
        phrases, marks = [], []
        roles: tuple[Role, Role] = "c3", "ink"
        for axis in 1, 0:
            loss, way = self.best[axis][cell], AXIS_NAMES[1 - axis]
            price = number(loss) if loss <= now else "aún no se sabe"
            phrases.append(f"llegando en {way}, {price}")
            if loss <= now:
                marks.append(Path(self.corners((cell, axis)), roles[axis]))
        return Explanation(
            f"Entrar cuesta {self.rows[y][x]}. Total para parar aquí: "
            f"{'; '.join(phrases)}.",
            marks=marks,
        )
