"""Frames a second while a busy raid plays on a phone's screen, with the CPU slowed four times.

    python -m benchmarks.frame_rate [RUNS]

It takes the raid with the most events in a seeded game of four bots, at the server's own pace.
"""

import sys

from scripts.capture import studio
from tests.browser.person import Person
from tests.browser.tapes import Player

PHONE = {"width": 390, "height": 844}
SLOWDOWN = 4
COUNT_FRAMES = """() => {
    window.gaps = [];
    const count = (last) => requestAnimationFrame((now) => {
        if (last && document.documentElement.hasAttribute("data-showing")) gaps.push(now - last);
        count(now);
    });
    count();
}"""


def main(runs: int) -> None:
    with studio(seed=3, players=4) as (browser, url, tape):
        first, last = max(tape.raids(), key=lambda raid: len(tape.events(*raid)))
        kinds = [event["kind"] for event in tape.events(first, last)]
        duels = kinds.count("duel") + kinds.count("walkover")
        print(f"A raid of {len(kinds)} events, with {duels} attackers")
        for _ in range(runs):
            viewer = Person(browser, url, "Ola", PHONE, "pl", lively=True)
            player, page = Player(viewer, tape, start=first - 1), viewer.page
            page.wait_for_load_state("networkidle")
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            page.evaluate(COUNT_FRAMES)
            for index in range(first, last):
                player.send_next()
                page.wait_for_timeout(1000 * (tape.times[index + 1] - tape.times[index]))
            player.send_next()
            page.wait_for_timeout(500)
            viewer.wait_for_calm()
            gaps = sorted(page.evaluate("gaps"))
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
            page.context.close()
            print(
                f"{1000 * len(gaps) / sum(gaps):.1f} frames a second over {sum(gaps) / 1000:.0f} s "
                f"of beats; 99% within {gaps[int(0.99 * len(gaps))]:.0f} ms; "
                f"{1000 * busy / len(gaps):.1f} ms of the main thread's CPU time a frame"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
