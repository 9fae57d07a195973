"""The statistics, against answers that are known."""

import numpy as np
import pytest

from draftpoker.lab.statistics import Tally, standing_out, t_quantile


def tally(*variants):
    """Each variant's values by deal and measure, with one chance a deal."""
    values = np.stack(variants, axis=-1)
    return Tally(np.stack([values, np.ones_like(values)], axis=-1))


@pytest.mark.parametrize(("freedom", "printed"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042)])
def test_t_matches_the_tables(freedom, printed):
    assert t_quantile(0.975, freedom) == pytest.approx(printed, abs=0.002)


def test_an_interval_worked_by_hand():
    estimate = tally(np.array([[1.0], [2], [3], [4], [5], [6]])).estimate(0, 0, "mean")
    assert estimate == pytest.approx((3.5, 1.537, 5.463), abs=0.002)


def test_intervals_cover_a_true_zero_95_times_in_100():
    rng = np.random.default_rng(1)
    found = tally(rng.laplace(size=(60, 3000)))
    estimates = [found.estimate(measure, 0, "per-100") for measure in range(3000)]
    assert np.mean([low < 0 < high for _, low, high in estimates]) == pytest.approx(0.95, abs=0.012)


def test_intervals_cover_a_rare_share():
    found = tally((np.random.default_rng(2).random((200, 2000)) < 0.03).astype(float))
    estimates = [found.estimate(measure, 0, "share") for measure in range(2000)]
    assert np.mean([low < 0.03 < high for _, low, high in estimates]) == pytest.approx(
        0.95, abs=0.025
    )


def marks(rng, planted=0.0):
    base = rng.normal(size=(100, 40))
    other = base + rng.normal(size=(100, 40))
    other[:, 7] += planted
    found = tally(base, other)
    return standing_out([found.difference(measure, 1, "mean") for measure in range(40)])


def test_noise_alone_marks_something_in_about_one_comparison_in_twenty():
    rng = np.random.default_rng(3)
    assert 0.02 < np.mean([any(marks(rng)) for _ in range(400)]) < 0.08


def test_a_planted_difference_is_marked_alone():
    assert np.flatnonzero(marks(np.random.default_rng(4), planted=0.6)).tolist() == [7]
