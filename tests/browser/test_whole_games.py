"""Two people in separate browser contexts, one of them on a phone, and a bot."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.playing import play_to_the_end, sim_wiocha_click, wykoppp_click


def gather(visitor, game):
    host, guest = visitor("Żaneta Łęcka", locale="pl"), visitor("<b>Bob</b>", PHONE)
    guest.join(host.open_table(game))
    if game == "wykoppp":  # friends are offered the party first
        host(".radios input").nth(1).click()
    host.click(".add-bot button")
    host.page.get_by_label("Tempo botów").select_option("instant")
    expect(guest(".seats > li")).to_have_count(3)
    return host, guest


def limit(host, label, most):
    host.page.get_by_label(label).fill(str(most))
    host.page.get_by_label(label).blur()
    host.settle()


def test_a_game_of_wykoppp(visitor):
    host, guest = gather(visitor, "wykoppp")
    host.page.get_by_label("Szklanka").click()
    expect(guest.page.get_by_label("The glass")).to_be_checked()
    limit(host, "Kolejki", 6)
    host.press("start")
    play_to_the_end([host, guest], wykoppp_click)

    scores = [row.split()[0] for row in guest(".standings .fate").all_text_contents()]
    assert len(scores) == 3
    assert scores == sorted(scores, key=int, reverse=True)
    expect(host(".game-over h2")).to_contain_text("Wygrywa")
    assert "Żaneta Łęcka ma nastrój" in host.log
    assert "<b>Bob</b> rolls a mood" in guest.log


def test_a_game_of_sim_wiocha(visitor):
    """Who answers first here is luck, so test_every_move.py scripts a raid and its answers."""
    host, guest = gather(visitor, "sim-wiocha")
    host.page.get_by_text("Szybkie", exact=True).click()
    host.page.get_by_label("Szybki wariant").click()
    host("details:has([type=number]) summary").click()
    limit(host, "Limit tygodni", 4)
    host.press("start")
    play_to_the_end([host, guest], sim_wiocha_click)

    assert "Żaneta Łęcka organizuje" in host.log
    assert "<b>Bob</b> organises" in guest.log
    expect(guest(".standings li")).to_have_count(3)
    host("dialog [name=rematch]").click()
    expect(guest(".invitation")).to_be_visible()


def test_one_tap_starts_a_game_against_bots_and_the_front_page_lists_it(visitor):
    person = visitor()
    link = person.open_table("wykoppp", with_bots=True)
    expect(person(".players li")).to_have_count(4)
    person(".top h1 a").click()
    person(".my-tables a").click()
    expect(person.page).to_have_url(link)


def test_a_code_leads_to_its_table_and_a_wrong_one_says_so(visitor):
    host, guest = visitor(), visitor()
    code = host.open_table("wykoppp")[-6:]
    for typed, shown in ((code.lower(), ".join"), ("NOPE22", "text=no table with the code")):
        guest.page.goto(guest.url)
        guest("[name=code]").fill(typed)
        guest.page.keyboard.press("Enter")
        expect(guest(shown)).to_be_visible()
