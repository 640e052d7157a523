"""What the page asks of a phone and a TV."""

from playwright.sync_api import expect

from tests.support.boards import scripted

# Plain HTTP has neither, so these stand in for them.
SPIES = """
window.asked = [];
navigator.wakeLock = { request: async () => void asked.push("awake") };
navigator.storage = { persist: async () => asked.push("persist") };
"""


def test_a_tv_stays_awake_again_after_it_was_hidden(arranged):
    (tv,) = arranged(scripted(), ["human", "normal"])
    tv.page.add_init_script(SPIES)
    tv.visit(f"tv/{tv.code}").page.wait_for_function("() => asked.length")
    tv.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert tv.page.evaluate("asked") == ["awake", "awake"]


def test_a_phone_can_keep_the_page_and_its_seat_and_pick_any_file(visitor):
    me = visitor()
    me.page.add_init_script(SPIES)
    me.open_table("sim-wiocha")
    assert me.page.evaluate("asked") == ["persist"]
    expect(me("[type=file]:not([accept])")).to_have_count(1)
    manifest = me.page.context.new_cdp_session(me.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], me.url)
    me.page.goto(manifest["manifest"]["icons"][0]["url"])
    assert me("img").evaluate("image => image.naturalWidth") == 512
