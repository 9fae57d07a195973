"""Asking a phase's `@f.bot` function which option a thinking bot should choose."""

from dataclasses import replace
from random import Random
from typing import Any

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card
from draftpoker.engine.custom.code import place
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.errors import DesignError
from draftpoker.engine.log import Log
from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.view import View


def designers_choice(view: View, rng: Random) -> Action | None:
    """The move that the designer's function makes, or None if it is left to the bot."""
    status, decision = view.status, view.decision
    if not isinstance(status, CustomStatus) or status.adviser is None or decision is None:
        return None
    code, options = status.adviser, decision.options
    assert code.chooser
    chosen = code.call(code.chooser, _knowing_what_is_wild(view), list(options), rng)
    if chosen is None:
        return None
    # The very object first: two options can be equal, and a phase may tell them apart with `is`.
    for action, option in zip(decision.actions, options, strict=True):
        if option is chosen:
            return action
    if isinstance(chosen, Option) and code.call(options.count, chosen):
        return decision.actions[options.index(chosen)]
    is_option = isinstance(chosen, Option)
    kind = "another Option" if is_option else f"a value of type {type(chosen).__name__}"
    problem = f"The bot for {code.title} gave {kind}. Return one of its options, or None."
    source = getattr(code.chooser, "__code__", None)
    where = place(source.co_filename, source.co_firstlineno) if source else code.where()
    raise DesignError(problem).at(where)


def _knowing_what_is_wild(view: View) -> View:
    """The view with cards that know whether they are wild."""
    scorer = view.scorer

    def marked(value: Any) -> Any:
        if isinstance(value, Card):
            return scorer.in_play((value,))[0]
        if type(value) is tuple:
            return tuple(map(marked, value))
        if isinstance(value, tuple):
            return type(value)(*map(marked, value))
        if isinstance(value, Log):
            return Log(
                [replace(each, **{k: marked(v) for k, v in vars(each).items()}) for each in value]
            )
        return value

    return marked(view) if scorer.wild_ranks else view
