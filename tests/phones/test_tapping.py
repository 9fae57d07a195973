from random import Random

import pytest

from tests.phones.tapping import tap


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sweep(2)
def test_random_taps_lose_no_chip_and_show_no_card(seed):
    assert tap(Random(seed), 150)["move"] > 10
