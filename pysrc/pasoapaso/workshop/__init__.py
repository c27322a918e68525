"""El taller: prueba un programa ajeno y busca la entrada que lo rompe."""
