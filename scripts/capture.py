"""Films a raid for the README, on a stopped clock so that every frame is even.

python -m scripts.capture [SEED]
"""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

import remiza
from scripts.find_programs import find
from tests.browser.person import CHROMIUM_FLAGS, Person
from tests.browser.tapes import Player, Tape, record
from tests.support.serving import Server

FILM = Path(__file__).parents[1] / "docs" / "raid.webp"
SCREEN = {"width": 1100, "height": 660}
WIDTH = 720
FRAME_MS = 100
LONGEST_RAID_SECONDS = 11
WIND_ANIMATIONS = """ms => {
    for (const animation of document.getAnimations()) {
        const time = animation.playState === "paused" ? animation.currentTime + ms : 0;
        animation.pause();
        animation.currentTime = time;
        if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
    }
}"""


@contextmanager
def studio(
    seed: int, players: int, as_spectator: bool = False
) -> Iterator[tuple[Browser, str, Tape]]:
    """A browser, a server's address, and a game of bots that was played on that server."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        database = Path(folder) / "remiza.sqlite3"
        match = remiza.new_match("sim-wiocha", players, seed=seed, options={"news": True})
        tape = record(database, match, as_spectator=as_spectator)
        browser = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        with Server(database) as server:
            yield browser, server.url, tape


def film(player: Player, last: int, frame_ms: int) -> Iterator[Image.Image]:
    """Plays the tape at the server's pace, until the beats of its frame `last` are over."""
    page, times = player.person.page, player.tape.times
    page.wait_for_load_state("networkidle")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    now = times[player.index + 1]
    while player.index < last or page.locator("html[data-showing]").count():
        if player.index < last and times[player.index + 1] <= now:
            player.send_next()
        page.clock.run_for(frame_ms)
        page.evaluate(WIND_ANIMATIONS, frame_ms)
        page.wait_for_timeout(40)  # for the compositor, which has a clock of its own
        now += frame_ms / 1000
        yield Image.open(io.BytesIO(page.screenshot()))


def liveliest_raid(tape: Tape) -> tuple[int, int]:
    """Of the rivals' raids that are short enough, the one with the most kinds of event."""
    raids = [
        (a, b) for a, b in tape.raids() if tape.times[b] - tape.times[a] < LONGEST_RAID_SECONDS
    ]
    raids = [(a, b) for a, b in raids if tape.frames[a]["table"]["view"]["active"] != 0]
    return max(raids, key=lambda raid: len({event["kind"] for event in tape.events(*raid)}))


def main(seed: int) -> None:
    with studio(seed, players=3) as (browser, url, tape):
        first, last = liveliest_raid(tape)
        viewer = Person(browser, url, "Ola", SCREEN, "en", lively=True)
        viewer.page.clock.install()
        size = (WIDTH, WIDTH * SCREEN["height"] // SCREEN["width"])
        frames = [
            each.resize(size)
            for each in film(Player(viewer, tape, start=first - 1), last, FRAME_MS)
        ]
    squeezed = {"quality": 45, "minimize_size": True, "kmax": 0}  # no frame is stored whole twice
    frames[0].save(FILM, save_all=True, append_images=frames[1:], duration=FRAME_MS, **squeezed)
    print(f"{FILM}: {len(frames)} frames, {FILM.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
