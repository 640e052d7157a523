"""Positions for the layout to hold: seeded games of bots stopped part way, and some arranged."""

import remiza
from tests.support.positions import position, yard


def stopped(players, week, **options):
    """Seat 0's turn in that week. Anger stays short of five, so that everybody is still there."""
    match = remiza.new_match("sim-wiocha", players, seed=players, options=options)
    bot = remiza.new_bot("easy", match.setup, seed=1)
    while True:
        view = match.view(match.waiting[0])
        if view.week >= week and view.prompt == "deeds" and view.active == 0:
            return match
        for seat, player in enumerate(match._engine.players):
            player.anger, player.debt = min(player.anger, seat % 3), 0
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))


def editing():
    """Seat 0 is out of a game of four, and chooses next week's headline."""
    match = stopped(4, 3, news=True)
    bot = remiza.new_bot("easy", match.setup, seed=1)
    match._engine.players[0].anger = 5
    while not (view := match.view(match.waiting[0])).editing:
        match.play(match.waiting[0], bot.choose(view))
    return match


SPRAWL = (
    *("gospodarstwo-rolne:rolnicy", "remiza", "bazar", "mill:smiths", "hut", "fort", "pub"),
    *("chapel", "kombajnisci+noze-palki", "zule", "zule", "zule+burek", "gang-uliczny+don+uzi"),
    *("mob6", "mob4", "mob3", "ksiadz", "cops"),
)
HAND = "pobicie bazar ksiadz remiza kombajnisci zule veto"


def sprawl():
    """A first-edition yard of 25 cards, against another."""
    return position(
        yard(*SPRAWL, hand=HAND, anger=4), yard(*SPRAWL, anger=3), yard("zule"), week=14
    )


def four_duels():
    """Seat 0 is raided with four duels, and two announced cards wait for its answer."""
    mine = yard("zule", "kombajnisci", "rolnicy", "mob3", "remiza", "bazar", hand=HAND, anger=2)
    raider = yard("gang-uliczny", "mob6+gun", "mob4", "zule", "hut", hand="pobicie")
    game = position(mine, raider, yard("zule", hand="veto"), yard("bazar"), active=1)
    pairs = {"gang-uliczny": "zule", "mob6": "kombajnisci", "mob4": "rolnicy", "zule": "mob3"}
    game.raid(pairs, victim=0).do("play", "pobicie", "1:mob4", by=1)
    return game.do("play", "veto", "pobicie", by=2)


POSITIONS = {
    "two-late": lambda: stopped(2, 9, news=True),
    "four-middle": lambda: stopped(4, 4, news=True),
    "four-first-edition": lambda: stopped(4, 7, edition="first"),
    "eight-late": lambda: stopped(8, 7, news=True),
    "sixteen-middle": lambda: stopped(16, 4, news=True, fast=True),
    "sprawl": lambda: sprawl().match,
    "four-duels": lambda: four_duels().match,
}
