"""The costliest legal packs that are known, and the late game that they lead to."""

from remiza.games.sim_wiocha.model.state import Group, Member

DECK = 120

# Each copy draws the next and can cheer any group, so the moves grow with the square of the cards.
FAN = """
[cards.fans-{n}]
type = "crowd"
name = "Fans {n}"
strength = 2
[[cards.fans-{n}.abilities]]
timing = "enter"
effects = [{{ do = "draw", amount = 1 }}]
[[cards.fans-{n}.abilities]]
timing = "turn"
target = {{ kind = "group" }}
effects = [{{ do = "strength", amount = 1 }}]
"""
# The same in every window too, so that all seats have that many moves at once.
HECKLER = FAN.replace('"turn"', '"any"')
# Each copy changes the numbers of every group at the table.
CHOIR = """
[cards.fans-{n}]
type = "crowd"
name = "Choir {n}"
strength = 2
bonuses = [{{ stat = "strength", amount = 1, scope = "region" }}]
"""


def pack_of(card, cards, decks):
    """That many different cards of one kind, in the decks d0, d1 and so on."""
    text = "format = 2\n" + "".join(card.format(n=n) for n in range(cards))
    for deck in range(decks):
        held = [f"fans-{(DECK * deck + n) % cards}" for n in range(DECK)]
        counts = ", ".join(f"{each} = {held.count(each)}" for each in dict.fromkeys(held))
        text += f'[decks.d{deck}]\nname = "D{deck}"\nyard = "village"\ncards = {{ {counts} }}\n'
    return text


def fill_yards(match):
    """Puts all but the hands and a few more cards into play."""
    engine = match._engine
    for seat, player in enumerate(engine.players):
        while len(player.deck) > 5:
            number = engine.new_id()
            player.groups.append(Group(number, (Member(number, player.deck.pop()),), False))
        engine.yard_changed(seat)
    match._offered = {}
    engine.check()
