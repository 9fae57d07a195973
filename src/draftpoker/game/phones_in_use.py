"""Which players hold their cards on phones."""

from dataclasses import dataclass, field


@dataclass
class PhonesInUse:
    """The players with phones, by id."""

    connected: set[int] = field(default_factory=set)
    quiet: set[int] = field(default_factory=set)
    opened_on_the_laptop: set[int] = field(default_factory=set)
    """Those whose phones are to be told of that, until their next tap or the next hand."""
    is_gathering: bool = False
    """Whether play is waiting for people to join."""

    @property
    def players(self) -> set[int]:
        return self.connected | self.quiet
