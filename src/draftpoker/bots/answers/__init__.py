"""Answering a designer's questions by what each answer has been seen to win."""
