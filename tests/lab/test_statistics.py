"""The statistics, against answers that are known."""

import numpy as np
import pytest

from draftpoker.lab.measures.statistics import (
    Difference,
    Error,
    Estimate,
    Tally,
    critical_t,
    standing_out,
)


def tally(*variants):
    """Each variant's values by deal and measure, with one chance a deal."""
    values = np.stack(variants, axis=-1)
    return Tally(np.stack([values, np.ones_like(values)], axis=-1))


@pytest.mark.parametrize("freedom", [1, 2, 3, 6, 30, 1999, 10**6])
def test_t_matches_scipy(freedom):
    from scipy.special import stdtr, stdtrit

    assert critical_t(freedom) == pytest.approx(stdtrit(freedom, 0.975), rel=1e-8)
    assert critical_t(freedom, 1e-5) == pytest.approx(stdtrit(freedom, 1 - 5e-6), rel=1e-8)
    for t in (1.01 * critical_t(freedom), 20, 1e4):
        assert Error(4, freedom).p_value(2 * t) == pytest.approx(2 * stdtr(freedom, -t), abs=1e-11)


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


@pytest.mark.parametrize("unit", ["mean", "share", "per-100"])
@pytest.mark.parametrize("deals", [2, 3, 19])
def test_a_few_deals_that_agree_prove_nothing(unit, deals):
    found = tally(np.full((deals, 1), 0.25), np.full((deals, 1), 0.5))
    estimate, difference = found.estimate(0, 0, unit), found.difference(0, 1, unit)
    assert estimate.low < estimate.value < estimate.high
    assert standing_out([difference]) == [False] and not difference.is_likely


def test_twenty_deals_that_agree_are_believed():
    found = tally(np.full((20, 1), 0.25), np.full((20, 1), 0.5))
    assert found.estimate(0, 0, "mean") == (0.25, 0.25, 0.25)
    assert standing_out([found.difference(0, 1, "mean")]) == [True]


def marks(rng, planted=0.0):
    base = rng.normal(size=(100, 40))
    other = base + rng.normal(size=(100, 40))
    other[:, 7] += planted
    found = tally(base, other)
    return standing_out([found.difference(measure, 1, "mean") for measure in range(40)])


@pytest.mark.slow
def test_noise_alone_marks_something_in_about_one_comparison_in_twenty():
    rng = np.random.default_rng(3)
    assert 0.02 < np.mean([any(marks(rng)) for _ in range(400)]) < 0.08


def test_a_planted_difference_is_marked_alone():
    assert np.flatnonzero(marks(np.random.default_rng(4), planted=0.6)).tolist() == [7]


def separately_learned(rng, luck, measures=30, planted=0.0):
    """Two variants of four copies, each of which has its own bias on every measure."""
    copies = np.arange(200) % 4
    sides = [rng.normal(size=(200, measures)) for _ in range(2)]
    sides = [side + luck * rng.normal(size=(4, measures))[copies] for side in sides]
    sides[1][:, 7] += planted
    values = np.stack(sides, axis=-1)
    return Tally(np.stack([values, np.ones_like(values)], axis=-1), list(copies))


def marks_of(found, learned):
    return standing_out([found.difference(m, 1, "mean", 0, learned) for m in range(30)])


@pytest.mark.parametrize("luck", [0.2, 1])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_the_luck_of_learning_marks_something_in_at_most_one_comparison_in_twenty(luck):
    rng = np.random.default_rng(5)
    runs = [separately_learned(rng, luck) for _ in range(200)]
    assert np.mean([any(marks_of(found, learned=[0, 1])) for found in runs]) <= 0.06
    assert np.mean([any(marks_of(found, learned=[])) for found in runs[:20]]) > 0.5


def test_a_large_difference_is_marked_through_the_luck_of_learning():
    found = separately_learned(np.random.default_rng(6), luck=0.2, planted=2)
    assert np.flatnonzero(marks_of(found, learned=[0, 1])).tolist() == [7]


@pytest.mark.parametrize("luck", [0, 0.2, 1])
@pytest.mark.slow
def test_intervals_allow_for_the_luck_of_learning(luck):
    found = separately_learned(np.random.default_rng(7), luck, measures=2000)
    estimates = [found.estimate(m, 0, "mean", is_learned=True) for m in range(2000)]
    assert 0.91 < np.mean([low < 0 < high for _, low, high in estimates]) < 0.985


@pytest.mark.parametrize(
    ("chances", "marked"),
    [([0.01, 0.02, 0.04], [True] * 3), ([0.02, 0.021, 0.022], [False] * 3), ([0.04], [True])],
)
def test_holms_method_worked_by_hand(chances, marked):
    sizes = [critical_t(50, chance) for chance in chances]
    differences = [Difference(Estimate(size, 0, 0), (Error(1, 50),)) for size in sizes]
    assert standing_out(differences) == marked


def test_holms_method_stops_at_the_first_difference_that_fails():
    sizes = [critical_t(50, chance) for chance in (0.001, 0.03, 0.04)]
    differences = [Difference(Estimate(size, 0, 0), (Error(1, 50),)) for size in sizes]
    assert standing_out(differences) == [True, False, False]
