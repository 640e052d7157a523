"""The bounds and delays that a client would otherwise copy."""

from tests.support.positions import position, yard


def test_each_option_comes_with_its_bounds_or_choices(club):
    games = {game["id"]: game for game in club.http.get("/api/games").json()}
    fields = {
        each["name"]: (each["kind"], each["nullable"], each["min"], each["max"], each["choices"])
        for game in games.values()
        for each in game["option_fields"] + game["print_fields"]
    }
    assert fields["rounds"] == ("number", False, 1, 50, [])
    assert fields["riot_cap"] == ("number", True, 0, 5, [])
    assert fields["glass"] == ("switch", False, None, None, [])
    assert fields["vote_own"] == ("switch", True, None, None, [])
    assert fields["rules"] == ("choice", False, None, None, ["original", "balanced", "party"])
    assert fields["offset_x"] == ("number", False, -20, 20, [])
    for game in games.values():
        assert [each["name"] for each in game["option_fields"]] == list(game["options"])


def test_a_table_says_how_long_things_take_at_its_settings(club):
    host, _ = club.lobby(settings={"bots": "slow", "windows": "fast"})
    assert host.state["seconds"] == {"bot_move": 1.8, "window": 2.7}


def test_a_bystanders_window_is_brief_until_it_is_held(club):
    raider, victim, bystander = club.table(position(yard("mob2"), *[yard(hand="gift")] * 2).match)
    for move in (["raid", 1], ["attack", 101], ["done"]):
        raider.play(move)
    assert [each.state["countdown"]["brief"] for each in (victim, bystander)] == [False, True]
    bystander.do("hold")
    assert not bystander.state["countdown"]["brief"]


def test_the_server_says_how_long_a_name_and_a_line_may_be(club):
    server = club.http.get("/api/server").json()
    assert (server["name_length"], server["chat_length"]) == (24, 300)
