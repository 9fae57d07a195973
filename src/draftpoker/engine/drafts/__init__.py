"""One state machine for each way of drafting."""
