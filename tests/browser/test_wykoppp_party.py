"""Wykoppp!'s party, as a room plays it. `REMIZA_SHOTS=FOLDER` saves each screen."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.support.parties import party

SMALL_TV = {"width": 1280, "height": 720}
ABOVE_A_KEYBOARD = {"width": 360, "height": 290}
NOW = 1_800_000_000
JOKES = [
    "<b>a goat</b> 🐐 & { $who }",
    "my brother-in-law, with a borrowed trailer and no shame",
    "one pickled cucumber",
    "Tuesday",
    "something too rude",
]


def shoot(person, name):
    if folder := os.environ.get("REMIZA_SHOTS"):
        person.page.screenshot(path=Path(folder) / f"party-{name}.png")


def write(person, line):
    person("[name=line]").fill(line)
    person.click("[name=send]")


def card(person, text):
    return person(".party-stage .find-card").filter(has_text=text)


def dig(person, text):
    card(person, text).locator("[name=dig]").click()
    person.settle()


def in_phase(person, phase):
    expect(person(f".party[data-phase={phase}]")).to_be_visible()


def go_on(people):
    for person in people:
        person.click(".bar [name=done]")


def test_six_phones_and_a_tv_play_through_a_drop_out_and_a_restart(arranged, visitor, server):
    match = party(6, moods=[4, 6, 2, 3, 5, 1], rounds=2)
    phones = arranged(match, size=PHONE, phases="off", language="en")
    host, ola, zenek, kuba, basia, darek = phones
    tv = visitor("TV", SMALL_TV).visit(f"tv/{host.code}")
    fan = visitor("Fan", PHONE).visit(f"t/{host.code}")

    host("[name=line]").fill(JOKES[0])
    host.page.reload()
    expect(host("[name=line]")).to_have_value(JOKES[0])
    shoot(host, "write")
    host.page.set_viewport_size(ABOVE_A_KEYBOARD)
    for part in (".prompt", "[name=line]", "[name=send]"):
        expect(host(part)).to_be_in_viewport(ratio=1)
    host.page.set_viewport_size(PHONE)
    host.click("[name=send]")
    shoot(host, "action")
    host.click("[name=comment]")
    for phone, joke, action in zip(
        phones[1:4], JOKES[1:], ("admin", "search", "vote"), strict=False
    ):
        write(phone, joke)
        phone.click(f"[name={action}]")
    zenek.click("[name=stock]")
    expect(tv(".party-faces .busy")).to_have_count(1)
    expect(darek(".party-notice")).to_contain_text("you are the admin")
    assert "goat" not in tv(".party").inner_text()
    shoot(tv, "tv-post")
    shoot(darek, "wait")
    write(basia, JOKES[4])
    basia.click("[name=microblog]")

    expect(card(tv, JOKES[0])).to_be_visible()
    expect(tv(".party mark b")).to_have_count(0)
    host.click("[name=strike]")
    host(
        "dialog button",
    ).filter(has_text=JOKES[4]).click()
    expect(tv(".party")).not_to_contain_text(JOKES[4])
    card(fan, "Tuesday").locator("[name=applaud]").click()
    expect(fan("[name=applaud][aria-pressed=true]")).to_have_count(1)
    for phone in (ola, zenek, kuba, kuba):
        dig(phone, "goat</b>")
    card(kuba, JOKES[2]).locator("[name=bury]").click()
    kuba.click("[name=reason]")
    shoot(kuba, "vote")
    shoot(tv, "tv-vote")

    server.kill()
    expect(darek(".offline")).to_be_visible()
    card(darek, "goat</b>").locator("[name=dig]").click()  # sent again once the server is back
    server.start()
    expect(darek("[name=dig][aria-pressed=true]")).to_have_count(1)
    link = kuba.page.url
    kuba.page.goto("about:blank")
    host.click("[name=errand]")
    host("[name=under]").filter(has_text=JOKES[1]).click()
    write(host, "Source: the brother-in-law")
    ola.click("[name=errand]")
    shoot(ola, "report")
    ola.click("[name=request]")
    go_on([zenek, basia, darek])
    expect(tv(".party-faces .busy")).to_have_count(1)
    kuba.page.goto(link)
    expect(card(kuba, "goat</b>").locator("[name=dig]")).to_contain_text("+2")
    screens = {"tv-": tv, "": basia}
    for screen in screens.values():
        screen.page.clock.set_fixed_time(NOW)
    go_on([kuba])

    in_phase(basia, "reveal")
    for slide, seconds, part, text, top in (
        ("count", 3, ".spotlight .vote-box", "0", "0"),
        ("front", 24, ".spotlight .front .byline", "Żaneta", "10"),
        ("scores", 30, ".party-notice", "written to the admins", "10"),
    ):
        for name, screen in screens.items():
            in_phase(screen, "reveal")
            screen.page.clock.set_fixed_time(NOW + seconds)
            expect(screen(part)).to_contain_text(text)
            shoot(screen, name + slide)
        expect(tv(".party-scores strong").first).to_have_text(top)
    go_on(phones)

    in_phase(darek, "admin")
    shoot(darek, "rule")
    shoot(tv, "tv-admin")
    darek.click("[name=grant]")
    expect(tv(".party-ticket.granted")).to_contain_text("Gość 1")
    shoot(tv, "tv-verdict")
    expect(host(".party-notice")).to_contain_text("You are banned")

    for phone in phones[1:]:
        phone.click("[name=stock]", "[name=microblog]")
    go_on(phones)
    in_phase(host, "reveal")
    go_on(phones)
    in_phase(tv, "over")
    expect(tv(".party-awards li").first).to_contain_text("Tuesday")
    expect(tv(".party-scores strong").first).to_have_text("15")
    shoot(tv, "tv-end")
    shoot(host, "end")
    with host.page.expect_download() as saving:
        host("[name=picture]").click()
    picture = saving.value.path().read_bytes()
    assert (picture[:4], len(picture) > 30_000) == (b"\x89PNG", True)
    if folder := os.environ.get("REMIZA_SHOTS"):
        saving.value.save_as(Path(folder) / "party-picture.png")

    host.click("[name=results]")
    host("dialog [name=replay]").click()
    host("input[type=range]").press("End")
    expect(card(host, JOKES[0])).to_be_visible()


def test_friends_get_the_party_and_one_device_is_passed_round(visitor):
    me = visitor(size=PHONE, locale="pl")
    me.open_table("wykoppp")
    me("[name=headlines]").fill("Bez luki")
    me("[name=headlines]").blur()
    expect(me(".party-headlines .faults")).to_contain_text("Wiersz 1")
    me("[name=headlines]").fill("\n".join(f"Sołtys nr {n} ujawnia: ___" for n in range(3)))
    me("[name=headlines]").blur()
    expect(me(".party-headlines [role=status]")).to_contain_text("3")
    shoot(me, "lobby")
    me("summary").filter(has_text="jednym urządzeniu").click()
    for name in ("Ola", "Zenek"):
        me(".join-too input").fill(name)
        me(".join-too input").press("Enter")
        expect(me(".lobby")).to_contain_text(name)
    me.press("start")
    in_phase(me, "post")
    shoot(me, "handover")
    while me("[data-phase=post]").count():
        expect(me(".party")).not_to_contain_text("Sołtys")
        holder = me(".party-handover h2").inner_text()
        me.click("[name=reveal]")
        expect(me(".prompt")).to_contain_text("Sołtys")
        me.click("[name=stock]", "[name=microblog]")
        expect(me(".party-handover h2, [data-phase=vote]").first).not_to_have_text(holder)
    for _ in range(3):
        me.click("[name=reveal]", "[name=dig]", ".bar [name=done]")
    in_phase(me, "reveal")
    me.press("done")
    expect(me(".progress")).to_contain_text("2/7")


def test_a_draft_is_posted_when_time_is_up_and_the_hosts_tv_can_strike_it(arranged):
    me, *others = arranged(party(3), size=PHONE)
    me("[name=line]").fill("half a jo")
    me.page.clock.set_fixed_time(me.page.evaluate("Date.now() / 1000 + 75"))
    expect(me("[name=microblog]")).to_be_visible()
    me.click("[name=microblog]")
    for other in others:
        other.click("[name=stock]", "[name=microblog]")
    expect(card(others[0], "half a jo")).to_be_visible()
    me.visit(f"tv/{me.code}")("[name=strike]").click()
    me("dialog button").filter(has_text="half a jo").click()
    expect(card(others[0], "half a jo")).to_have_count(0)


def test_the_guided_round_explains_each_step(visitor):
    me = visitor(size=PHONE, locale="pl").visit("")
    me("[name=lessons]").click()
    me("[name=first-party]").click()
    expect(me(".party-guide")).to_contain_text("Dopisz zakończenie")
    write(me, "szwagier miał rację")
    expect(me("[name=comment]")).to_be_in_viewport(ratio=1)
    shoot(me, "lesson-action")
    me.click("[name=comment]", "[name=dig]")
    shoot(me, "lesson-vote")
    me.click("[name=errand]", "[name=under]", "[name=stock]")
    expect(me(".party-guide")).to_contain_text("na główną")
    me.press("done")
    expect(me(".party-guide")).to_contain_text("To cała gra")
    shoot(me, "lesson-end")
