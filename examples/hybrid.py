"""A new game: pass-draft three cards, then flop-draft two.

    draftpoker play examples/hybrid.py --players Ann,Bo --bots 2
    draftpoker compare yoker five-card-draft examples/hybrid.py

A game is a schedule of phases, which is plain data. So it is saved, exported and replayed without
this file, and the table, the help, the bots and the lab all follow it as it stands.
"""

from draftpoker import Bet, DealPacks, FlopDraft, PassDraft, Rules, simulate

RULES = Rules(
    game="hybrid",
    schedule=(
        # Three cards in secret, from packs of five.
        DealPacks(5),
        PassDraft(3),
        Bet(),
        # Two in the open. Nothing shows before the first flop, so the dealer's left picks first.
        FlopDraft(),
        Bet("showing"),
        FlopDraft(),
        Bet("showing"),
    ),
    betting="pot-limit",
)

if __name__ == "__main__":
    report = simulate(RULES, players=5, hands=500, seed=1).to_dict()
    for category, share in report["winning_hands"].items():
        print(f"{category:16}{share['value']:6.1%}")
