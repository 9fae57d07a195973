"""One hand of Yoker, cut down to a short loop for the top of the README."""

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.ranking import Category
from draftpoker.engine.events import Move, Raised, RoundOpened
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.view import View
from draftpoker.game.reveal import Reveal
from scripts.acting import key_for, next_move, photograph, skip_to, staged
from scripts.casting import first_story
from scripts.svg import Frame
from tests.tui.driving import OWN_KEY, Game, table_of

SIZE = (100, 30)
SLIDE = (0.15, 0.4, 0.65, 0.85)
"""How far a movement has gone in each of its frames. Every frame adds to the size of the file."""
NUDGE = (0.35, 0.75)
TURNING_OVER = (0, 0.2, 0.6, 0.8)
STEP_SECONDS = 0.09
MOST_BETS = 6


class Camera:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.frames: list[Frame] = []

    async def hold(self, seconds: float) -> None:
        self.frames.append(Frame(await photograph(self.game), seconds))

    async def press(self, key: str, *, hold: float, steps: tuple[float, ...] = ()) -> None:
        """Film the movement that the key sets off, and then where it comes to rest."""
        await self.game.press(key)
        for progress in steps:
            await self._wind_to(progress)
            await self.hold(STEP_SECONDS)
        await self._wind_to(1)
        await self.hold(hold)

    async def _wind_to(self, progress: float) -> None:
        self.game.table.progress = progress
        await self.game.settle()


def is_dramatic(view: View) -> bool:
    """A short last round with a raise, then three hands that each take the lead, the last rare."""
    hands = [view.outcome.shown[seat].main for seat in Reveal(view).still_down]
    if len(hands) != 3 or hands[-1].category < Category.FOUR_OF_A_KIND:
        return False
    opened = max(at for at, event in enumerate(view.log) if isinstance(event, RoundOpened))
    bets = [event for event in view.log[opened:] if isinstance(event, Move)]
    return (
        hands[0].value < hands[1].value < hands[2].value
        and len(bets) <= MOST_BETS
        and any(isinstance(bet, Raised) for bet in bets)
    )


async def film_a_hand() -> list[Frame]:
    story = first_story(table_of("yoker", 5, seed=None), is_dramatic)
    moves = list(story.moves)
    async with staged(story, SIZE) as game:
        camera = Camera(game)
        await skip_to(game, moves, is_third_pick)
        await film_a_pick(camera, moves)
        await skip_to(game, moves, lambda view: view.phase_index == len(view.rules.phases) - 1)
        await film_the_bets(camera, moves)
        await film_the_showdown(camera)
        return camera.frames


def is_third_pick(view: View) -> bool:
    return isinstance(view.phase, PassDraft) and min(view.held) == 2


async def film_a_pick(camera: Camera, moves: list[Action]) -> None:
    game = camera.game
    await camera.hold(1.6)
    move = next_move(game, moves)
    await camera.press(OWN_KEY, steps=NUDGE, hold=1.2)
    wanted = key_for(game, move)
    other = next(choice.key for choice in game.hotseat.chooser.choices if choice.key != wanted)
    await camera.press(other, hold=0.9)
    await camera.press(wanted, hold=1.6)
    await camera.press("enter", steps=SLIDE, hold=1.2)


async def film_the_bets(camera: Camera, moves: list[Action]) -> None:
    await camera.hold(0.6)
    while moves:
        await camera.press(key_for(camera.game, next_move(camera.game, moves)), hold=0.4)
        await camera.press("enter", steps=NUDGE, hold=0.5 if moves else 1.2)


async def film_the_showdown(camera: Camera) -> None:
    ending = camera.game.hotseat.ending
    while ending.still_down:
        is_last = len(ending.still_down) == 1
        await camera.press("space", steps=TURNING_OVER, hold=2.4 if is_last else 1.5)
    while not ending.is_over:
        await camera.press("space", steps=SLIDE, hold=2.6)
