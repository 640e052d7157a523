"""The Sim Wiocha table is one screen, on which all that a player needs can be tapped."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import TV
from tests.browser.recorded import POSITIONS, editing
from tests.browser.spots import in_hand, seat

SIZES = [(360, 640), (390, 844), (844, 390), (1024, 768), (1366, 768), (1920, 1080)]

# A piece may shrink to a finger's tip, and a worker to two thirds of that.
FAULTS = """async selectors => {
    await document.fonts.ready;
    for (const _ of "abcd") await new Promise(requestAnimationFrame);
    const faults = [];
    for (const selector of selectors) {
        const found = [...document.querySelectorAll(selector)];
        if (!found.length) faults.push(`${selector} is missing`);
        for (const each of found) {
            const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
            const hit = document.elementFromPoint(left + width / 2, top + height / 2);
            const least = each.matches(".building > .token") ? 16
                : each.matches("[data-piece], [data-hand]") ? 24 : 44;
            if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 5)
                faults.push(`${selector} is off the screen`);
            else if (!each.contains(hit)) faults.push(`${selector} is under ${hit?.className}`);
            else if (Math.min(width, height) < least - 0.5)
                faults.push(`${selector} is ${width} by ${height}`);
        }
    }
    for (const part of document.querySelectorAll("html, .table, .board")) {
        if (part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
            faults.push(`${part.className} scrolls`);
    }
    return faults;
}"""


def pieces_of(player):
    return [f'[data-piece~="{piece.id}"]' for piece in (*player.groups, *player.places)]


@pytest.mark.parametrize("name", POSITIONS)
def test_my_pieces_my_hand_and_every_seat_can_be_tapped_at_every_size(name, arranged):
    match = POSITIONS[name]()
    view, players = match.view(0), match.setup.players
    (me,) = arranged(match, ["human", *["normal"] * (players - 1)], pace="quick", locale="pl")
    expect(me(".bar.awaited")).to_be_visible()
    wanted = [*pieces_of(view.players[0]), *(in_hand(each.card) for each in view.hand)]
    wanted += [*map(seat, range(players)), ".bar button"]
    wanted += [f'[data-announced="{each.id}"]' for each in view.announced]
    if view.raid:
        wanted += [f'[data-duel="{duel.attacker}"] [data-piece]' for duel in view.raid.duels]
    found = {}
    for width, height in SIZES:
        me.page.set_viewport_size({"width": width, "height": height})
        if faults := me.page.evaluate(FAULTS, wanted):
            found[width] = faults[:4]
    assert found == {}


def test_an_editor_sees_the_headlines_and_every_seat_at_every_size(arranged):
    (me,) = arranged(editing(), ["human", *["normal"] * 3], pace="quick", locale="pl")
    expect(me(".editing button")).to_have_count(3)
    for width, height in SIZES:
        me.page.set_viewport_size({"width": width, "height": height})
        assert me.page.evaluate(FAULTS, [".editing button", *map(seat, range(4))]) == [], width


def test_a_tv_shows_all_sixteen_yards(arranged):
    match = POSITIONS["sixteen-middle"]()
    (tv,) = arranged(match, ["human", *["normal"] * 15], size=TV)
    expect(tv.visit(f"tv/{tv.code}")("[data-yard]")).to_have_count(16)
    pieces = [each for player in match.view(None).players for each in pieces_of(player)]
    assert tv.page.evaluate(FAULTS, [*pieces, *map(seat, range(16))]) == []


def test_a_tv_closes_in_on_a_raid(arranged):
    (tv,) = arranged(POSITIONS["four-duels"](), ["human", *["normal"] * 3], size=TV, pace="quick")
    expect(tv.visit(f"tv/{tv.code}")("[data-duel]")).to_have_count(4)
    yards = [each.get_attribute("data-yard") for each in tv("[data-yard]").all()]
    assert yards == ["0", "1"]
    assert tv.page.evaluate(FAULTS, ["[data-piece]", "[data-announced]", "[data-seat]"]) == []
