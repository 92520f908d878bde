"""Reading a file: its sheets, then the rows under each header, then the coups in those rows."""
