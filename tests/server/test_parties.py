import pytest

import remiza
from tests.support.parties import party, post_all
from tests.support.tables import Seat, frames, refusal

JOKE = "<b>żółw</b> 🐢 { $who } ___"


def post(guest, text=None):
    move = guest.view["moves"][0]
    guest.play(move, text=text)
    guest.play(["microblog"])
    return move[1]


def hurry(guests):
    """Everybody declines everything, to the end."""
    while guests[0].state["status"] == "playing":
        for guest in guests:
            if moves := guest.view["moves"]:
                guest.play(moves[-1])


def time_left(guest):
    countdown = guest.state["countdown"]
    return countdown and countdown["ends_at"] - countdown["now"]


def stock_text(guest):
    return {text for key, text in guest.state["party"]["texts"].items() if "ending" not in key}


def test_a_written_line_is_secret_until_the_vote_and_outlives_a_restart_and_the_game(club):
    guests = club.table(party(3, rounds=1))
    tv = guests[0].spectator()
    find = post(guests[0], JOKE)
    assert "żółw" not in tv.get().text + guests[1].get().text + tv.get("/log").text
    post(guests[1])
    post(guests[2])
    club.restart()
    assert tv.state["party"]["texts"][f"ending-{find}"] == JOKE
    hurry(guests)
    replay = club.http.get(f"/api/replays/{tv.state['replay']}")
    assert replay.json()["texts"][f"ending-{find}"] == JOKE
    assert club.http.post("/api/replays", content=replay.content).json() == replay.json()


def test_a_typed_line_and_a_stock_one_look_the_same_to_others(club):
    sent = []
    for is_typed in (False, True):
        me, *others = club.table(party(3))
        socket, move = others[0].connect(), me.view["moves"][0]
        frames(socket)
        typed = me.state["party"]["texts"]["offer-1"] if is_typed else None
        me.play([*move[:2], 0 if is_typed else 1], text=typed)
        assert frames(socket) == []
        me.play(["microblog"])
        for other in others:
            post(other)
        sent.append(others[0].get().text.replace(me.code, ""))
    assert sent[0] == sent[1]


def test_a_line_that_will_not_do_is_refused_and_the_move_with_it(club):
    me, *_ = club.table(party(3))
    move = me.view["moves"][0]
    for text in ("x" * 61, " ", "a\u202eb"):
        assert refusal(me.try_moves(move, text=text))[1] == "bad-line"
    me.play(move, text="🐢" * 60)
    assert refusal(me.try_moves(["vote"], text="hello"))[1] == "no-place-for-text"


def test_a_move_is_stale_only_in_a_later_phase(club):
    a, b, c = club.table(party(3))
    step = a.state["step"]
    post(b)
    post(c)
    a.play(a.view["moves"][0], step=step)
    assert not a.play(["vote"], step=step)["can_undo"]
    assert refusal(a.try_moves(["done"], step=step))[1] == "stale-step"


def test_the_clock_posts_for_the_late_and_the_host_can_lengthen_stop_and_pause_it(club):
    host, *_ = guests = club.table(party(3))
    for guest in guests:
        frames(guest.connect())
    club.wait(15)
    host.do("configure", settings={"phases": "long"})
    assert time_left(host) == 135
    host.do("pause")
    club.wait(500)
    host.do("pause", paused=False)
    assert time_left(host) == 135
    host.do("configure", settings={"phases": "off"})
    club.wait(500)
    assert (time_left(host), host.view["phase"]) == (None, "post")
    host.do("configure", settings={"phases": "normal"})
    assert time_left(host) == 20
    club.wait(22)
    assert (len(host.view["queue"]), host.view["phase"]) == (3, "vote")


def test_a_clock_that_ran_out_while_the_server_was_down_gives_a_second_chance(club):
    me, *_ = club.table(post_all(party(3)))
    me.play(dig := me.view["moves"][0])
    club.close()
    club.clock.time += 300
    club.open()
    me.get()
    club.wait(0)
    assert (me.view["turn"]["digs"], time_left(me)) == ([dig[1]], 20)


def test_nobody_waits_for_somebody_who_has_gone(club):
    a, b, _ = club.table(party(3), phases="off")
    for guest in (a, b):
        frames(guest.connect())
    club.wait(90)
    club.run(club.server.open, a.code).update_away()
    post(a)
    post(b)
    assert a.view["phase"] == "vote"


def test_bots_keep_nobody_waiting_and_a_lone_player_has_no_clock_but_the_shows(club):
    (me,) = club.table(party(10), ["human", *["hard"] * 9])
    assert [player["busy"] for player in me.view["players"]] == [True, *[False] * 9]
    assert time_left(me) is None
    post(me)
    me.play(["done"])
    club.wait(time_left(me) - 1)
    assert me.view["phase"] == "reveal"
    club.wait(1)
    assert me.view["phase"] != "reveal"


def test_only_the_host_strikes_a_line_and_it_leaves_every_screen_and_the_replay(club):
    host, guest, third = guests = club.table(party(3, rounds=1))
    line = f"ending-{post(guest, 'too rude')}"
    assert refusal(host.send("strike", line=line))[1] == "no-such-line"
    post(host)
    post(third)
    frames(tv := host.spectator().connect())
    assert refusal(third.send("strike", line=line))[1] == "host-only"
    host.do("strike", line=line)
    assert frames(tv)[-1]["table"]["party"]["texts"][line] is None
    hurry(guests)
    assert "too rude" not in club.http.get(f"/api/replays/{host.state['replay']}").text


def test_the_audience_has_one_vote_each_which_changes_no_score(club):
    guests = club.table(post_all(party(3, rounds=1)))
    crowd = guests[0].spectator()
    first, second, _ = (find["id"] for find in crowd.view["queue"])
    for voter, find in (("a", first), ("a", second), ("b", second), ("c", first)):
        assert crowd.do("applause", voter=voter, find=find)["party"]["applause"] == {}
    hurry(guests)
    assert crowd.state["party"]["applause"] == {str(first): 1, str(second): 2}
    assert len({player["score"] for player in crowd.view["players"]}) == 1
    assert refusal(crowd.send("applause", voter="d", find=first))[1] == "not-on-the-ballot"


def test_the_hosts_headlines_come_first_and_a_rematch_repeats_none(club):
    options = {"rules": "party", "rounds": 7}
    (me,) = club.lobby("wykoppp", ["human", *["normal"] * 7], options=options)
    pasted = "\ufeff1. Ala ma __\r\n\r\n- Kot zjadł _____ | mysz\tser\r\nAla ma ___\r\n"
    assert (
        me.do("headlines", text=pasted)["party"]["pasted"]
        == "Ala ma ___\nKot zjadł ___ | mysz | ser"
    )
    assert me.spectator().state["party"]["pasted"] == ""
    reply = me.send("headlines", text="Fine ___\n\nNo blank here")
    assert reply.json()["details"] == {"line": 3}
    me.do("start")
    hurry([me])
    again = Seat(club, me.do("rematch")["rematch"], 0, me.token)
    again.do("start")
    hurry([again])
    assert stock_text(me) >= {"Ala ma ___", "Kot zjadł ___"}
    assert len(stock_text(again)) > 40
    assert not stock_text(me) & stock_text(again)


def test_the_rounds_follow_the_preset_unless_the_host_has_chosen_them(club):
    host, _ = club.lobby()
    changes = [{"rules": "party"}, {"rules": "balanced"}, {"rounds": 5}, {"rules": "party"}]
    assert [host.do("configure", options=c)["options"]["rounds"] for c in changes] == [7, 12, 5, 5]
    assert refusal(host.send("start"))[1] == "wykoppp-small-party"


def test_the_guided_round_follows_the_phases_and_leads_to_a_real_party(club):
    lesson = {"game": "wykoppp", "name": "Ja", "scenario": "first-party", "language": "en"}
    me, said = Seat(club, **club.http.post("/api/lessons", json=lesson).json()), []
    while moves := me.view["moves"]:
        said.append(me.state["guide"]["says"])
        me.play(moves[-1])
    assert said == ["party-post", "party-post", "party-vote", "party-reveal"]
    real = Seat(club, me.do("rematch")["rematch"], 0, me.token).do("start")
    assert (real["guide"], real["view"]["rounds"], real["settings"]["language"]) == (None, 7, "en")


def seconds_of_a_party(club, players, seed):
    """Everybody plays as a bot would, but one of them always lets the clock run out."""
    match = remiza.new_match("wykoppp", players, seed=seed, options={"rules": "party"})
    guests, began = club.table(match), club.clock.time
    runner, bot = (
        club.run(club.server.open, guests[0].code),
        remiza.new_bot("normal", match.setup, seed=seed),
    )
    sockets = [guest.connect() for guest in guests[:1]]
    frames(sockets[0])
    while runner.match.result is None:
        club.run(runner.change, lambda draft: all_but_done(draft, bot))
        for guest in guests:
            runner.hear(runner.table.seats[guest.seat].owner)
        club.wait(time_left(guests[0]) + (0 if runner.table.phase.is_show else 1.5))
        frames(sockets[0])
    return club.clock.time - began


def all_but_done(draft, bot):
    first, *others = draft.game.waiting
    for seat in others:
        while seat in draft.game.waiting:
            draft.play(seat, bot.choose(draft.game.view(seat)))
    assert draft.game.waiting == (first,)


@pytest.mark.parametrize("seed", [1, 2])
def test_ten_players_take_at_most_a_third_longer_than_four(club, seed):
    four, ten = (seconds_of_a_party(club, players, seed) for players in (4, 10))
    print(f"four: {four:.0f} s, ten: {ten:.0f} s")
    assert 12 * 60 < four < ten <= four * 4 / 3
