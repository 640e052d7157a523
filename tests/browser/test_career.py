"""The career and users' scenario files, on a small phone."""

import json
import re
import time
from contextlib import closing
from pathlib import Path

import httpx
from playwright.sync_api import expect

from remiza.games import find_game
from remiza.scenarios import brief_of, scenarios_of, start_scenario
from tests.browser.person import PHONE
from tests.support.tables import Club

GAME = find_game("sim-wiocha")
CHAPTERS = [each for each in scenarios_of(GAME).built_in.values() if each.kind == "career"]
CLIENT = Path(__file__).parents[2] / "web/src/games/sim-wiocha"
FILE = """
id = "geese"
kind = "career"
title = { pl = "Gęsi", en = "Geese" }
players = 2
goal = { kind = "demolish", card = "remiza", week = 3 }
[[position.yards]]
cards = { zule = 9 }
[[position.yards]]
pieces = ["remiza"]
[[rivals]]
face = "constructor"
taunts = { wins = [{ pl = "Gę.", en = "<b>Honk</b>" }] }
"""


def store(me, career):
    me.page.evaluate("text => localStorage.setItem('remiza.career', text)", json.dumps(career))


def stored(me):
    return json.loads(me.page.evaluate("localStorage.getItem('remiza.career')"))


def first_chapter_against_a_person(database):
    """So that the test decides when the rival gives up."""
    match = start_scenario(GAME, CHAPTERS[0], seed=1)
    with closing(Club(database)) as club:
        club.clock.time = time.time()
        player, rival = club.table(match)
        runner = club.run(club.server.open, player.code)
        brief = brief_of(GAME, CHAPTERS[0], match)
        club.run(runner.change, lambda draft: setattr(draft.table, "scenario", brief))
    return player, rival


def test_every_chapter_has_its_place_and_its_faces_drawn():
    def drawn(file):
        return re.findall(r"^  (\w+): [({]$", (CLIENT / file).read_text("utf-8"), re.MULTILINE)

    assert drawn("career/places.tsx")[-len(CHAPTERS) :] == [each.id for each in CHAPTERS]
    assert drawn("rivals/looks.tsx") == [rival.face for each in CHAPTERS for rival in each.rivals]


def test_a_win_behind_a_closed_page_gives_one_reward_and_a_loss_another_try(
    database, server, visitor
):
    first, second = CHAPTERS[:2]
    player, rival = first_chapter_against_a_person(database)
    me = visitor(size=PHONE, locale="pl")
    me.take_seat(player.code, player.token)
    store(me, {"format": 1, "run": 1, "tables": [{"code": player.code, "chapter": first.id}]})
    me(".goal-strip").wait_for()
    me.press("raid")
    me.press("charge")
    assert me(".taunt q").text_content() in [line.pl for line in first.rivals[0].taunts["raided"]]
    expect(me(".plaque [data-face=kazik]")).to_have_attribute("data-mood", "angry")
    bubble = me(".taunt").bounding_box()
    assert bubble["y"] + bubble["height"] <= me("[data-seat='1']").bounding_box()["y"]
    expect(me(".bar button").last).to_be_in_viewport(ratio=1)
    me.page.reload()
    me.click("[name=goal]")
    expect(me(".briefing")).to_contain_text(first.hint.pl)
    assert me(".taunt").count() == 0

    me.page.goto("about:blank")
    resign = f"{server.url}api/tables/{rival.code}/resign"
    httpx.post(resign, json={}, headers=rival.headers, trust_env=False).raise_for_status()
    me.visit("career")(f".spoils [name={first.rewards[0]}]").click()
    other_tab = me.page.context.new_page()
    other_tab.goto(f"{me.url}t/{player.code}")
    expect(other_tab.locator(".saying")).to_contain_text(first.rivals[0].taunts["falls"][0].pl)
    other_tab.locator(f".spoils [name={first.rewards[1]}]").click()
    other_tab.locator("[name=confirm]").click()
    expect(me(".spoils")).to_have_count(0)
    other_tab.close()
    expect(me(".rider")).to_have_attribute("data-passed", "1")
    assert stored(me)["chapters"][first.id]["choice"] == {"take": first.rewards[1]}

    me("[name=onward]").click()
    expect(me("dialog .is-twist")).to_have_count(len(second.twist.cards))
    with me.page.expect_request("**/api/scenarios") as opening:
        me("[name=play]").click()
    me.click("[name=go]")
    expect(me(".taunt")).to_contain_text(second.rivals[0].taunts["start"][0].pl)
    deck = opening.value.post_data_json["deck"]
    start = first.position.yards[0].cards
    assert deck == start | {first.rewards[1]: start.get(first.rewards[1], 0) + 1}
    code = me.code
    me.visit("")(".career-teaser").wait_for()
    expect(me(".my-tables li")).to_have_count(1)  # the arranged one
    for control in (".career-teaser", "[name=onward]", "[name=play]"):
        me(control).click()
    me.click("[name=menu]", "[name=resign]", "[name=sure]")
    assert me.code == code
    me(".chapter-end [name=again]").click()
    expect(me(".goal-strip")).to_be_visible()
    assert stored(me)["chapters"][second.id] == {"attempts": 2}


def test_the_finale_a_newer_career_and_a_file_of_ones_own(visitor):
    me = visitor(size=PHONE).visit("")
    me(".career-teaser").wait_for()
    expect(me(".way.own .file")).to_be_in_viewport(ratio=1)
    won = {each.id: {"attempts": 2, "won_in": 5, "choice": {"drop": "zule"}} for each in CHAPTERS}
    store(me, {"format": 1, "run": 1, "chapters": won})
    expect(me.visit("career")(".finale dd")).to_have_text(["18", "0/9", "45"])
    me("[name=new-run]").click()
    me("[name=sure]").click()
    expect(me(".stop.current")).to_have_attribute("name", CHAPTERS[0].id)
    assert stored(me)["finished"] == [18]
    store(me, {"format": 2})
    expect(me.visit("career")(".notice")).to_contain_text("newer Remiza")
    assert stored(me) == {"format": 2}

    def upload(text):
        file = {"name": "geese.toml", "mimeType": "text/plain", "buffer": text.encode()}
        me(".way.own [type=file]").set_input_files(file)

    me.visit("")
    upload(FILE.replace('["remiza"]', '["remza", "zlue"]'))
    expect(me(".faults")).to_contain_text(re.compile("remza.*zlue", re.DOTALL))
    upload(FILE)
    me.click("[name=go]")
    expect(me(".weeks-left b")).to_have_text("3")
    expect(me(".house .goal-mark")).to_be_visible()
    me.click("[name=menu]", "[name=resign]", "[name=sure]")
    expect(me(".game-over .saying q")).to_have_text("<b>Honk</b>")
    expect(me(".game-over [name=home]")).to_be_visible()
    expect(me("[name=rematch]")).to_have_count(0)
