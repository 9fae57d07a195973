"""Work that Textual need not do in a test. Tests on a real terminal still have it all done."""

from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet

_parsed = {}
_parse_rules = Stylesheet._parse_rules


def _parse_once(stylesheet, *source, **options):
    key = (*source, *options.items(), *stylesheet._variables.items())
    if key not in _parsed:
        _parsed[key] = _parse_rules(stylesheet, *source, **options)
    return _parsed[key]


def spare_needless_work():
    """Parse each style sheet once for all apps, and draw a screen only when a test reads it."""
    Stylesheet._parse_rules = _parse_once
    Compositor.render_update = lambda compositor, **_: compositor._dirty_regions.clear()
