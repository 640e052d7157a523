"""The puzzles on a small phone: today's, a failure, the solution, a retry and the next one."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from remiza.games.sim_wiocha.scenarios import SCENARIOS
from tests.browser.person import PHONE

PUZZLES = [each for each in SCENARIOS.built_in.values() if each.kind == "puzzle"]
FIRST_PUZZLES_DAY = datetime.fromtimestamp((600 * len(PUZZLES) + 0.5) * 86400, UTC)


def test_todays_puzzle_is_failed_retried_and_solved(visitor):
    me = visitor(size=PHONE)
    me.page.clock.set_fixed_time(FIRST_PUZZLES_DAY)
    me.visit("")("[name=daily]").click()
    expect(me("dialog")).to_contain_text(PUZZLES[0].about.en)
    me.click("[name=begin]", "[name=nudge]")
    expect(me("dialog")).to_contain_text(PUZZLES[0].hint.en)
    expect(me("[name=solution], [name=hint]")).to_have_count(0)
    code = me.code
    me.click("dialog [name=back]", ".bar [name=end_turn]", ".bar [name=solution]")
    expect(me("dialog li").first).to_have_text("Give: AK-47 → Dealer")
    me.click("dialog [name=retry]", "[data-hand=ak-47]", "[data-piece]:has-text('Dealer')")
    for button in ("raid", "charge", "pass"):
        me.press(button)
    expect(me("dialog")).to_contain_text("Your streak: one day.")
    expect(me("dialog")).to_contain_text("It took 2 tries.")
    assert me.code == code
    me("dialog [name=next]").click()
    expect(me("dialog h2")).to_have_text(PUZZLES[1].title.en)
    me("dialog [name=puzzles]").click()
    expect(me(".solved")).to_have_attribute("name", PUZZLES[0].id)
    me.visit("")
    expect(me("[name=daily]")).to_contain_text("Today's is solved")
    expect(me(".my-tables")).to_have_count(0)


def test_a_users_own_puzzle_shows_the_rivals_card_until_it_is_played(visitor):
    me = visitor(size=PHONE, locale="pl").visit("")
    file = next(each for each in SCENARIOS.files if each.name.endswith("procesja.toml"))
    me(".way.own input[type=file]").set_input_files(str(file))
    expect(me("dialog .card")).to_contain_text("Procesja")
    me.click("[name=begin]", ".bar [name=raid]", ".bar [name=charge]")
    expect(me(".puzzle-strip")).to_contain_text("Rywal ma pustą rękę.")
    me.click("[name=retry]")
    expect(me(".puzzle-strip")).to_contain_text("Rywal ma: Procesja")
