"""Whole games by clicks: each function makes one click that the page invites."""

from contextlib import suppress

from playwright.sync_api import Error

# The table can move on between seeing a button and clicking it, as it does for a person.
PATIENCE_MS = 1500
MOST_CLICKS = 4000

_FIRST_PRESENT = """selectors => {
    if (!document.querySelector('.table[aria-busy=false] .bar.awaited')) return null;
    for (const selector of selectors) {
        const count = document.querySelectorAll(selector).length;
        if (count) return [selector, count];
    }
}"""


def _click_first_present(person, selectors):
    found = person.page.evaluate(_FIRST_PRESENT, selectors)
    if found:
        with suppress(Error):
            person.activate(person(found[0]).nth(person.luck.randrange(found[1])), PATIENCE_MS)
    return bool(found)


def wykoppp_click(person):
    return _click_first_present(
        person,
        [
            "[name=empty_glass]:enabled",
            ".bar [name=reveal]",
            ".board .lit:enabled, .find button:not([name=write])",
            ".bar [name=remove], .bar [name=ban], .bar [name=modernise]",
            ".actions button:enabled",
            ".bar [name=done]",
        ],
    )


def sim_wiocha_click(person):
    """Plays whatever is lit, answers whenever it can, and raids as the plan proposes."""
    return _click_first_present(
        person,
        [
            "dialog header button",
            ".choice button, .editing button",
            ".bar [name=charge], .bar [name=orders], .bar [name=done]",
            ".target",
            ".holds-target:not(.shown)",
            '.bar [name^="organise"], .bar [name^="play"], .bar .primary[name*=" "]',
            ".bar [name=cancel]",
            ".in-hand.lit:not(.picking [aria-pressed=true])",
            ".bar [name=pass], .bar [name=raid]:not(.idle)",
            ".bar [name=end_turn]",
            ".token.lit",
        ],
    )


def play_to_the_end(people, click, watch=lambda person: None):
    for _ in range(MOST_CLICKS):
        if all(person(".game-over").count() for person in people):
            return
        for person in people:
            watch(person)
        if not sum(click(person) for person in people):
            with suppress(Error):  # until it is somebody's move
                people[0](".bar.awaited, .game-over").first.wait_for(timeout=50)
    raise AssertionError("The game did not end")
