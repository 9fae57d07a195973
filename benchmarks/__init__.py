"""Each piece of work beside its peer, in one run: ``python -m benchmarks [ROW...]``.

A row is one function under `frame.row`, in any module of this package. Rows import their peers
themselves, so that one row can run without the others' packages.
"""
