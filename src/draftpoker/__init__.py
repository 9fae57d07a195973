"""Draft Poker. The public API is what `__init__.pyi` lists; every module below is private."""

import lazy_loader

from draftpoker.version import __version__ as __version__

# Imported on first use, so that the engine alone needs neither NumPy nor Textual, and the command
# can catch Ctrl-C from its first moment.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
