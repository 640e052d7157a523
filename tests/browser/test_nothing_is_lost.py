"""The workshop's work survives mistaps, reloads, uploads and upgrades, on a phone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from remiza.games import GAMES
from tests.browser.person import PHONE
from tests.browser.tinkering import (
    GOATS,
    card_named,
    choose,
    download,
    herd,
    load,
    pick_file,
    stored,
    tab,
    with_storage,
    workshop_with,
)

RELEASED = Path(__file__).parents[1] / "released" / "1"
WORKSHOP = GAMES["sim-wiocha"].workshop


def test_a_tap_moves_nothing_and_whatever_is_deleted_comes_back(visitor):
    me = workshop_with(visitor(size=PHONE), {"kozy": GOATS}, {"herd": herd(3)})
    me("[name=pane]").click()
    more = me(".gallery [name=more]").nth(8)
    more.click()
    spot = more.bounding_box()
    for _ in range(3):
        me(".workshop[aria-busy=false]").wait_for()
        me.page.mouse.click(spot["x"] + 20, spot["y"] + 20)
    expect(me(".verdict")).to_have_text("7 cards. Add 33 more.")
    assert more.bounding_box() == spot
    work = stored(me)

    me("[name=pane]").click()
    me("[name=as-text]").click()
    me("textarea").fill("\n")
    me("[name=read]").click()
    expect(me("dialog .faults")).not_to_be_empty()
    me.close_dialog()
    assert stored(me) == work

    tab(me, "cards")
    card_named(me, "Goats").click()
    expect(me("dialog .faults")).to_contain_text("out of these decks: Herd")
    me("dialog [name=delete]").click()
    tab(me, "decks")
    expect(me(".verdict")).to_contain_text("4 cards")
    me("[name=delete]").click()
    assert stored(me) == {"cards": {}, "decks": {}, "drafts": {}}
    for _ in range(2):
        me(".top [name=undo]").click()
    assert stored(me) == work


def test_a_draft_survives_back_and_a_reload_and_a_backup_has_everything(visitor, tmp_path):
    old = {"cards": {}, "decks": {"empty": herd(1, "Old") | {"cards": {}}}}
    me = with_storage(visitor(size=PHONE), pack=old, workshop_edition="second")
    workshop_with(me, {"kozy": GOATS}, {"herd": herd(3)}, at="cards")
    card_named(me, "Goats").click()
    me("[name=like-this]").click()
    me("[name=name-en]").fill("Half a Goat")
    choose(me, "cost", "7")
    me.page.reload()
    expect(me(".preview .cost")).to_have_text("7")
    me.page.go_back()
    expect(me(".drafts button")).to_have_text("Half a Goat")

    tab(me, "files")
    sheet = download(me, '[name="sim-wiocha.csv"]', tmp_path / "all.csv").read_text("utf-8")
    assert all(name in sheet for name in ("Goats", "Farmers", "Herd"))
    me.page.context.set_offline(True)
    backup = download(me, "[name=backup]", tmp_path / "backup.json")
    other = visitor(size=PHONE).visit("workshop#files")
    (cut := tmp_path / "cut.json").write_bytes(backup.read_bytes()[:-9])
    pick_file(other, cut)
    expect(other(".faults")).to_contain_text("damaged")
    pick_file(other, backup)
    expect(other(".added b")).to_have_text(["Goats", "Herd", "Half a Goat", "Old"])
    load(other)
    for edition in ("first", "second"):
        assert stored(other, edition) == stored(me, edition)
    pick_file(other, backup)
    expect(other("dialog")).to_contain_text("in your workshop already")


def test_an_upload_shows_what_it_changes_and_can_keep_both(visitor, tmp_path):
    me = workshop_with(visitor(size=PHONE), {"kozy": GOATS}, {"new-deck": herd(3)}, at="files")
    theirs = {
        "edition": "second",
        "cards": {"kozy": {"type": "place", "name": "Goat Shed"}, "zule": {"cost": 9}},
        "decks": {"new-deck": herd(1, "Sheds")},
    }
    (file := tmp_path / "theirs.csv").write_bytes(WORKSHOP.write_pack(theirs, "csv", "en"))
    pick_file(me, file)
    expect(me(".conflict b")).to_have_text(["Goat Shed", "Sheds"])
    expect(me(".conflict li").last).to_contain_text("yours is “Herd”")
    expect(me(".changed li")).to_have_count(1)
    load(me)
    work = stored(me)
    (shed,) = work["cards"].keys() - {"kozy", "zule"}
    assert [deck["cards"] for deck in work["decks"].values()] == [{"kozy": 3}, {shed: 1}]

    original = WORKSHOP.catalogue("second").cards["zule"]["cost"]
    pick_file(me, f"name,strength,cost,edition,trade\nGoats,6,,second,ufo\nŻule,,{original},,")
    expect(me("dialog .faults")).to_contain_text("ufo")
    expect(me(".conflict")).to_contain_text("back to the original")
    load(me)
    cards = stored(me)["cards"]
    assert (cards["kozy"]["strength"], cards["kozy"]["cost"], "zule" in cards) == (6, 1, False)


def test_what_the_old_store_held_opens_whole_and_new_decks_get_ids_of_their_own(visitor):
    read = WORKSHOP.read_pack((RELEASED / "pack.toml").read_bytes(), "pack.toml", (), "en")
    first = json.loads(json.dumps({"cards": read.cards, "decks": read.decks}))
    assert first["cards"]
    unnamed = GOATS | {"name": {"pl": "New card", "en": "Goats"}}
    second = {"cards": {"kozy": unnamed}, "decks": {"herd": herd(3)}}
    people = [with_storage(visitor(size=PHONE), pack=first, pack_second=second) for _ in range(2)]
    ids = set()
    for me in people:
        me.visit("workshop")("[name=new-deck]").select_option("empty")
        work = stored(me, "first")
        (fresh,) = work["decks"].keys() - first["decks"].keys()
        ids.add(fresh)
        del work["decks"][fresh]
        assert work == first | {"drafts": {}}
        assert stored(me)["decks"] == second["decks"]
        assert stored(me)["cards"]["kozy"]["name"] == {"pl": "", "en": "Goats"}
    assert len(ids) == 2
