"""Every screen passes axe-core and fits its width. REMIZA_SHOTS=FOLDER also saves pictures."""

import os
from functools import partial
from pathlib import Path

import pytest

from tests.browser.person import DESKTOP, PHONE, TV
from tests.browser.screens import TOURS

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SHOTS = os.environ.get("REMIZA_SHOTS")
# Polish has the longer words, and nearly every other test reads the page in English.
LOCALES = ["pl", "en"] if SHOTS else ["pl"]
SIZES = [DESKTOP, TV, PHONE] if SHOTS else [DESKTOP, PHONE]  # a tour goes on at the last

FAULTS = """async () => {
    await document.fonts.ready;
    for (const _ of "abc") await new Promise(requestAnimationFrame);
    const slight = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], selectors: false });
    const faults = violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    for (const part of document.querySelectorAll("html, dialog, .table")) {
        if (part.scrollWidth > part.clientWidth) faults.push(`${part.tagName} is too wide`);
    }
    for (const target of document.querySelectorAll("button, select, .button")) {
        const { offsetWidth: width, offsetHeight: height } = target;
        // Cards shrink to fit, and test_fit.py holds them to a finger's tip.
        const least = target.matches("[data-piece], [data-hand]") ? 0 : 44;
        if (width && Math.min(width, height) < least) faults.push(`small: ${target.outerHTML}`);
    }
    return faults;
}"""


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("locale", LOCALES)
def test_every_screen(tour, locale, visitor, arranged):
    found = {}
    look = {"size": PHONE, "locale": locale}
    for name, person in tour(partial(visitor, **look), partial(arranged, **look)):
        if not person.page.evaluate("'axe' in window"):
            person.page.evaluate(AXE.read_text(encoding="utf-8"))
        for size in SIZES:
            person.page.set_viewport_size(size)
            if faults := person.page.evaluate(FAULTS):
                found[name, size["width"]] = faults[:5]
            if SHOTS:
                person.page.screenshot(
                    path=f"{SHOTS}/{size['width']}-{locale}-{tour.__name__}-{name}.png"
                )
    assert found == {}
