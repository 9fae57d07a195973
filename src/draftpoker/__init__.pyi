# The public names. `__init__.py` reads this list, and type checkers do too.
from .bots.base import Bot as Bot
from .bots.registry import load_bot as load_bot
from .bots.search.imagining import imagine as imagine
from .engine.actions import Action as Action
from .engine.actions import Decision as Decision
from .engine.cards.card import Card as Card
from .engine.cards.card import parse_cards as parse_cards
from .engine.cards.naming import hand_name as hand_name
from .engine.cards.ranking import evaluate as evaluate
from .engine.custom.best_hand import best_hand as best_hand
from .engine.custom.questions import Ask as Ask
from .engine.custom.questions import Option as Option
from .engine.custom.scoring import Score as Score
from .engine.errors import DraftPokerError as DraftPokerError
from .engine.errors import IllegalActionError as IllegalActionError
from .engine.hand import Hand as Hand
from .engine.phases.betting import Bet as Bet
from .engine.phases.choosing import Discard as Discard
from .engine.phases.choosing import Give as Give
from .engine.phases.choosing import Show as Show
from .engine.phases.deal import Board as Board
from .engine.phases.deal import Deal as Deal
from .engine.phases.flop import FlopDraft as FlopDraft
from .engine.phases.passing import DealPacks as DealPacks
from .engine.phases.passing import PassDraft as PassDraft
from .engine.phases.winston import WinstonDraft as WinstonDraft
from .engine.rules.rules import Rules as Rules
from .engine.view import View as View
from .lab.api import compare as compare
from .lab.api import simulate as simulate
from .store.files.decorators import phase as phase
from .store.files.decorators import scoring as scoring
from .store.files.hand_file import load_hand as load_hand
from .store.files.rules_file import load_rules as load_rules
from .tui.launch import play as play

__version__: str
