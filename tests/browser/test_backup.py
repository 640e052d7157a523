"""One file carries all that a browser holds to another, and takes nothing from that one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.tinkering import GOATS, download, herd, pick_file, stored, with_storage
from tests.support.boards import scripted

EVERYTHING = """Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [key.slice(7), JSON.parse(text)]))"""


def test_a_backup_merges_and_a_bad_one_changes_nothing(arranged, visitor, tmp_path):
    (old,) = arranged(scripted(), ["human", "normal"], size=PHONE)
    code = old.code
    progress = {"career": {"format": 1, "run": 5}, "puzzles": {"format": 1}, "unheard": [1]}
    pack = {"cards": {"kozy": GOATS}, "decks": {"herd": herd(3)}}
    with_storage(old, name="Ola", mild=True, pack_second=pack, **progress).visit("")
    old("[name=backup]").click()
    backup = download(old, "[name=download]", tmp_path / "backup.json")
    assert json.loads(backup.read_bytes()) == {
        "remiza_browser": {"format": 1, "stored": old.page.evaluate(EVERYTHING)}
    }

    mine = {"cards": {"kozy": GOATS | {"cost": 9}}, "decks": {}}
    me = visitor(size=PHONE, locale="pl")
    with_storage(me, name="Jan", career={"format": 1, "run": 1}, pack_second=mine).visit("")
    before = me.page.evaluate(EVERYTHING)
    me("[name=backup]").click()
    text = backup.read_text("utf-8")
    for bad, message in [
        (text[:-9], "uszkodzona"),
        ("name,cost", "nie jest kopią"),
        (text.replace('"Ola"', "7"), "uszkodzona"),
        (text.replace('"format":1', '"format":2', 1), "nowszej"),
        (text.replace('"kozy":3', '"kozy":"x"'), "uszkodzona"),
    ]:
        pick_file(me, bad + "\n")
        expect(me("dialog .faults")).to_contain_text(message)
    (huge := tmp_path / "huge.json").write_text(
        text.replace("[1]", f'"{"x" * 6_000_000}"'), "utf-8"
    )
    pick_file(me, huge)
    me("[name=load]").click()
    expect(me("dialog .faults")).to_contain_text("nie ma miejsca")
    assert me.page.evaluate(EVERYTHING) == before

    pick_file(me, backup)
    expect(me(".clashes legend")).to_have_text(["Twoja kariera", "Twoje imię"])
    me(".clashes [type=radio]").nth(1).check()
    me("[name=load]").click()
    me("[name=done]").click()
    expect(me(".my-tables")).to_contain_text(code)
    expect(me("[name=name]")).to_have_value("Jan")
    assert me.page.evaluate(EVERYTHING).items() >= (progress | {"mild": True}).items()
    work = stored(me)
    (twin,) = work["cards"].keys() - {"kozy"}
    assert [work["cards"][each]["cost"] for each in ("kozy", twin)] == [9, 1]
    assert work["decks"]["herd"]["cards"] == {twin: 3}
    me(".my-tables a").click()
    me.click("[name=microblog]")

    pick_file(old, backup)
    expect(old("dialog.import")).to_contain_text("in this browser already")


@pytest.mark.parametrize(
    "file",
    sorted(Path(__file__).parents[1].glob("released/*/browser.json")),
    ids=lambda file: file.parent.name,
)
def test_a_releases_backup_opens_whole(visitor, file):
    me = visitor(size=PHONE).visit("")
    me("[name=backup]").click()
    pick_file(me, file)
    me("[name=load]").click()
    me("[name=done]").click()
    expect(me("[name=name]")).to_have_value("Ola")
    expect(me(".career-teaser")).to_contain_text("2/9")
    assert stored(me)["decks"]["herd"]["cards"] == {"kozy": 3}
    assert [draft["name"]["pl"] for draft in stored(me)["drafts"].values()] == ["Szkic"]
    expect(me.visit("puzzles")(".solved")).to_have_attribute("name", "figurant")
    expect(me.visit("workshop#cards")(".gallery > li").first).to_contain_text("Goats")
