"""Lo primero que ejecuta el proceso hijo, y cada uno de `multiprocessing`."""

import os
import sys
from types import ModuleType

if __name__ in ("__main__", "__mp_main__"):
    # Sin el `__init__` del paquete, que tarda más que muchos programas.
    package = ModuleType("pasoapaso")
    package.__path__ = [os.path.abspath(f"{__file__}/../../..")]
    sys.modules["pasoapaso"] = package
    from pasoapaso.workshop.command import child

    if __name__ == "__main__":
        child.main()
    else:
        globals().update(child.rejoin())
