"""What a visitor does in the workshop."""

import json

from playwright.sync_api import expect

GOATS = {"type": "crowd", "name": {"pl": "Kozy", "en": "Goats"}, "cost": 1, "tags": []}


def herd(size, name="Herd"):
    return {"name": {"pl": name, "en": name}, "yard": "village", "cards": {"kozy": size}}


def with_storage(person, **values):
    script = "all => { for (const key in all) localStorage['remiza.' + key] = all[key] }"
    texts = {key.replace("_", "-"): json.dumps(value) for key, value in values.items()}
    person.visit("healthz").page.evaluate(script, texts)
    return person


def workshop_with(person, cards, decks=None, at="decks"):
    pack = {"cards": cards, "decks": decks or {}}
    return with_storage(person, pack_second=pack).visit(f"workshop#{at}")


def stored(person, edition="second"):
    return person.page.evaluate("JSON.parse(localStorage['remiza.workshop']).editions")[edition]


def tab(person, name):
    person(f".tabs [name={name}]").click()


def card_named(person, name, within="main"):
    named = person.page.get_by_text(name, exact=True)
    return person(f"{within} .gallery > li > button").filter(has=named).first


def choose(person, name, value, nth=0):
    """In the editor, once its pickers are up to date."""
    is_current = person(".editor[aria-busy=false]")
    is_current.wait_for()
    person(f".sentence [name={name}]").nth(nth).select_option(value)
    is_current.wait_for()


def download(person, selector, file):
    with person.page.expect_download() as coming:
        person(selector).click()
    coming.value.save_as(file)
    return file


def pick_file(person, file):
    """A path, or the text of a sheet. The front page's own picker is for scenarios."""
    if isinstance(file, str) and "\n" in file:
        file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": file.encode()}
    person("[type=file]:not(.ways *)").set_input_files(file)


def load(person, file=None):
    if file is not None:
        pick_file(person, file)
    person("[name=load]").click()
    expect(person("dialog")).to_have_count(0)
