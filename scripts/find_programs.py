"""Finds the programs that tests drive. Run as a script, it installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# By Debian's package. REMIZA_<PACKAGE> can give the path instead.
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "postgresql": ("initdb",),
    "nginx": ("nginx",),
}


def _setting(package: str) -> str:
    return f"REMIZA_{package.upper()}"


def missing(package: str) -> str:
    return (
        f"No {PROGRAMS[package][0]} was found. Put it on PATH, or give it in {_setting(package)}."
    )


def find(package: str) -> str | None:
    if chosen := os.environ.get(_setting(package)):
        return shutil.which(chosen)
    folders = [os.environ.get("PATH", ""), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    path = os.pathsep.join(map(str, folders))
    found = next(filter(None, (shutil.which(name, path=path) for name in PROGRAMS[package])), None)
    if found or package != "chromium":
        return found
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def is_required() -> bool:
    return os.environ.get("CI") == "true"


def _install(packages: list[str]) -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        print(f"Installing {', '.join(packages)} for the tests.", flush=True)
        for command in (
            ["update", "-qq"],
            ["install", "-yqq", "--no-install-recommends", *packages],
        ):
            subprocess.run(["apt-get", *command], env=environment, check=False)
    if "chromium" in packages and not find("chromium"):
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(command, check=False)


if __name__ == "__main__":
    if wanted := [each for each in PROGRAMS if not find(each) and _setting(each) not in os.environ]:
        _install(wanted)
    absent = [each for each in PROGRAMS if not find(each)]
    for each in absent:
        print(missing(each), "" if is_required() else "Its tests will be skipped.")
    sys.exit(bool(absent) and is_required())
