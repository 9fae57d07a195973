"""Planning a simulation, and playing it on any number of workers."""
