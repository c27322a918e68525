"""`python -m pasoapaso` hace lo mismo que la orden `pasoapaso`."""

import sys

from pasoapaso.cli import main

if __name__ == "__main__":
    sys.exit(main())
