"""El taller en la terminal: cada ejecución es un proceso aparte."""
