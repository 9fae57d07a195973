"""The page with the widest names, from 320×568 up and both ways round: nothing covers or is cut."""

from tests import sweeps
from tests.phones.browsers import SIDEWAYS, SMALLEST, USUAL, chromium, needs_chromium, open_phone
from tests.phones.tables import room_at, serving, token_of
from tests.phones.test_page import position
from tests.tui.painting import hand_of

WIDEST = [f"{'W' * 11}{letter}" for letter in "ABCDEFGHIJ"]
SIZES = (SMALLEST, SIDEWAYS, USUAL, (844, 390))
LARGE_TEXT = """() => {
  const all = [...document.querySelectorAll("main, main :not(.cards *)")];
  for (const each of all) each.style.fontSize = "";
  const sizes = all.map((each) => parseFloat(getComputedStyle(each).fontSize));
  all.forEach((each, at) => { each.style.fontSize = `${1.3 * sizes[at]}px`; });
  dispatchEvent(new Event("resize"));
}"""
FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const each of all("button, input, .cards .card, .prompt, .pot, h1, .standings li")) {
    each.scrollIntoView({ block: "nearest" });
    const box = each.getBoundingClientRect();
    const corners = [[box.left + 5, box.top + 5], [box.right - 5, box.bottom - 5]];
    const isCovered = corners.some(([x, y]) => !each.contains(document.elementFromPoint(x, y)));
    if (isCovered) faults.push(`covered: ${each.className} ${each.textContent}`);
  }
  for (const each of all(".pot, .person, .row:not(.small) button, .prompt, .felt, main")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`too wide: ${each.className}`);
  }
  for (const each of all(".person, .controls button, .prompt")) {
    if (each.scrollHeight > each.clientHeight + 1) faults.push(`too tall: ${each.className}`);
  }
  for (const each of all(".cards .card")) {
    if (each.clientWidth < 24) faults.push("a card is a speck");
  }
  return faults;
}"""


def room_for(moment):
    """The room, and the seat whose phone is looked at, with None for one that has none."""
    if moment in ("join", "result", "ending"):
        record = hand_of("five-card-draft", 10, 1, folding=0)
    elif moment == "auction":
        record = hand_of("auction", 4, 1)._replace(actions=())
        hand = record.replay()
        while not (decision := hand.decision(hand.turn)).options:
            hand.play(decision.check_or_call)
        record = hand.record
    else:
        bet, pick = ("five-card-draft-no-limit", 10, "bet", -3), ("yoker", 8, "pack", -9)
        record = position(*(bet if moment == "bet" else pick))
    room = room_at(record._replace(players=tuple(WIDEST[: len(record.stacks)])))
    room._laptop.notice = f"{WIDEST[1]} buys 100 more chips. {WIDEST[2]} sits out."
    if room.session.reveal:
        room.session.go_on(to_the_end=True)
    if moment == "ending":
        room.session.end()
    return room, None if moment == "join" else record.replay().turn or 0


@needs_chromium
async def test_nothing_overlaps_or_is_cut_off():
    found = {}
    async with chromium() as browser:
        for moment in ("join", "pick", "bet", "auction", "result", "ending"):
            room, seat = room_for(moment)
            async with serving(room) as server:
                page = await open_phone(
                    browser, server.url, token=seat is not None and token_of(seat)
                )
                await page.locator("header").wait_for()
                for is_large in (False, True):
                    for width, height in SIZES[: sweeps.size(2, len(SIZES))]:
                        await page.set_viewport_size({"width": width, "height": height})
                        await page.evaluate(LARGE_TEXT if is_large else "0")
                        await page.evaluate("new Promise(requestAnimationFrame)")
                        if faults := await page.evaluate(FAULTS) or page.errors:
                            found[moment, width, is_large] = faults[0]
                await page.context.close()
    assert found == {}
