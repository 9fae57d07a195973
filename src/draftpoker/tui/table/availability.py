"""Which of the table's keys work just now, and what to say to one that does not."""

from dataclasses import replace

from textual.binding import Binding

from draftpoker.game.commands import commands_for
from draftpoker.text.prompts import call_to_open
from draftpoker.tui.table import keys
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.option_choices import OptionChooser
from draftpoker.tui.table.roster import key_holders
from draftpoker.tui.table.states import OnPhones

_COMMANDS = {
    "go_on": ["go-on"],
    "skip": ["skip"],
    "undo": ["undo"],
    "next": ["deal", "recap"],
    "show_cards": ["show"],
}
"""The actions that stand for the game's own commands."""


def is_available(hotseat: HotSeat, action: str) -> bool:
    session, ending, view = hotseat.session, hotseat.ending, hotseat.public
    if hotseat.is_solo and not ending and action in ("move", "undo", "advice"):
        return True  # So that the footer stands still while the bots play.
    if action in _COMMANDS:
        return not commands_for(session).keys().isdisjoint(_COMMANDS[action])
    if ending and not ending.is_over:  # Anything else could give the result away.
        return action == "leave_table"
    can_open = bool(hotseat.people) and not (ending or hotseat.private)
    is_choosing_name = hotseat.laptop.name_choice is not None
    return {
        "open": can_open,
        "names": can_open,
        "open_selected": is_choosing_name,
        "look": can_open,
        "close": hotseat.private is not None and not hotseat.is_solo,
        "move": bool(hotseat.chooser or ending or is_choosing_name),
        "step": bool(hotseat.chooser or is_choosing_name),
        "jump": isinstance(hotseat.chooser, OptionChooser),
        "memory": hotseat.private is not None,
        "advice": False,
        "haste": not ending and not all(map(session.is_person, view.live)),
        "replay": ending is not None and not session.table.was_cancelled,
        "grid": ending is not None and bool(ending.turned),
    }.get(action, True)


def for_the_footer(hotseat: HotSeat, binding: Binding) -> Binding:
    """A key as the footer shows it just now, when lesser keys hide."""
    if binding.action == keys.PHONES.action:
        return replace(binding, description="phones", show=isinstance(hotseat.state, OnPhones))
    if binding.action == keys.UP.action and isinstance(chooser := hotseat.chooser, OptionChooser):
        return replace(binding, description="mark", key_display="↑", show=chooser.marks_several)
    if binding.action == keys.STANDINGS.action:
        return replace(binding, show=hotseat.ending is not None)
    if binding.action == keys.HASTE.action:
        return replace(binding, show=hotseat.is_solo or hotseat.person is None)
    return binding


def nudge(hotseat: HotSeat, refused_action: str = "") -> str:
    """What to say after a key that did nothing: which one would do something."""
    if hotseat.ending and not hotseat.ending.is_over:
        return "Press Space to go on, or Esc to skip to the result."
    if refused_action == "undo":
        return "Nothing to undo: a move stands once a card is shown or dealt."
    if refused_action == "advice":
        return "The coach is for your own turn, when you play alone against bots."
    if hotseat.ending:
        return "Press n to go on, or choose with the arrows and Enter."
    if isinstance(hotseat.chooser, OptionChooser):
        return hotseat.chooser.how_to_select
    if hotseat.chooser:
        return "Select first, with the arrows or the mouse. Enter then confirms."
    if hotseat.private and not hotseat.is_solo:
        return "Press Space to hide your cards."
    return how_to_open(hotseat)


def how_to_open(hotseat: HotSeat) -> str:
    """What to say to someone who wants to see cards, and has not pressed the key for it."""
    seat, out_of_turn = hotseat.person, f"{keys.LOOK.key_display} and then your own key"
    if seat is not None and hotseat.may_open(seat):
        call = call_to_open(hotseat.session.player_at(seat))
        return f"{call}, or click your name below. Anyone else: {out_of_turn}."
    if seat is not None:
        return f"The move is on a phone. To play here instead, press {out_of_turn}."
    return f"Wait for the bots. To see your cards, press {out_of_turn}." if hotseat.people else ""


def as_offered(hotseat: HotSeat, binding: Binding) -> Binding:
    """A command as a button or the menu shows it: without its letter, if that is someone's key."""
    is_taken = binding.key_display in taken_letters(hotseat)
    return replace(binding, key_display="") if is_taken else binding


def taken_letters(hotseat: HotSeat) -> set[str]:
    """The letters that are people's own keys, and so do nothing else at this table."""
    return (
        set() if hotseat.is_solo else {player.key for player in key_holders(hotseat.session.table)}
    )
