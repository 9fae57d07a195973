"""Hands that each pin one rule, named for it."""

import json
from pathlib import Path

import pytest

from draftpoker import IllegalActionError
from draftpoker.cli.files import position
from draftpoker.store.files.hand_file import hand_from_mapping
from draftpoker.store.files.results import Replayed

LINES = (Path(__file__).parents[1] / "fixtures/named_hands.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["name"])
def test_rule(case):
    expected = case["expect"]
    if "action" in expected:
        with pytest.raises(IllegalActionError) as refusal:
            hand_from_mapping(case["hand"])
        assert refusal.value.number == expected["action"]
    else:
        got = position(Replayed(hand_from_mapping(case["hand"]), None))
        got |= {"legal": sorted(got["legal"]), "cards_sorted": list(map(sorted, got["cards"]))}
        assert {key: got[key] for key in expected} == expected
