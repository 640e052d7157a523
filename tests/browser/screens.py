"""A tour of every screen. It yields a name for each, and the person who is looking at it."""

from playwright.sync_api import expect

import remiza
from tests.browser.asking import PACK, finger_in_hand, long_meeting, shrine_in_danger


def played(game, players, until, **options):
    """The first seeded game of bots that gets there with seat 0 still in it."""
    for seed in range(50):
        match = remiza.new_match(game, players, seed=seed, options=options)
        bot = remiza.new_bot("normal", match.setup, seed=1)
        while match.waiting and not (view := match.view(None)).players[0].out:
            if until(match, view):
                return match
            match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    raise AssertionError("No game got there")


def crowded_yards(players, week):
    def is_late(match, view):
        if view.week < week or view.prompt != "deeds" or view.active:
            for player in match._engine.players:
                player.anger = player.debt = 0  # so that everybody is still there
            return False
        return True

    return played("sim-wiocha", players, is_late, edition="first")


def ten_seats():
    return played("wykoppp", 10, lambda _, v: v.round > 8 and v.active == 0, rules="balanced")


def front_and_lobby(visitor, arranged):
    me = visitor().visit("")
    expect(me(".poster")).to_have_count(2)
    yield "home", me
    me(".poster.sim-wiocha [name=help]").click()
    expect(me(".rulebook table").first).to_be_visible()
    yield "rulebook", me
    me("dialog [name=cards]").click()
    expect(me(".gallery .card").first).to_be_visible()
    yield "gallery", me
    me(".gallery button").first.click()
    expect(me(".terms")).to_be_visible()
    yield "card", me
    link = me.open_table("sim-wiocha")
    me.click(".add-bot button")
    yield "lobby", me
    me.click("[name=compare]")
    expect(me(".shelf .emblem").first).to_be_visible()
    yield "decks", me
    me.close_dialog()
    guest = visitor()
    guest.page.goto(link)
    expect(guest(".join")).to_be_visible()
    yield "join", guest
    expect(guest.visit(f"tv/{me.code}")(".qr")).to_be_visible()
    yield "tv-lobby", guest
    me(".seats ~ details summary").click()
    me(".join-too input").fill("Druga")
    me.click(".join-too button")
    expect(me(".seats > li")).to_have_count(3)
    me.press("start")
    expect(me(".bar [name=reveal]")).to_be_visible()
    yield "curtain", me
    me.visit("")("[name=lessons]").click()
    me("[name=learn-sim-wiocha]").click()
    expect(me(".banner")).to_be_visible()
    yield "guide", me
    expect(me.visit("replay")(".file")).to_be_visible()
    yield "open-replay", me


def _table_tour(visitor, me):
    yield "table", me
    me.click(".top [name=hint]")
    expect(me(".banner [name=follow]")).to_be_visible()
    yield "hint", me
    for tab in ("game", "people", "device"):
        me.menu(tab)
        yield f"menu-{tab}", me
        me.close_dialog()
    if me(".top [name=talk]").is_visible():
        me.click(".top [name=talk]", "dialog [name=revenge]")
        yield "chat", me
        me.close_dialog()
    other = visitor().visit(f"t/{me.code}")
    expect(other("[name=sit]")).to_be_visible()
    yield "spectator", other
    expect(other.visit(f"tv/{me.code}")(".qr")).to_be_visible()
    yield "tv", other


def _resign_and_look_back(me):
    me.menu("game")
    me.click("[name=resign]", "[name=sure]")
    expect(me(".game-over")).to_be_visible()
    yield "over", me
    me("dialog [name=replay]").click()
    expect(me(".scrubber")).to_be_visible()
    yield "replay", me


def sim_wiocha(visitor, arranged):
    (me,) = arranged(crowded_yards(8, week=9), ["human", *["normal"] * 7])
    yield from _table_tour(visitor, me)
    (me,) = arranged(crowded_yards(16, week=4), ["human", *["normal"] * 15])
    yield "sixteen", me
    expect(me.visit(f"tv/{me.code}")(".qr")).to_be_visible()
    yield "sixteen-tv", me

    def is_raiding(match, view):
        return (
            view.week > 1 and view.raid and view.raid.stage == "outcomes" and match.waiting == (0,)
        )

    (me,) = arranged(played("sim-wiocha", 4, is_raiding), ["human", *["normal"] * 3])
    expect(me("[name=order]").first).to_be_visible()
    yield "raid", me
    other = visitor().visit(f"tv/{me.code}")
    expect(other(".qr")).to_be_visible()
    yield "raid-tv", other
    (me,) = arranged(
        played("sim-wiocha", 2, lambda _, v: v.week > 4 and not v.active), ["human", "easy"]
    )
    yield from _resign_and_look_back(me)


def choices(visitor, arranged):
    raider, victim = arranged(shrine_in_danger().do("done").match, pace="quick")
    expect(victim(".choice button").first).to_be_enabled()
    yield "choice", victim
    yield "choice-of-a-rival", raider
    tv = visitor().visit(f"tv/{raider.code}")
    expect(tv(".choice")).to_be_visible()
    yield "choice-tv", tv
    victim.click('[name="choose 1"]')
    expect(raider(".rolls")).to_be_visible()
    yield "die", raider
    me = arranged(long_meeting().match, only=1)
    expect(me(".choice button").first).to_be_enabled()
    yield "long-choice", me
    me = arranged(finger_in_hand().do("play", "wskaz-palcem").settle().match, only=0)
    expect(me(".choice button").first).to_be_enabled()
    yield "pick", me
    me.visit("workshop")(".tabs [name=files]").click()
    me("[type=file]").set_input_files(PACK)
    me("[name=load]").click()
    me(".tabs [name=cards]").click()
    me(".gallery > li > button:has(.stamp)").last.click()
    me("[name=edit]").click()
    expect(me("[data-line=block]").first).to_be_visible()
    yield "nested-card", me


def wykoppp(visitor, arranged):
    (me,) = arranged(ten_seats(), ["human", *["normal"] * 9])
    yield from _table_tour(visitor, me)
    (me,) = arranged(
        played("wykoppp", 2, lambda _, v: v.round > 5 and not v.active), ["human", "easy"]
    )
    yield from _resign_and_look_back(me)


def workshop(visitor, arranged):
    me = visitor().visit("workshop")
    me("[name=new-deck]").select_option("mafia")
    expect(me(".workshop[aria-busy=false] .curve")).to_be_visible()
    yield "deck", me
    me("[name=as-text]").click()
    expect(me("textarea")).to_be_enabled()
    yield "deck-text", me
    me.close_dialog()
    for tab, sign in (("print", "[name=pdf]"), ("files", ".file"), ("cards", "[name=new-card]")):
        me(f".tabs [name={tab}]").click()
        expect(me(sign)).to_be_visible()
        yield tab, me
    me("[type=search]:visible").fill("remiza")
    me(".gallery > li > button").first.click()
    me("[name=like-this]").click()
    me(".looks summary").click()
    me("[name=icon]").fill("fire")
    expect(me(".icons button").first).to_be_visible()
    yield "editor", me


TOURS = [front_and_lobby, sim_wiocha, choices, wykoppp, workshop]
