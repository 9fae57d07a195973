"""Making scenes from views. Nothing here draws."""
