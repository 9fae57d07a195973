"""Asking a phase's `@f.bot` function which option a thinking bot should choose."""

from random import Random

from draftpoker.engine.actions import Action
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.errors import DesignError
from draftpoker.engine.phases.custom import CustomPhase
from draftpoker.engine.view import View


def designers_choice(view: View, rng: Random) -> Action | None:
    """The move that the designer's function makes, or None if it is left to the bot."""
    phase, decision = view.phase, view.decision
    if not isinstance(phase, CustomPhase) or phase.code.chooser is None or decision is None:
        return None
    code, options = phase.code, decision.options
    chosen = code.call(phase.code.chooser, view, list(options), rng)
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
    line = getattr(getattr(code.chooser, "__code__", None), "co_firstlineno", None)
    problem = f"The bot for {code.title} gave {kind}. Return one of its options, or None."
    raise DesignError(problem).at(code.where(line))
