from tests.tui.driving import LARGE, running, table_of


async def test_a_large_window_seats_everyone_round_the_pot():
    async with running(table_of("five-card-draft", 4, stack=78), LARGE) as g:
        felt = "\n".join(g.lines[1:-13])
        for name, [upcard] in zip(["Ann", "Bo", "Cy", "Di"], g.session.view().shown, strict=True):
            assert name in felt
            assert g.shows(upcard, felt)
        assert felt.count("77") == 4
        assert "pot 4" in felt.lower()
