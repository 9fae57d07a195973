"""Playing a view's history again with other hidden cards."""
