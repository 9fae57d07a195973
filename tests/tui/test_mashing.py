from random import Random

import pytest

from tests.tui.mashing import mash


@pytest.mark.parametrize("seed", range(4))
async def test_mashed_keys_break_nothing_and_show_nothing(seed):
    assert len(await mash(Random(seed), 250)) > 1
