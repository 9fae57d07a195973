"""A table that carries players, chips and the button from hand to hand.

A `Table` is immutable: each change returns a new one, or raises and changes nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from draftpoker.engine.custom.trial import can_seat, try_out
from draftpoker.engine.errors import DesignError, TableError
from draftpoker.engine.games import MOST_GAMES, Game
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.names import clean_names
from draftpoker.engine.phases.betting import seats_to_big_blind
from draftpoker.engine.player import Player, PlayerStatus
from draftpoker.engine.rules.rules import Rules

EndCondition = Literal["open", "hands", "last-standing"]

USUAL_STACK = 100
MOST_BUY_IN = 1_000_000_000
MOST_HANDS_A_DOUBLING = 1000


@dataclass(frozen=True, slots=True)
class Table:
    games: tuple[Game, ...]
    """The night's games. With several, the dealer chooses, or they rotate."""
    players: tuple[Player, ...]
    """Everyone who has sat here, clockwise. Stacks change when a hand is settled."""
    buy_in: int
    ending: EndCondition = "open"
    """Play until people stop, for `hand_limit` hands, or to the last player with chips."""
    hand_limit: int = 0
    stakes_double_every: int = 0
    doublings_counted: int = 0
    """How many of the doublings so far are already in the stakes of `games`."""
    playing: int = 0
    """The place in `games` of the latest hand's."""
    rotate_every: int = 0
    """How many hands each game gets in turn. With 0, the dealer chooses."""
    hands_in_a_row: int = 0
    """How many hands the latest game has had since it came up."""
    seed: int | None = None
    hands_played: int = 0
    seating: tuple[int, ...] = ()
    """The ids of those dealt into the latest hand, by seat."""
    dealer: int | None = None
    """The id of the latest hand's dealer."""
    had_blinds: bool = False
    """Whether the latest hand had blinds."""
    stopped: bool = False
    dealt_to_one_person: bool = False
    """Whether nobody else was at the table when the latest hand was dealt."""
    was_cancelled: bool = False
    """Whether the latest hand was cancelled, and so is still to be dealt again."""
    cancellations: int = 0
    """How many hands have been cancelled in the whole game."""

    @classmethod
    def seat(
        cls,
        games: Rules | Sequence[Game],
        names: Sequence[str],
        buy_in: int,
        bots: Sequence[str | None] = (),
        **settings: Any,
    ) -> "Table":
        """A new table. `bots` gives the bot, if any, behind each name."""
        games = (Game(games),) if isinstance(games, Rules) else _distinct(games)
        for game in games:
            try_out(game.rules.for_players(len(names)), len(names))
        _check_buy_in(buy_in)
        seats = zip(clean_names(names), bots or [None] * len(names), strict=True)
        players = (Player(at, name, buy_in, buy_in, bot) for at, (name, bot) in enumerate(seats))
        return cls(games, tuple(players), buy_in, **settings)

    @classmethod
    def around(
        cls, record: HandRecord, bots: Sequence[str | None] = (), **settings: Any
    ) -> "Table":
        """The table at which a recorded hand is being played."""
        names = record.replay(0).view().players
        seats = zip(names, record.stacks, bots or [None] * len(names), strict=True)
        return cls(
            (Game(record.rules.with_defaults_restored(len(names))),),
            tuple(
                Player(at, name, chips, chips, bot) for at, (name, chips, bot) in enumerate(seats)
            ),
            min(max(record.stacks), MOST_BUY_IN),
            hands_played=record.number - 1,
            seating=tuple(range(len(names))),
            dealer=record.dealer,
            had_blinds=bool(record.rules.blinds),
            **settings,
        )._noting_company()

    @property
    def rules(self) -> Rules:
        """Those of the latest hand's game."""
        return self.games[self.playing].rules

    @property
    def has_several_games(self) -> bool:
        return len(self.games) > 1

    @property
    def seats_needed(self) -> int:
        """How many the next hand's game must seat: those dealt in, and at least two."""
        return max(2, len(self.dealt_in))

    @property
    def playable(self) -> list[int]:
        """The places of the games that can seat the next hand."""
        players = self.seats_needed
        return [at for at, game in enumerate(self.games) if can_seat(game.rules, players)]

    @property
    def chooser(self) -> Player | None:
        """The person who has to choose the next hand's game, if anyone has."""
        if not self.has_several_games or self.rotate_every or len(self.dealt_in) < 2:
            return None
        dealer = self._next_dealer()
        return dealer if dealer.bot is None and len(self.playable) > 1 else None

    @property
    def is_yet_to_deal(self) -> bool:
        """Whether the night is waiting for the choice of its first game."""
        return self.was_cancelled and not self.cancellations

    def player(self, player_id: int) -> Player:
        return next(player for player in self.players if player.id == player_id)

    def player_at(self, seat: int) -> Player:
        """Who has that seat in the latest hand."""
        return self.player(self.seating[seat])

    @property
    def dealt_in(self) -> list[Player]:
        """Who will play the next hand."""
        return [player for player in self.players if player.is_dealt_in]

    @property
    def present(self) -> list[Player]:
        """Whoever has not left, with chips or without."""
        return [player for player in self.players if player.status != "left"]

    @property
    def people(self) -> list[Player]:
        """Those present who are not bots."""
        return [player for player in self.present if player.bot is None]

    @property
    def standings(self) -> list[Player]:
        return sorted(self.players, key=self._standing, reverse=True)

    @property
    def leaders(self) -> list[Player]:
        return [player for player in self.players if self.place_of(player) == 1]

    def place_of(self, player: Player) -> int:
        """The player's place in the standings, from 1. Equals share a place."""
        return 1 + len(
            [other for other in self.players if self._standing(other) > self._standing(player)]
        )

    @property
    def over(self) -> bool:
        if self.ending == "hands" and self.hands_played >= self.hand_limit:
            return True
        with_chips = [player for player in self.present if player.stack]
        return self.stopped or (self.ending == "last-standing" and len(with_chips) < 2)

    @property
    def next_rules(self) -> Rules:
        """The rules of the next hand, with the stakes as they have risen."""
        return self.next_games[self.playing].rules

    @property
    def next_games(self) -> tuple[Game, ...]:
        return tuple(game.doubled(self.doublings - self.doublings_counted) for game in self.games)

    @property
    def doublings(self) -> int:
        return self.hands_played // self.stakes_double_every if self.stakes_double_every else 0

    @property
    def reseats_next(self) -> bool:
        every = self.rules.reseat_every
        is_due = bool(every and self.hands_played and self.hands_played % every == 0)
        return is_due and not self.was_cancelled  # The cancelled deal has done it already.

    @property
    def sitting_out(self) -> list[Player]:
        return [player for player in self.players if player.status == "sitting-out"]

    @property
    def sitting_out_this_hand(self) -> list[Player]:
        """Those sitting out who were not dealt into the latest hand."""
        return [player for player in self.sitting_out if player.id not in self.seating]

    def check_two_can_play(self) -> None:
        if len(self.dealt_in) >= 2:
            return
        if names := [player.name for player in self.sitting_out if player.stack]:
            raise TableError(f"A hand needs two players. {' or '.join(names)} must come back in.")
        raise TableError("A hand needs two players with chips. Rebuy, or seat someone.")

    def deal(self, rng: Random, choice: int | None = None) -> tuple["Table", Hand]:
        """The next hand. `choice` is the place of the game that the dealer has chosen."""
        self.check_two_can_play()
        chosen = self._with_next_game(rng, choice)
        table = chosen._reseated(rng) if chosen.reseats_next else chosen
        playing = table.dealt_in
        # Whoever chose the game deals it, wherever the seats have gone.
        dealer = (self if self.has_several_games else table)._next_dealer()
        record = HandRecord(
            table.next_rules.for_players(len(playing)),
            tuple(player.stack for player in playing),
            tuple(table.rules.shuffled_deck(rng)),
            dealer=playing.index(dealer),
            number=self.hands_played + 1,
            players=tuple(player.name for player in playing),
        )
        try:
            hand = record.replay()
        except DesignError as error:
            hand = Hand.cancelled_from(record, error.without_cards)
        seating = tuple(player.id for player in playing)
        table = replace(
            table,
            seating=seating,
            dealer=dealer.id,
            had_blinds=bool(table.rules.blinds),
            was_cancelled=False,
        )
        return table._noting_company(), hand

    def waiting_to_deal(self) -> tuple["Table", Hand]:
        """A new table at rest while its first game is chosen. It rests as after a cancel."""
        seating = tuple(player.id for player in self.dealt_in)
        table = replace(
            self, seating=seating, dealer=seating[0], playing=self.playable[0], was_cancelled=True
        )
        return table._noting_company(), table.cancelled_hand("")

    def settle(self, hand: Hand) -> "Table":
        """The table after a finished hand that it dealt. One that was cancelled does not count."""
        if hand.cancelled:
            return replace(self, was_cancelled=True, cancellations=self.cancellations + 1)
        stacks = dict(zip(self.seating, hand.stacks, strict=True))
        players = tuple(replace(p, stack=stacks.get(p.id, p.stack)) for p in self.players)
        played, in_a_row = hand.record.number, self.hands_in_a_row + 1
        return replace(self, players=players, hands_played=played, hands_in_a_row=in_a_row)

    def cancelled_hand(self, reason: str) -> Hand:
        """The hand in play, as cancelled, for when its record cannot be played again."""
        players = [self.player(player_id) for player_id in self.seating]
        rules = self.next_rules.for_players(len(players))
        record = HandRecord(
            rules,
            tuple(player.stack for player in players),
            tuple(rules.full_deck),
            dealer=self.seating.index(self.dealer),
            number=self.hands_played + 1,
            players=tuple(player.name for player in players),
        )
        return Hand.cancelled_from(record, reason)

    def join(self, name: str, chips: int, bot: str | None = None) -> "Table":
        _check_buy_in(chips)
        *_, name = clean_names([*(player.name for player in self.players), name])
        newcomer = Player(len(self.players), name, chips, chips, bot)
        return replace(self, players=(*self.players, newcomer))._tried_out()

    def moved(self, player_id: int, neighbour_id: int) -> "Table":
        """The table with the player on that neighbour's left."""
        if player_id == neighbour_id:
            return self
        others = [player for player in self.players if player.id != player_id]
        at = others.index(self.player(neighbour_id)) + 1
        return replace(self, players=(*others[:at], self.player(player_id), *others[at:]))

    def afresh(self) -> "Table":
        """A new game like this one, for whoever is present. It is not checked against the rules."""
        players = (
            Player(at, player.name, self.buy_in, self.buy_in, player.bot, key=player.key)
            for at, player in enumerate(self.present)
        )
        return Table(
            tuple(game.at_opening_stakes() for game in self.games),
            tuple(players),
            self.buy_in,
            self.ending,
            self.hand_limit,
            self.stakes_double_every,
            rotate_every=self.rotate_every,
        )

    def rebuy(self, player_id: int, chips: int) -> "Table":
        _check_buy_in(chips)
        player = self.player(player_id)
        return self._with(player_id, stack=player.stack + chips, bought=player.bought + chips)

    def rename(self, player_id: int, name: str) -> "Table":
        *_, name = clean_names([*(p.name for p in self.players if p.id != player_id), name])
        return self._with(player_id, name=name)

    def with_status(self, player_id: int, status: PlayerStatus) -> "Table":
        return self._with(player_id, status=status)

    def with_bot(self, player_id: int, bot: str | None) -> "Table":
        return self._with(player_id, bot=bot)

    def with_rules(self, rules: Rules, at: int | None = None) -> "Table":
        """The table with exactly these rules for one game. Doubling goes on from them."""
        games, at = list(self.next_games), self.playing if at is None else at
        games[at] = games[at]._replace(rules=rules)
        return self.with_games(games)

    def with_games(self, games: Sequence[Game]) -> "Table":
        """The table with exactly these games. Any that is new must be able to seat it."""
        games, before, players = _distinct(games), self.next_games, self.seats_needed
        for game in games:
            if game not in before:
                try_out(game.rules.for_players(players), players)
        titles, title = [game.title for game in games], before[self.playing].title
        table = replace(self, games=games, doublings_counted=self.doublings)
        if title not in titles:
            return replace(table, playing=0, hands_in_a_row=0)._checked()
        is_in_place = titles[self.playing : self.playing + 1] == [title]
        return replace(
            table, playing=self.playing if is_in_place else titles.index(title)
        )._checked()

    def with_doubling(self, every: int) -> "Table":
        """The table with stakes that double so often, from those in force. 0 stops them there."""
        table = replace(self, games=self.next_games, stakes_double_every=every)
        return replace(table, doublings_counted=table.doublings)

    def _with_next_game(self, rng: Random, choice: int | None) -> "Table":
        if not self.has_several_games:
            return self
        playable = self._checked().playable
        if self.rotate_every:
            if self.playing in playable and self.hands_in_a_row < self.rotate_every:
                return self
            choice = next((at for at in playable if at > self.playing), playable[0])
        elif choice is None:
            choice = rng.choice(playable)
        elif choice not in playable:
            raise TableError(f"That game cannot seat {len(self.dealt_in)}.")
        return replace(self, playing=choice, hands_in_a_row=0)

    def _standing(self, player: Player) -> tuple[bool, bool, int]:
        """A key to rank by. In a game to the last with chips, staying counts before chips won."""
        if self.ending != "last-standing":
            return True, True, player.net
        return player.status != "left", player.status != "left" and player.stack > 0, player.net

    def _with(self, player_id: int, **changes: Any) -> "Table":
        players = (replace(p, **changes) if p.id == player_id else p for p in self.players)
        return replace(self, players=tuple(players))._checked()

    def _checked(self) -> "Table":
        players = self.seats_needed
        if not self.has_several_games:
            self.rules.for_players(players)
        elif not self.playable:
            raise TableError(f"None of tonight's games can seat {players}.")
        return self

    def _tried_out(self) -> "Table":
        players = self.seats_needed
        if not self.has_several_games:
            try_out(self.rules.for_players(players), players)
        return self._checked()

    def _noting_company(self) -> "Table":
        people = self.people
        return replace(self, dealt_to_one_person=len(people) == 1 and people[0].is_dealt_in)

    def _reseated(self, rng: Random) -> "Table":
        players = list(self.players)
        rng.shuffle(players)
        return replace(self, players=tuple(players))

    def _next_dealer(self) -> Player:
        if self.dealer is None:
            return self.dealt_in[0]
        if self.was_cancelled and self.player(self.dealer).is_dealt_in:
            return self.player(self.dealer)
        has_blinds = self.rules.blinds and self.had_blinds and not self.has_several_games
        if not has_blinds or self._has_been_reseated:
            return self._next_dealt_in(self.dealer)
        # The big blind moves on, so that nobody misses it or posts it twice.
        seats, playing = len(self.seating), self.dealt_in
        last_seat = (self.seating.index(self.dealer) + seats_to_big_blind(seats)) % seats
        big_blind = self.player_at(last_seat)
        if not (self.was_cancelled and big_blind.is_dealt_in):
            big_blind = self._next_dealt_in(big_blind.id)
        return playing[playing.index(big_blind) - seats_to_big_blind(len(playing))]

    def _next_dealt_in(self, player_id: int) -> Player:
        """The nearest player to that one, in the button's direction, who plays the next hand."""
        at = self.players.index(self.player(player_id))
        around = self.players[at + 1 :] + self.players[:at]
        if not (self.rules.button_goes_left or self.has_several_games):
            around = around[::-1]
        return next(player for player in around if player.is_dealt_in)

    @property
    def _has_been_reseated(self) -> bool:
        """Whether the latest hand's players have been shuffled, or changed their order."""
        order = tuple(player.id for player in self.players if player.id in self.seating)
        first = order.index(self.seating[0])
        return self.reseats_next or order[first:] + order[:first] != self.seating


def _distinct(games: Sequence[Game]) -> tuple[Game, ...]:
    if not 1 <= len(games) <= MOST_GAMES:
        raise TableError(f"A night has 1 to {MOST_GAMES} games, not {len(games)}.")
    return tuple(dict.fromkeys(games))


def _check_buy_in(chips: int) -> None:
    if type(chips) is not int or not 1 <= chips <= MOST_BUY_IN:
        raise TableError(f"Chips must be a whole number from 1 to {MOST_BUY_IN:,}.")
