"""Tries a card in a set of standard scenes, and says in a line what it changed in each."""

from remiza.games.sim_wiocha.board import queries, strengths
from remiza.games.sim_wiocha.model.state import Mark
from tests.support.positions import CARDS, position, yard

HOLDERS = {"church": "nuns", "state": "cops", "mafia": "gang", None: "ultras"}
OWN = ["mill:hands", "acres:serfs", "stall", "gang", "cops", "nuns", "ultras", "zule"]
RIVAL = ["mob2", "boss", "hut", "pub", "fort", "mob1+gun", "mob3+gun", "mob4+gun+don"]


def scene(card, in_play):
    """Seat 0 has the card. Seat 1 has three more cards in play than seat 0's usual yard."""
    pieces, hand = list(OWN), "hut mob2 gift relic loot"
    if not in_play:
        hand += f" {card.id}"
    elif card.type == "property":
        pieces[pieces.index(HOLDERS[card.org])] += f"+{card.id}"
    elif card.id not in pieces:
        pieces.append(card.id)
    return position(
        yard(*pieces, hand=hand, deck="mob1 " * 12, jabol=20, anger=2),
        yard(*RIVAL, hand="gift quake purge", deck="mob1 " * 7, jabol=20, anger=2),
    )


def fighter(card):
    return card.id if card.type in ("crowd", "person") and not card.activated else HOLDERS[card.org]


# Moments at which a card might be usable, in the order in which they are tried.
MOMENTS = {
    "in my turn": lambda game, card: game,
    "once tired": lambda game, card: game.do("hire", "ultras", "mill"),
    "raiding": lambda game, card: game.raid({fighter(card): "mob2"}),
    "raided": lambda game, card: game.end_turn().raid({"mob2": "ultras"}, victim=0),
    "besieging": lambda game, card: _besiege(game),
    "answering": lambda game, card: game.end_turn().do("play", "gift"),
}


def _besiege(game):
    for group in game.engine.players[1].groups:
        group.marks = (Mark("away", 0),)
    return game.raid({"zule": None}).demolish("fort", by=["zule"])


def facts(game):
    table, found = game.engine, {}
    for seat, whose in enumerate(("", "rival ")):
        seen, player = game[seat], table.players[seat]
        for name in ("jabol", "anger", "income", "upkeep", "hand_size", "hand_limit"):
            found[whose + name] = getattr(seen, name)
        found |= {whose + mark.kind: mark.amount for mark in player.marks}
        for piece in (*player.groups, *player.places):
            name = whose + queries.card_ids(piece)[0]
            if piece in player.groups:
                stances = ("attack", "defence")
                state = ["/".join(str(strengths.strength(table, seat, piece, s)) for s in stances)]
            else:
                state = [str(strengths.resistance(table, seat, piece))]
            state += [mark.kind for mark in piece.marks if not mark.amount]
            found[name] = " ".join(state + ["tired"] * piece.exhausted)
    found |= {f"{each.card} costs": each.cost for each in game.match.view(0).hand}
    raid = game.view.raid
    found["cancelled"] = len(game.told("cancelled"))
    found["attackers"] = len(raid.duels) if raid else 0
    return found | {"siege": sum(siege.attack for siege in raid.sieges) if raid else 0}


def changes(before, after):
    told = []
    for name in before | after:
        old, new = before.get(name), after.get(name)
        if old == new or (name.endswith("costs") and None in (old, new)):
            continue
        if isinstance(old, int) and new is not None:
            told.append(f"{name} {new - old:+}")
        else:
            told.append(f"{name} {'gone' if new is None else new}")
    return ", ".join(told)


def _first_use(card):
    in_play = card.type not in ("event", "special")
    for moment, reach in MOMENTS.items():
        game = reach(scene(card, in_play), card)
        stem = ("use", game.number(f"0:{card.id}")) if in_play else ("play", card.id)
        if moves := [move for move in game.match.moves(0) if move[:2] == stem]:
            before = facts(game)
            game.match.play(0, moves[0])
            game.history += game.match.events(None)
            return f"{moment}: {changes(before, facts(game.resolve()))}"
    raise AssertionError(f"{card.id} can be used in no scene")


def _arrival(card):
    game = scene(card, in_play=False)
    before = facts(game)
    holder = [HOLDERS[card.org]] if card.type == "property" else []
    game.do("give" if holder else "organise", card.id, *holder)
    return f"arrives: {changes(before, facts(game))}"


def _work(card):
    wages = []
    for group in [card.id] if card.type != "place" else ["ultras"]:
        for place in [card.id] if card.type == "place" else ["mill", "acres", "stall"]:
            game = scene(card, in_play=True)
            if game.can("hire", f"0:{group}", f"0:{place}"):
                before = game[0].income
                wages.append(f"{place} {game.do('hire', group, place)[0].income - before:+}")
    return f"wages: {', '.join(wages)}"


def _triggered(card, timing):
    game = scene(card, in_play=True)
    if timing == "week":
        game.end_turn(2)
    elif timing == "victory":
        game.raid({fighter(card): "boss"}).settle()
    else:
        game.end_turn().play("quake" if card.type == "place" else "purge", f"0:{card.id}")
    after = game.history[game.history.index(game.told("triggered")[0]) + 1 :]
    kinds = ("gain", "pay", "draw", "anger", "calm")
    told = (f"{e.kind} {e.data['amount']}" for e in after if e.kind in kinds)
    return f"on {timing}: {', '.join(told)}"


def trial(card_id):
    card, lines = CARDS[card_id], []
    if card.type not in ("event", "special"):
        lines.append(_arrival(card))
    if card.jobs or card.trade or card.works_at:
        lines.append(_work(card))
    for ability in card.abilities:
        if ability.timing in ("play", "turn", "any"):
            lines.append(_first_use(card))
        elif ability.timing != "enter":
            lines.append(_triggered(card, ability.timing))
    return lines
