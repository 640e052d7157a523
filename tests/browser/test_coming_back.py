from playwright.sync_api import expect

from tests.support.boards import scripted
from tests.support.positions import position, yard


def test_a_reload_and_a_killed_server_return_each_player_to_their_prompt(arranged, server):
    game = position(yard("mob4"), yard("mob1", hand="cheer")).raid({"mob4": "mob1"}).settle()
    raider, victim = arranged(game.match)
    raider.page.reload()
    expect(raider(".outcomes button")).to_have_count(3)
    server.kill()
    expect(victim(".offline")).to_be_visible()
    raider("[name=riot]").click()  # sent again once the server is back
    server.start()
    expect(victim(".offline")).to_be_hidden()
    expect(victim(".mine .anger .full")).to_have_count(1)
    assert victim.log.count("from riots") == 1


def test_a_double_tap_makes_one_move(arranged):
    me, rival = arranged(scripted())
    me("[name=microblog]").evaluate("button => { button.click(); button.click(); }")
    expect(rival(".actions")).to_be_visible()
    me.settle()
    assert me.log.count("microblogs") == 1
    expect(me(".toast")).to_be_hidden()


def test_the_language_can_be_switched_in_mid_game_and_is_remembered(arranged):
    me, _ = arranged(scripted())
    me.click("[name=microblog]", ".top .language")
    expect(me(".chronicle")).to_contain_text("mikrobloguje")
    me.page.reload()
    expect(me(".chronicle")).to_contain_text("mikrobloguje")
