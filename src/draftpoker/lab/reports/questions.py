"""What the audit found of each of a designer's questions, and the faults that it shows."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from draftpoker.engine.cards.card import with_faces
from draftpoker.lab.measures.audit import AT_RANDOM, DEALS, Sums
from draftpoker.lab.measures.statistics import ALPHA, LEAST_DEALS, Error, Estimate, around

_NEARLY_ALWAYS = 0.9
_LEAST_TIMES_ASKED, _TIMES_TO_SHOW_NOTHING = 50, 150
"""Answers that never differ in 150 askings do so under one time in fifty: the rule of three."""
_NEXT_TO_NOTHING, _NOTICEABLE = 1, 5
"""In big bets per 100 hands, as for a seat's edge."""
_HARDLY_ANY_OF_THE_GAP = 0.2
"""How much of the gap to the worst answer a bot may gain by not always giving the usual one."""


class Answer(NamedTuple):
    name: str
    share: float
    """How often it was given, of the times that the question was asked."""
    gain: Estimate
    """The chips per 100 hands that a seat wins by always giving it, in place of `casual`'s."""
    error: Error
    is_one_option: bool


class Question(NamedTuple):
    prompt: str
    asked: int
    answers: list[Answer]
    at_random: Answer
    is_a_pick: bool

    @property
    def quoted(self) -> str:
        return f"“{with_faces(self.prompt)}”"

    @property
    def ways(self) -> list[Answer]:
        """Every simple way of answering it."""
        return [*self.answers, self.at_random]

    def without_margins(self) -> "Question":
        *answers, at_random = (
            each._replace(gain=Estimate(*[each.gain.value] * 3)) for each in self.ways
        )
        return self._replace(answers=answers, at_random=at_random)


def questions_in(sums: Sums, players: int) -> list[Question]:
    """The questions, the most often asked first."""
    names: dict[str, dict[str, None]] = {}
    for question, answer, what in sorted(sums):
        if what == "offered" and answer != AT_RANDOM:
            names.setdefault(question, {})[answer] = None

    def answer_of(question: str, name: str) -> Answer:
        given, deals = sums[question, name, "given"], sums[DEALS]
        mean = sums[question, name, "gain"] / deals
        spread = max(0, sums[question, name, "squares"] / deals - mean * mean)
        scale = 100 / players
        error = Error(scale**2 * spread / (deals - 1) if deals >= LEAST_DEALS else inf, deals - 1)
        return Answer(
            _as_written(sums, question, name) or name,
            given / sums[question, AT_RANDOM, "offered"],
            around(scale * mean, error),
            error,
            is_one_option=not sums[question, name, "several"],
        )

    found = [
        Question(
            _as_written(sums, question, AT_RANDOM) or question,
            sums[question, AT_RANDOM, "offered"],
            [answer_of(question, name) for name in answers],
            answer_of(question, AT_RANDOM)._replace(name="at random"),
            is_a_pick=2 * sums[question, AT_RANDOM, "not a pick"]
            < sums[question, AT_RANDOM, "offered"],
        )
        for question, answers in names.items()
    ]
    return sorted(found, key=lambda question: -question.asked)


def _as_written(sums: Sums, question: str, answer: str) -> str:
    """The designer's own words, if they were always the same."""
    texts = [key[2][3:] for key in sums if key[:2] == (question, answer) and key[2][:3] == "as "]
    return texts[0] if len(texts) == 1 else ""


def faults_of(question: Question, big_bet: int) -> Iterator[str]:
    """How a question is no real choice."""
    if question.asked < _LEAST_TIMES_ASKED:
        return
    if question.asked >= _TIMES_TO_SHOW_NOTHING and not matters(question, big_bet):
        yield f"the answer to {question.quoted} makes no difference"
        return
    usual = max(question.answers, key=lambda answer: answer.share)
    others = [answer.gain for answer in question.answers if answer is not usual]
    if not others or not usual.is_one_option or any(gain.high >= 0 for gain in others):
        return
    # Where the answers come to the same, a bot gives either, so the share alone would miss some.
    if usual.gain.low > -_NEXT_TO_NOTHING * big_bet or (
        usual.share > _NEARLY_ALWAYS
        and usual.gain.low > _HARDLY_ANY_OF_THE_GAP * max(gain.value for gain in others)
    ):
        fault = f"the best answer to {question.quoted} is always “{usual.name}”"
        yield f"{fault}, so make another pay better"


def is_as_good_at_random(question: Question) -> bool:
    """Whether it was asked often, and choosing at random was not seen to lose."""
    return question.asked >= _TIMES_TO_SHOW_NOTHING and question.at_random.gain.high >= 0


def matters(question: Question, big_bet: int) -> bool:
    """Whether any way of answering may win or lose enough to notice."""
    gains = [answer.gain for answer in question.ways]
    return any(max(-gain.low, gain.high) >= _NOTICEABLE * big_bet for gain in gains)


def beats_the_bots(questions: list[Question], big_bet: int) -> str:
    """The simple way of answering that wins most from the bots, if any surely wins much."""
    ways = [(each, answer) for each in questions for answer in each.ways]
    for question, answer in sorted(ways, key=lambda way: -way[1].gain.value):
        # The margin allows for all that were tried.
        if answer.gain.value > max(answer.error.margin(ALPHA / len(ways)), _NOTICEABLE * big_bet):
            how = "at random" if answer is question.at_random else f"“{answer.name}”"
            chips = f"{answer.gain.value:,.0f} chips per 100 hands"
            return f"always answering {question.quoted} {how} wins {chips} from them"
    return ""
