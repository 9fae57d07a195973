"""Drawing on a grid of cells. Nothing here holds state, or sees more than it is handed."""
