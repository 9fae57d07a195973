"""The `format` of hand files and rules files: the oldest that can hold their rules."""

from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.engine.rules.schedule import count_cards

_MOST_CARDS_IN_FORMAT_1 = 7


def format_for(rules: Rules) -> int:
    """1, unless a release that reads only format 1 could not play these rules."""
    schedule = rules.schedule or ()
    needs_format_2 = (
        bool(rules.code_files)
        or not isinstance(rules.scoring, str)
        or rules.lowest_rank != OPTIONS["lowest_rank"].default
        or any(count.in_hand > _MOST_CARDS_IN_FORMAT_1 for count in count_cards(schedule))
        or any("10" in str(phase).split() for phase in schedule)
    )
    return 2 if needs_format_2 else 1
