"""Wykoppp! in turns: its show, its feed, the players' lines and the glasses."""

from playwright.sync_api import expect

from tests.browser.person import PHONE, TV
from tests.browser.playing import play_to_the_end, wykoppp_click
from tests.support.boards import DIGGER, FINDER, JANITOR, scripted

HIDDEN_TARGETS = """() => [...document.querySelectorAll('.find > button, .actions > :enabled')]
    .filter(button => {
        const { left, top, width, height } = button.getBoundingClientRect();
        const isAt = y => button.contains(document.elementFromPoint(left + width / 2, y));
        return !isAt(top + 2) || !isAt(top + height - 2);
    }).map(button => button.name)"""
NOTE_PROPS = """() => {
    window.props = new Set();
    new MutationObserver(() => {
        for (const prop of document.querySelectorAll('.stage > .prop > *')) {
            props.add(prop.classList[0]);
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_die_is_thrown_a_vote_flies_and_the_front_page_is_celebrated(arranged):
    match = scripted(DIGGER, 2, finds={1: [(3, 0)]})
    (me,) = arranged(match, ["human", "easy"], size=PHONE, lively=True)
    me.page.evaluate(NOTE_PROPS)
    me.click("[name=vote]", "[name=dig]", "[name=dig]")
    expect(me(".held-up")).to_contain_text("Front page!")
    assert {"thrown-die", "flying-vote", "confetti"} <= set(me.page.evaluate("[...props]"))
    expect(
        me(
            ".chronicle .line",
        ).filter(has_text="has 5 to spend")
    ).to_contain_text("×2")


def test_untouched_finds_are_folded_away_but_can_all_be_voted_on(arranged):
    match = scripted(DIGGER, 6, players=3, finds={1: [(0, 0)] * 6, 2: [(0, 0)] * 6})
    (me,) = arranged(match, ["human", "easy", "easy"], size=PHONE)
    expect(me(".find")).to_have_count(4)
    expect(me("[name=fold]")).to_contain_text("8 more finds")
    me.click("[name=vote]")
    expect(me("[name=dig]")).to_have_count(6)
    me.click('[data-find="1"] [name=dig]')
    expect(me("[name=dig]")).to_have_count(6)
    me.click("[name=fold]")
    expect(me("[name=dig]")).to_have_count(12)


def test_a_line_stands_under_its_find_as_text_and_outlives_a_reload(arranged, visitor):
    me, rival = arranged(scripted(FINDER, 1, JANITOR, 4), size=PHONE)
    tv = visitor(size=TV).visit(f"tv/{me.code}")
    me.click("[name=search]", "[name=write]")
    me("[name=remark]").fill("<b>Szok</b> 🐐")
    me.page.keyboard.press("Enter")
    expect(me("[name=write]")).to_have_count(0)
    rival.click("[name=comment]", "[name=add_comment]")
    expect(rival("[name=write]")).to_have_count(0)  # until the points are spent
    rival.click("[name=done]", "[name=write]")
    rival("[name=remark]").fill("było")
    rival.page.keyboard.press("Enter")
    me.page.reload()
    for person in (me, tv):
        expect(person(".find .remark > :last-child")).to_have_text(["<b>Szok</b> 🐐", "było"])


def test_on_a_shared_device_each_empties_their_own_glass(arranged):
    (device,) = arranged(scripted(players=3, glass=True), size=PHONE, shared=True)
    names = device(".players .seat-name").all_text_contents()
    glasses = device("[name=empty_glass]")
    expect(glasses.locator("bdi")).to_have_text(names)
    device.click("[name=microblog]")
    for seat in (0, 2):  # neither of whom has the turn
        glasses.nth(seat).click()
        expect(glasses.nth(seat)).to_be_disabled()
    device.click(*["[name=reveal]", "[name=microblog]"] * 2)
    expect(device(".chronicle .line").filter(has_text="forgets")).to_contain_text([names[1]])
    assert device.log.count("forgets") == 1


def test_the_guided_games_next_button_is_always_in_sight(visitor):
    me = visitor("Żaneta Łęcka", PHONE, "pl").visit("")
    me("[name=name]").fill(me.name)
    me("[name=lessons]").click()
    me("[name=learn-wykoppp]").click()

    def look(person):
        person.page.wait_for_function(f"() => !({HIDDEN_TARGETS})().length", timeout=5000)

    me.menu("game")
    me.page.get_by_label("Tempo botów").select_option("instant")
    me.close_dialog()
    play_to_the_end([me], wykoppp_click, look)


def test_ten_players_stay_in_sight_and_in_place(arranged):
    (me,) = arranged(scripted(players=10, rounds=1), size=PHONE, shared=True)
    places = "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
    before = me(".players li").evaluate_all(places)
    for plaque in me(".players li").all():
        expect(plaque).to_be_in_viewport(ratio=0.99)
    me.click("[name=pass]", *["[name=reveal]", "[name=pass]"] * 9)
    expect(me(".game-over")).to_be_visible()
    assert me(".players li").evaluate_all(places) == before


def test_a_tie_is_ranked_as_the_rules_rank_it(arranged):
    match = scripted(JANITOR, JANITOR, 3, JANITOR, 3, rounds=2)
    (me,) = arranged(match, shared=True)
    second_seat = me(".players .seat-name").nth(1).text_content()
    me.click("[name=pass]", *["[name=reveal]", "[name=microblog]"] * 2)
    expect(me(".players b .ticking")).to_have_text(["3", "3"])
    expect(me(".lead-star")).to_have_count(1)
    expect(me('[data-seat="1"] .lead-star')).to_be_visible()
    me.click("[name=reveal]", "[name=pass]")
    expect(me(".standings li").first).to_contain_text(second_seat)
