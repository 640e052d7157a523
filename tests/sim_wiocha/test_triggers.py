"""Cards that act by themselves: when, in which order, on whom, and that a loop of them ends."""

from tests.support.positions import position, yard


def listener(name, timing, effects, kind="place", more=""):
    ability = f'timing = "{timing}", effects = [{effects}]{more and ", " + more}'
    stat = "strength" if kind == "crowd" else "cost"
    return f'{name} = {{ type = "{kind}", {stat} = 2, abilities = [{{ {ability} }}] }}\n'


GAIN = '{ do = "gain", amount = 1 }'
TOLL = '{ do = "steal", who = "foe", amount = 1 }'
CARDS = "".join(
    [
        listener("gate", "raided", TOLL),
        listener("drum", "raiding", TOLL),
        listener("stands", "others_raid", TOLL),
        listener("tax", "rival_card", TOLL, more='card = { type = "event" }'),
        listener("gossip", "rival_card", GAIN),
        listener(
            "censor", "rival_card", '{ do = "cancel" }', more='target = { kind = "announced" }'
        ),
        listener("night", "end_turn", '{ do = "draw", amount = 1 }'),
        listener("spite", "angered", '{ do = "anger", who = "rivals", amount = 1 }'),
        listener("rage", "angered", GAIN),
        listener(
            "hex", "week", '{ do = "halt" }', more='target = { kind = "place", side = "rival" }'
        ),
        listener(
            "martyrs",
            "defeat",
            '{ do = "remove" }',
            "crowd",
            'target = { kind = "group", role = "foe" }',
        ),
        listener(
            "wall", "repel", '{ do = "gain", amount = 2, per = { count = "effect" } }', "crowd"
        ),
        listener("insurance", "defeat", GAIN, "property"),
    ]
)


def table(*yards, **more):
    return position(*yards, cards=CARDS, **more)


def set_off(game):
    return [(event.seat, event.data["card"]) for event in game.told("triggered")]


def test_a_raid_sets_off_every_side_and_the_last_in_turn_order_resolves_first():
    game = table(yard("mob1", "drum", "gate"), yard("stands", "gate"), yard("gate", "stands"))
    game.raid({"mob1": None}, victim=2)
    assert set_off(game) == [(2, "gate"), (1, "stands"), (0, "drum")]
    assert [game.jabol(seat) for seat in range(3)] == [9, 11, 10]


def test_a_rivals_card_is_heard_when_it_is_announced_if_it_fits_the_filter():
    game = table(yard("gossip", hand="mob1 gift"), yard("tax", "gossip", hand="peek"))
    assert set_off(game.do("organise", "mob1")) == [(1, "gossip")]
    game.do("play", "gift")
    assert set_off(game)[1:] == [(1, "gossip"), (1, "tax")]
    assert (game.view.prompt, game.jabol(0), game.jabol(1)) == ("window", 7, 13)


def test_a_trigger_can_cancel_the_card_that_set_it_off():
    game = table(yard(hand="gift"), yard("censor")).play("gift")
    assert (game.jabol(0), game.view.prompt, len(game.told("cancelled"))) == (9, "deeds", 1)


def test_the_end_of_a_turn_comes_before_setting_aside():
    game = table(yard("night", deck="mob1"), yard()).do("end_turn")
    assert (game.view.prompt, game.hand(0)) == ("set_aside", ["mob1"])


def test_a_loser_strikes_back_at_the_group_that_beat_it():
    game = table(yard("mob4", "mob3"), yard("martyrs")).raid({"mob4": "martyrs", "mob3": None})
    assert (game.yard(0), game.duels()) == (["mob3"], [(3, 0, "won")])


def test_property_hears_of_the_defeat_in_which_it_is_lost():
    game = table(yard("mob4"), yard("mob1+insurance")).raid({"mob4": "mob1"})
    assert (game.yard(1), game.jabol(1)) == (["mob1"], 11)


def test_a_winning_defender_counts_the_duels_effect():
    game = table(yard("mob1"), yard("wall+gun")).raid({"mob1": "wall"}).settle()
    assert game.jabol(1) == 10 + 2 * 3


def test_the_owner_picks_a_triggers_target():
    game = table(yard("hut", "fort"), yard("hex")).end_turn()
    assert (game.view.prompt, game.view.choice.seat) == ("choice", 1)
    game.choose(1, 1)
    assert (game.marks("hut"), game.marks("fort"), game.view.prompt) == ([], ["halted"], "deeds")


def test_a_trigger_with_no_target_left_does_nothing():
    assert set_off(table(yard(), yard("hex")).end_turn()) == []


def test_a_trigger_waits_for_the_whole_ability_that_set_it_off():
    game = table(yard(hand="slander"), yard("rage")).play("slander", at=1)
    told = [(event.kind, event.seat) for event in game.history if event.kind in ("gain", "anger")]
    assert told == [("anger", 1), ("gain", 0), ("gain", 1)]


def test_anger_from_debt_is_heard_before_income():
    game = table(yard(), yard("rage", "hut", jabol=0, debt=2)).end_turn()
    kinds = [event.kind for event in game.history if event.kind in ("gain", "income")]
    assert kinds == ["gain", "income"]


def test_a_loop_ends_because_each_trigger_goes_off_once_in_a_chain():
    game = table(yard("spite", hand="slander slander"), yard("spite")).play("slander", at=1)
    assert (game.anger(0), game.anger(1)) == (1, 2)
    game.play("slander", at=0)
    assert (game.anger(0), game.anger(1)) == (3, 3)


def test_the_cards_of_a_player_who_is_out_do_nothing():
    game = table(yard(hand="slander"), yard("spite", anger=4), yard()).play("slander", at=1)
    assert (game[1].out, game.anger(0), set_off(game)) == (True, 0, [])
