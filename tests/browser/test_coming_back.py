import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.boards import scripted
from tests.support.positions import position, yard


def test_a_reload_and_a_killed_server_return_each_player_to_their_prompt(arranged, server):
    game = position(yard("mob4"), yard("mob1", hand="cheer")).raid({"mob4": "mob1"}).settle()
    raider, victim = arranged(game.match)
    raider.page.reload()
    expect(raider(".bar [name=orders]")).to_have_text("Riot")
    server.kill()
    expect(victim(".offline")).to_be_visible()
    raider(".bar [name=orders]").click()  # sent again once the server is back
    server.start()
    expect(victim(".offline")).to_be_hidden()
    expect(victim(".porch .anger .full")).to_have_count(1)
    assert victim.log.count("from riots") == 1


def test_a_double_tap_makes_one_move(arranged):
    me, rival = arranged(scripted())
    me("[name=microblog]").evaluate("button => { button.click(); button.click(); }")
    expect(rival(".actions")).to_be_visible()
    me.settle()
    assert me.log.count("microblogs") == 1
    expect(me(".toast")).to_be_hidden()


def test_a_tap_on_the_glass_counts_though_a_rival_moved_while_it_was_on_its_way(arranged):
    rival, me = arranged(scripted(glass=True))
    me.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (frame) {
            if (window.deliver || !frame.includes("empty_glass")) send.call(this, frame);
            else window.deliver = () => send.call(this, frame);
        };
    }""")
    me("[name=empty_glass]").click()
    rival.click("[name=microblog]")
    expect(me(".actions")).to_be_visible()
    me.page.evaluate("deliver()")
    expect(me("[name=empty_glass]")).to_contain_text("done")
    expect(me(".toast")).to_be_hidden()


def test_the_language_can_be_switched_in_mid_game_and_is_remembered(arranged):
    me = arranged(scripted(), only=0)
    me.click("[name=microblog]", ".top .language")
    expect(me(".chronicle")).to_contain_text("mikrobloguje")
    me.page.reload()
    expect(me(".chronicle")).to_contain_text("mikrobloguje")


def test_a_reload_brings_back_a_window_with_the_same_deadline(arranged):
    game = position(yard("mob4"), yard("mob1", hand="cheer")).raid({"mob4": "mob1"})
    _, victim = arranged(game.match, windows="slow")
    victim.press("hold")
    deadlines = []

    def note(frame):
        deadlines.append(json.loads(frame).get("table", {}).get("countdown"))

    victim.page.on("websocket", lambda socket: socket.on("framereceived", note))
    for _ in range(2):
        victim.page.reload()
        expect(victim(".bar .timer")).to_be_visible()
        expect(victim(".bar [name=pass]")).to_be_visible()
    assert {round(each["ends_at"] - each["opened_at"]) for each in deadlines if each} == {55}


def test_a_phone_that_wakes_with_a_dead_socket_says_so_and_is_current_in_two_seconds(arranged):
    me, phone = arranged(scripted())
    # The first socket goes deaf without closing, as one does when a phone sleeps.
    phone.page.add_init_script("""
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (frame) {
            window.first ??= this;
            if (this.onmessage) send.call(this, frame);
        };
    """)
    phone.page.clock.install()
    phone.page.reload()
    expect(phone(".bar")).to_be_visible()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    phone.page.evaluate("first.onmessage = null")
    me.click("[name=microblog]")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.clock.run_for(1100)
    expect(phone(".offline")).to_be_visible()
    phone.page.clock.run_for(400)
    expect(phone(".actions")).to_be_visible()


def test_a_replay_from_the_first_release_plays_to_its_result(visitor, tmp_path):
    stored = Path(__file__).parents[1] / "released/1/replay.json.gz"
    (file := tmp_path / "replay.json").write_bytes(gzip.decompress(stored.read_bytes()))
    me = visitor().visit("replay")
    me("[type=file]").set_input_files(file)
    me("[type=range]").press("End")
    expect(me(".chronicle .log")).to_contain_text("Gość 1 wins!")


def test_a_mistyped_address_leads_to_the_table_or_else_to_the_front_page(visitor):
    me = visitor()
    me.open_table("wykoppp")
    me.visit(f"T/{me.code.lower()}/")
    expect(me(".invitation")).to_be_visible()
    me.visit("no/such/page")
    expect(me(".toast")).to_contain_text("nothing at that address")
    expect(me(".my-tables")).to_be_visible()
