"""What a phone is sent. The page holds no rules, so every word and legal move is made here.

`table_state` is the one function that touches a secret, and it has one seat's view.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from draftpoker.engine.actions import Decision, Effect
from draftpoker.engine.cards.card import Card, face, missing_from
from draftpoker.engine.cards.naming import card_name
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.phases.betting import BettingStatus
from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.engine.player import Player
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View
from draftpoker.game.commands import Command, without_waiting
from draftpoker.game.draft_grid import GridCell, draft_grid
from draftpoker.game.layout import LaidCard, hand_in_the_middle, lay_out
from draftpoker.game.memory import memory_of
from draftpoker.game.offers import bet_label, bet_sizes, card_places, flop_places, is_all_in
from draftpoker.game.option_picker import OptionPicker
from draftpoker.game.session import Session
from draftpoker.phones.parts import (
    COLOURS,
    Json,
    card_json,
    face_up_json,
    hand_json,
    line_json,
    move_text,
    seat_json,
)
from draftpoker.phones.questions import question_json, watched_json
from draftpoker.text import prompts
from draftpoker.text.announcements import lately_said, wild_now
from draftpoker.text.games import titles_of, who_chooses
from draftpoker.text.hands import is_rare, what_it_leaves
from draftpoker.text.lines import (
    Line,
    chips,
    counted,
    listed,
    named,
    ordinal,
    plain,
    sentence,
    signed,
)
from draftpoker.text.memory import gone_from_open_pack
from draftpoker.text.narration import (
    game_title,
    instruction,
    latest_answers,
    moves_of_the_round,
    stakes,
)
from draftpoker.text.results import cancellation
from draftpoker.text.rulebook import ranking, rulebook
from draftpoker.text.story import story_of


def who(player: Player) -> Json:
    return {"id": player.id, "name": player.name, "colour": player.id % COLOURS}


@lru_cache(maxsize=8)
def rules_page(rules: Rules) -> list[Json]:
    sections: list[tuple[str, Sequence[Line]]] = [(game_title(rules), [[sentence(stakes(rules))]])]
    sections += [(title, [[text] for text in texts]) for title, texts in rulebook(rules)]
    return [_section(*each, ()) for each in (*sections, ("Best first", ranking(rules)))]


def night_page(session: Session) -> list[Json]:
    """The rules of the game in play, or before the first is chosen a line on each."""
    games = session.table.games
    if not session.table.is_yet_to_deal:
        return rules_page(session.view().rules)
    return [_section(t, [[g.summary]], ()) for g, t in zip(games, titles_of(games), strict=True)]


def command_json(command: Command) -> Json:
    return command._asdict() | {"games": [each._asdict() for each in command.games]}


def table_state(
    session: Session, player: Player, own: View | None, picker: OptionPicker | None
) -> Json:
    """The table as one player may see it.

    `own` is their view, if they are in this hand, and `picker` has any question put to them.
    """
    public, reveal, ids = session.view(), session.reveal, session.table.seating
    seats = [*map(seat_json, session.seats(session.to_act))]
    decision = own.decision if own and session.is_person(ids.index(player.id)) else None
    watched = [] if decision else OptionPicker.to_watch(public)
    state: Json = {
        "stack": seats[ids.index(player.id)]["stack"] if own else chips(player.stack),
        "pot": chips(reveal.pot if reveal else public.pot),
        "seats": seats,
        "prompt": line_json(_prompt(session, player, public, own, decision), ids),
        "detail": line_json(_detail(public, own), ids) if own and not reveal else [],
        "middle": _middle(session, public, picker or next(iter(watched), None)),
        "watched": [watched_json(each, ids) for each in watched],
        "said": [line_json(line, ids) for line in lately_said(public)],
        "wild": wild_now(public),
        "rules": night_page(session),
    }
    state |= _standings(session, player)
    if isinstance(public.status, BettingStatus):
        state["round"] = [line_json(line, ids) for line in moves_of_the_round(public)]
    if isinstance(public.status, CustomStatus):
        state["answers"] = [line_json(line, ids) for line in latest_answers(public)]
    if reveal and reveal.is_over:
        state["results"] = [line_json(payout.line, ids) for payout in reveal.paid]
    if reveal and reveal.is_over and reveal.turned:
        state |= _talk(session.finished_record(), ids)
    if own:
        state |= {
            "hand": hand_json(own),
            "memory": [_section(*each, ids) for each in memory_of(own)],
        }
        state["news"] = [line_json(line, ids) for line in session.secret_news(ids.index(player.id))]
    if own and decision:
        if picker:
            offer = question_json(picker, ids)
        else:
            offer = _bets(own, decision) if decision.is_bet else _picks(own, decision)
        state["decision"] = {"id": session.decision_id(decision.seat), **offer}
    return state


def _standings(session: Session, player: Player) -> Json:
    """Everyone's place, who is sitting out, and at the end of the night how it came out."""
    table = session.table_as_shown
    rows = [
        who(each) | {"place": table.place_of(each), "net": signed(each.net)}
        for each in table.standings
    ]
    away = [each.name for each in table.sitting_out_this_hand]
    found: Json = {"standings": rows, "away": f"Sitting out: {listed(away)}" if away else ""}
    if session.over and session.reveal and session.reveal.is_over:
        own = f"You came {ordinal(table.place_of(player))} of {len(rows)}, on {signed(player.net)}"
        names = [each.name for each in table.leaders]
        title = f"{listed(names)} {'win' if names[1:] else 'wins'} the night"
        found["ending"] = {"title": title, "own": own}
    return found


@lru_cache(maxsize=1)  # It is the same for every phone.
def _talk(record: HandRecord, ids: tuple[int, ...]) -> Json:
    """The story of a hand that was shown down, and its draft grid."""
    grid = draft_grid(record.replay())

    def cell(each: GridCell) -> Json:
        card = LaidCard(each.card, is_lit=each.has_won)
        return {"card": card_json(card), "caption": line_json([each.caption], ids)}

    rows = [
        {"label": line_json([label], ids), "cells": [*map(cell, cells)]}
        for label, cells in grid.rows
    ]
    return {
        "story": [line_json(line, ids) for line in story_of(record)],
        "grid": {"title": f"{grid.title}. The gold cards won", "rows": rows},
    }


def _section(title: str, lines: Iterable[Line], ids: Sequence[int]) -> Json:
    return {"title": title, "lines": [line_json(line, ids) for line in lines]}


def _middle(session: Session, public: View, question: OptionPicker | None) -> list[Json]:
    """The rows of face-up cards that are not on offer, each with its label."""
    reveal, rows = session.reveal, list[tuple[str, list[Json | None]]]()
    if reveal and (admired := hand_in_the_middle(public, reveal)):
        seat, made = admired
        cards = [*map(card_json, lay_out(made, public.upcards[seat])[:5])]
        return [{"label": sentence(made.name), "cards": cards, "isRare": is_rare(made)}]
    if isinstance(public.status, FlopStatus):
        rows.append(("Flop", [face_up_json(card, public) for card in flop_places(public)]))
    elif public.rules.custom_phases and not reveal:
        in_question = [place.card for place in question.places] if question else []
        if missing_from(in_question, public.flop):
            laid = [card for row in public.grid or [public.flop] for card in row]
            rows.append(("Middle", [face_up_json(card, public) for card in laid]))
    if public.board:
        rows.append(("Board", [face_up_json(card, public) for card in public.board]))
    columns = {"Middle": len(public.grid[0])} if public.grid else {}
    return [{"label": name, "cards": cards, "columns": columns.get(name)} for name, cards in rows]


def _prompt(
    session: Session, player: Player, public: View, own: View | None, decision: Decision | None
) -> Line:
    reveal = session.reveal
    if own and decision:
        return prompts.to_choose(own, decision)
    if reveal is None:
        waiting = f"Waiting for {listed([public.players[seat] for seat in session.to_act])}."
        if player.status != "playing":
            return ["You are sitting out. ", waiting]
        if own and own.seat not in public.live:
            return ["You have folded. ", waiting]
        return [waiting] if own else ["You are in from the next hand. ", waiting]
    if reveal.is_waiting:
        return ["Showdown: watch the laptop."]
    if reveal.is_turning:
        return [named(public, reveal.turned[-1]), " shows"]
    if not reveal.is_over:
        return reveal.paid[-1].line
    if session.over:
        return ["The night is over."]
    choice = who_chooses(without_waiting(session.table), player)
    if session.table.is_yet_to_deal:
        return [choice]
    if public.outcome and public.outcome.cancelled:
        return [f"{cancellation(public.outcome)} {choice}".strip()]
    how = "You are sitting out. " if player.status != "playing" else ""
    how = how if player.stack else "You are out of chips. "
    return [f"Hand {public.number} is over. {how}{choice}".strip()]


def _detail(public: View, own: View) -> Line:
    """A second line, about the cards on offer or those that have just come."""
    status, seat = own.status, own.seat or 0
    if own.decision and isinstance(status, PassingStatus):
        line: Line = ["From ", named(own, status.receives_from[seat])] if own.held[seat] else []
        line += gone_from_open_pack(own)
        if (queued := len(public.packs[seat]) - 1) > 0:
            line.append(f"{'. ' if line else ''}{counted(queued, 'more pack')} waiting")
        return line
    if own.decision and isinstance(status, WinstonStatus):
        return [f"The piles hold {listed([str(size) for size in own.piles])} cards"]
    if own.fresh and own.looks and own.looks[-1].source == "gift":
        return prompts.how_they_came(own.looks[-1], ["the gold cards"], own)
    return []


def _picks(own: View, decision: Decision) -> Json:
    by_card = {action.card: action for action in decision.actions}

    def option(card: Card) -> Json:
        action = by_card[card]
        gained, verb = decision.effect(action).gained, sentence(plain(instruction(action)[:1]))
        hand = hand_json(own, Effect(gained))
        if not gained and (leaves := what_it_leaves(card, own)):
            hand |= {"label": "That", "name": leaves}
        names = {"label": f"{verb}{face(card)}", "spoken": f"{verb}{card_name(card)}"}
        return {"card": face_up_json(card, own), "move": move_text(action), "hand": hand, **names}

    cards = [option(card) if card else None for card in card_places(own, decision)]
    others = [{"label": "Pass", "move": move_text(by_card[None])}] if None in by_card else []
    return {"cards": cards, "moves": others}


def _bets(own: View, decision: Decision) -> Json:
    """A fold or an all-in asks for a second tap."""
    moves = [
        {
            "label": bet_label(own, decision, action),
            "move": move_text(action),
            "confirm": action.kind == "fold" or is_all_in(own, decision, action),
        }
        for action in decision.actions
    ]
    if not (sizes := bet_sizes(own, decision)):
        return {"moves": moves}
    least = decision.actions[-1]
    wager = {
        "verb": least.kind,
        "label": "Raise to" if least.kind == "raise" else "Bet",
        "least": decision.least,
        "most": decision.most,
        "allIn": sizes.get("All-in"),
        "step": own.rules.bet,
        "sizes": [{"label": label, "total": total} for label, total in sizes.items()],
    }
    return {"moves": moves[:-1], "wager": wager}
