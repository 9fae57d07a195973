from random import Random

import pytest

from draftpoker import Hand, Rules, parse_cards
from draftpoker.engine.table import Table
from tests.sweeps import size
from tests.tui.driving import OWN_KEY, running
from tests.tui.mashing import check_privacy, mash


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sweep(1)
async def test_mashed_keys_break_nothing_and_show_nothing(seed):
    assert len(await mash(Random(seed), size(80, 200))) > 1


async def test_a_joker_shows_only_the_card_that_it_stands_for():
    rules = Rules(game="own", schedule=["deal 5 down", "bet"], jokers=1, scoring="hi-lo")
    deck = parse_cards("Jk 2h 3h 4h 7h Ks Kd Qc 9s 9d")
    position = Hand(rules, [50, 50], deck).record
    async with running(Table.around(position), position=position) as g:
        await g.press(OWN_KEY)
        assert "A♥" in g.text
        check_privacy(g)
        await g.play_out()
        check_privacy(g)
