"""Finds Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "REMIZA_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
MISSING = f"No Chromium was found. Put one on PATH, or give its path in {SETTING}."


def find_chromium() -> str | None:
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    if on_path := next(filter(None, map(shutil.which, _NAMES)), None):
        return on_path
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def is_required() -> bool:
    return os.environ.get("CI") == "true"


def _install() -> None:
    attempts = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        attempts.insert(
            0, [["apt-get", "update", "-qq"], ["apt-get", "install", "-yqq", "chromium"]]
        )
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for commands in attempts:
        for command in commands:
            subprocess.run(command, env=environment, check=False)
        if find_chromium():
            return


if __name__ == "__main__":
    if not find_chromium() and SETTING not in os.environ:
        print("Installing Chromium for the browser tests.", flush=True)
        _install()
    if not find_chromium():
        print(MISSING, "" if is_required() else "The browser tests will be skipped.")
        sys.exit(is_required())
