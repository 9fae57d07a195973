"""A finished hand's stored result, which stands even if a replay comes out otherwise."""

from typing import NamedTuple

from draftpoker.engine.hand import Hand


class Replayed(NamedTuple):
    """A stored hand, played again."""

    hand: Hand
    result: tuple[int, ...] | None
    """By seat, the chips that it ended with when it was played, if they were stored."""

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.result if self.result and self.hand.finished else self.hand.stacks

    @property
    def difference(self) -> str:
        """A sentence on how the replay differs from the result, if it does."""
        hand = self.hand
        if self.result is None or (hand.finished and hand.stacks == self.result):
            return ""
        seats = zip(hand.view().players, self.result, hand.record.stacks, strict=True)
        nets = ", ".join(f"{name} {after - before:+,}" for name, after, before in seats)
        how = "comes out otherwise now" if hand.finished else "does not reach its end now"
        return f"Hand {hand.record.number} {how}. Its stored result stands: {nets}."
