"""Panels and zones are kept from one position to the next, and must never be out of date."""

from random import Random

import pytest

import engine
from engine.glantri.telling import panels


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_is_kept_is_what_would_be_made_afresh(players):
    dice = Random(players)
    for options in ({}, {"greed_count": "cash", "campaign_fund": 30_000}):
        state = engine.new_game("glantri", players, options)
        for _ in range(1500):
            assert state.zones() == panels._zones(state)
            for seat in range(players):
                assert state.panel(seat) == panels._panel(state, seat)
            if state.actor is None:
                break
            state.apply(state.sample(dice))
