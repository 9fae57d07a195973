"""Which scene the hot seat calls for. This is the last place that can reach the game."""

from collections.abc import Sequence

from draftpoker.engine.actions import NO_EFFECT, Effect
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.player import Player
from draftpoker.engine.view import View
from draftpoker.game.commands import commands_for, without_waiting
from draftpoker.game.seats import Seat
from draftpoker.game.session import Session
from draftpoker.game.turns import holding_things_up
from draftpoker.text import prompts
from draftpoker.text.games import titles_of, who_chooses
from draftpoker.text.lines import chips, counted
from draftpoker.text.news import out_of_chips
from draftpoker.text.story import story_of
from draftpoker.tui.table import keys
from draftpoker.tui.table.availability import as_offered, is_available
from draftpoker.tui.table.choices import CardChooser, Chooser
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.option_choices import OptionChooser
from draftpoker.tui.table.paint.laid_cards import colours_of
from draftpoker.tui.table.roster import key_holders
from draftpoker.tui.table.scene import (
    Buttons,
    Call,
    Dock,
    Heading,
    Offer,
    PrivateScene,
    Scene,
    TableScene,
)
from draftpoker.tui.table.scenes.ending import ending_dock, ending_felt, showdown_scene
from draftpoker.tui.table.scenes.felt import felt_of, heading_of
from draftpoker.tui.table.scenes.hands import own_hand
from draftpoker.tui.table.scenes.offers import buttons_of
from draftpoker.tui.table.scenes.option_offers import question_offer
from draftpoker.tui.table.scenes.private import (
    memory_panels,
    middle_in_view,
    neighbours_of,
    notes_of,
    offer_of,
    seats_in_view,
)
from draftpoker.tui.table.states import (
    CardsOpen,
    HandOver,
    OnPhones,
    PublicMove,
    Summoning,
    Waiting,
)
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.controls import Control, Mood
from draftpoker.tui.terminal.drawing.spans import Part, Parts, Span, coloured, uncoloured
from draftpoker.tui.terminal.widgets.keys import button


def scene_of(hotseat: HotSeat, notice: str = "") -> Scene:
    view, state = hotseat.public, hotseat.state
    is_private = isinstance(state, CardsOpen) and _needs_the_whole_window(hotseat, state)
    seats = hotseat.session.seats(() if is_private else _wanted(hotseat))
    colours = colours_of(seats)
    heading = heading_of(view, _aside(hotseat.session, view), notice)
    heading = heading._replace(title=hotseat.session.title)
    if isinstance(state, HandOver):
        return _ending_scene(hotseat, state, seats, heading)
    if isinstance(state, CardsOpen):
        heading = heading._replace(said=(*heading.said, *map(uncoloured, state.news)))
    if isinstance(state, CardsOpen) and is_private:
        return _private_scene(hotseat, state, seats, heading)
    felt = felt_of(view, seats)._replace(motions=hotseat.motions)
    if chooser := hotseat.chooser:
        held = state.view.cards if isinstance(state, CardsOpen) else view.upcards[chooser.seat]
        felt = felt._replace(middle=_offer(chooser, held, colours) or felt.middle)
    return TableScene(heading, felt, _dock(hotseat, state, seats))


def _offer(chooser: Chooser | None, held: Cards | None, colours: Sequence[str]) -> Offer | None:
    if isinstance(chooser, OptionChooser):
        return question_offer(chooser, colours)
    return offer_of(chooser, held) if isinstance(chooser, CardChooser) else None


def _needs_the_whole_window(hotseat: HotSeat, state: CardsOpen) -> bool:
    """Whether open cards get a private screen. Someone alone has theirs under the felt."""
    is_picking_in_private = state.chooser is not None and state.chooser.decision.is_private
    return not hotseat.is_solo or is_picking_in_private or state.is_remembering


def _wanted(hotseat: HotSeat) -> tuple[int, ...]:
    """The seats to light up. With phones, everyone who may move can do so at once."""
    if hotseat.session.phones.players or hotseat.awaited is None:
        return hotseat.session.to_act
    return (hotseat.awaited,)


def result_buttons(hotseat: HotSeat, state: HandOver) -> Buttons:
    commands = commands_for(hotseat.session)
    onward = commands.get("deal") or commands.get("recap")
    controls = [button(keys.NEXT_HAND, onward.short_label, "urged")] if onward else []
    if is_available(hotseat, keys.REPLAY.action):
        controls.append(button(keys.REPLAY, "Replay"))
    if state.reveal.turned:
        controls.append(button(as_offered(hotseat, keys.GRID), "Grid"))
    if "show" in commands:
        controls.append(button(as_offered(hotseat, keys.SHOW_CARDS), commands["show"].short_label))
    if state.selected is not None:
        at = state.selected % len(controls)
        controls[at] = controls[at]._replace(mood="selected")
    return Buttons(tuple(controls))


def _aside(session: Session, view: View) -> Parts:
    table = session.table
    parts: list[Part] = []
    if session.warning:
        parts += [Span(" NOT SAVED ", palette.TEXT, palette.ALARM, bold=True), " "]
    if quiet := [player.name for player in table.present if player.id in session.phones.quiet]:
        who = f"{quiet[0]}'s phone" if len(quiet) == 1 else f"{len(quiet)} phones"
        parts += [Span(f" {who} quiet ", palette.BLACK, palette.BAD, bold=True), " "]
    if away := [player.name for player in table.sitting_out_this_hand]:
        who = f"{away[0]} sits" if len(away) == 1 else f"{len(away)} sit"
        parts.append(Span(f"{who} out · ", palette.MUTED))
    if table.seed is not None:
        parts.append(Span(f"seeded {str(table.seed)[:12]} · ", palette.BAD))
    limit = f" of {table.hand_limit:,}" if table.ending == "hands" else ""
    return (*parts, f"hand {view.number:,}{limit}")


def _said(hotseat: HotSeat, usual: Parts) -> Parts:
    """The line to show: the answer to the last key, or else the usual prompt."""
    if hotseat.chooser and hotseat.chooser.problem:
        return (Span(f"{hotseat.chooser.problem} Esc clears it.", palette.BAD, bold=True),)
    return (Span(hotseat.message, palette.GOLD, bold=True),) if hotseat.message else usual


def _dock(
    hotseat: HotSeat,
    state: Waiting | OnPhones | Summoning | PublicMove | CardsOpen,
    seats: tuple[Seat, ...],
) -> Dock:
    view, chooser, seat = hotseat.public, hotseat.chooser, state.awaited
    colours = colours_of(seats)
    dock = Dock(view.players[seat], colours[seat], (), facing=prompts.what_is_faced(view, seat))
    if chooser:
        prompt = prompts.to_choose(chooser.view, chooser.decision)
        dock = dock._replace(buttons=buttons_of(chooser))
        if isinstance(state, CardsOpen):
            dock = dock._replace(hand=own_hand(state.view, state.fresh, _tried(chooser)))
        else:
            dock = dock._replace(laptop=prompts.in_the_middle(hotseat.session.player_at(seat)))
    elif isinstance(state, Summoning):
        has_it = seat == hotseat.laptop.holder and not hotseat.laptop.is_in_the_middle
        prompt = prompts.to_hand_over(view, seat, hotseat.session.new_cards(seat), has_it=has_it)
        dock = _calling(hotseat, dock, seat)
    elif isinstance(state, OnPhones) and seats[seat].played_by == "quiet":
        prompt, dock = prompts.to_wake_a_phone(view, seat), _calling(hotseat, dock, seat)
    elif isinstance(state, OnPhones):
        ready = hotseat.session.to_act
        prompt = prompts.to_wait_for_phones(view, ready)
        dock = dock._replace(laptop="Late, or a new phone? Press j.")
        if len(behind := holding_things_up(view, ready)) == 1:
            title, facing = view.players[behind[0]], prompts.what_is_faced(view, behind[0])
            dock = dock._replace(title=title, colour=colours[behind[0]], facing=facing)
        else:
            names = " & ".join(view.players[each] for each in behind)
            title = names if len(behind) == 2 else f"{len(ready)} to pick"
            dock = dock._replace(title=title, colour=palette.GOLD, facing="")
    else:
        prompt = prompts.to_wait(view, seat, is_bot=bool(hotseat.session.player_at(seat).bot))
        if isinstance(state, CardsOpen):
            dock = dock._replace(hand=own_hand(state.view, state.fresh, NO_EFFECT))
    usual = coloured(prompt, colours)
    if choice := hotseat.laptop.name_choice:
        words = prompts.TO_LOOK_OUT_OF_TURN if choice.is_out_of_turn else prompts.TO_CHOOSE_A_NAME
        usual, dock = (Span(words, palette.GOLD, bold=True),), dock._replace(names=_names(hotseat))
        if choice.is_out_of_turn:
            dock = dock._replace(title="Who", colour=palette.GOLD, call=None, buttons=Buttons())
            dock = dock._replace(facing="")
    return dock._replace(prompt=_said(hotseat, usual))


def _calling(hotseat: HotSeat, dock: Dock, seat: int) -> Dock:
    player = hotseat.session.player_at(seat)
    call = Call(prompts.call_to_open(player), player.key.upper())
    return dock._replace(call=call, laptop="Others, look away.", names=_names(hotseat))


def _names(hotseat: HotSeat) -> tuple[Control | None, ...]:
    people, choice = hotseat.people, hotseat.laptop.name_choice

    def control(player: Player) -> Control:
        mood: Mood = "plain" if hotseat.may_open(people[player.key]) else "idle"
        if choice and choice.selected == player.key:
            mood = "selected"
        return Control(player.key.upper(), player.name, f"open('{player.key}')", mood)

    holders = key_holders(hotseat.session.table)
    return tuple(control(player) if player.key in people else None for player in holders)


def _tried(chooser: Chooser | None) -> Effect:
    """What the selected option would do, or the card that is selected to be taken."""
    if isinstance(chooser, OptionChooser):
        return chooser.picker.effect
    if chooser and chooser.action:
        return Effect(gained=chooser.decision.effect(chooser.action).gained)
    return NO_EFFECT


def _private_scene(
    hotseat: HotSeat, state: CardsOpen, seats: tuple[Seat, ...], heading: Heading
) -> PrivateScene:
    colours = colours_of(seats)
    public, view, chooser = hotseat.public, state.view, state.chooser
    name = view.players[state.seat]
    if chooser:
        prompt, buttons = prompts.to_choose(view, chooser.decision), buttons_of(chooser)
    else:
        prompt = prompts.to_look(view, state.fresh, has_news=bool(state.news))
        buttons = Buttons(
            () if hotseat.is_solo else (button(keys.CLOSE, "Hide my cards", "urged"),)
        )
    if state.was_opened_before:
        heading = heading._replace(notice=prompts.OPENED_BEFORE)
    offer = _offer(chooser, view.cards, colours)
    if middle := middle_in_view(view, offer):
        heading = heading._replace(said=(middle, *heading.said))
    session = hotseat.session
    is_watched = bool(session.phones.connected - {session.player_at(state.seat).id})
    felt = felt_of(public, session.seats(session.to_act)) if is_watched else None
    seats = seats_in_view(public, seats, state.seat)
    counts = view.rules.card_counts[view.phase_index]
    return PrivateScene(
        heading=heading,
        banner=name if hotseat.is_solo else f"Only {name} should be looking",
        colour=colours[state.seat],
        hide=None if hotseat.is_solo else button(keys.CLOSE, "hide"),
        prompt=_said(hotseat, coloured(prompt, colours)),
        chips=f"You have {chips(view.stacks[state.seat])} · Pot {chips(view.pot)}",
        hand=own_hand(view, state.fresh, _tried(chooser)),
        buttons=buttons,
        offer=offer,
        neighbours=neighbours_of(view, colours),
        seats=seats,
        most_face_up=max(counts.up, counts.board, *(len(seat.cards) for seat in seats)),
        notes=notes_of(view, colours),
        memory=memory_panels(view, colours) if state.is_remembering else (),
        felt=felt,
    )


def _ending_scene(
    hotseat: HotSeat, state: HandOver, seats: tuple[Seat, ...], heading: Heading
) -> Scene:
    view, session, ending = hotseat.public, hotseat.session, state.reveal
    if ending.is_turning:
        return showdown_scene(view, seats, ending, heading._replace(notice=hotseat.message))
    colours = colours_of(seats)
    felt = ending_felt(view, seats, ending)._replace(motions=hotseat.motions)
    dock = ending_dock(view, colours, ending, result_buttons(hotseat, state))
    table = without_waiting(session.table)
    if table.is_yet_to_deal:
        heading = heading._replace(stakes=counted(len(table.games), "game"), stops=())
        dealer = table.chooser or table.player_at(view.dealer)
        dock = Dock(dealer.name, palette.player_colour(dealer.id), (who_chooses(table),))
        dock = dock._replace(buttons=result_buttons(hotseat, state), facing="to deal")
        felt = felt._replace(summary=tuple((title,) for title in titles_of(table.games)))
    if ending.is_waiting and hotseat.is_solo:
        dock = dock._replace(prompt=("The betting is over.",))
    if ending.is_over and ending.turned:
        lines = story_of(session.finished_record())
        dock = dock._replace(story=tuple(coloured(line, colours) for line in lines))
    if ending.is_over and not (heading.notice or table.is_yet_to_deal):
        choice = "" if session.over else who_chooses(table)
        heading = heading._replace(notice=f"{out_of_chips(view, session.table)} {choice}".strip())
    return TableScene(heading, felt, dock._replace(prompt=_said(hotseat, dock.prompt)))
