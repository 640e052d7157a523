"""Finds the programs that tests drive. Run as a script, it says which are missing.

With `--install` it gets them from Debian. That needs no library, so it can run beside `uv`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The same engine without a browser around it, in which the tests take less than half as long.
LIGHT_CHROMIUM = "chromium-headless-shell"
# By Debian's package. REMIZA_<PACKAGE> can give the path instead.
PROGRAMS = {
    "chromium": (
        LIGHT_CHROMIUM,
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "chrome",
    ),
    "postgresql": ("initdb",),
    "nginx": ("nginx",),
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def _setting(package: str) -> str:
    return f"REMIZA_{package.upper().replace('-', '_')}"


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
    if not (packages and shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return
    print(f"Installing {', '.join(packages)} for the tests.", flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}

    def apt(*arguments: str) -> bool:
        return not subprocess.run(
            ["apt-get", "-qq", *arguments], env=environment, check=False
        ).returncode

    apt("update")
    install = (
        "install",
        "--yes",
        "--no-install-recommends",
        "-o",
        "Dpkg::Options::=--force-unsafe-io",
    )
    if not apt(*install, *packages):  # one that this system lacks must not stop the others
        for package in packages:
            apt(*install, package)


def _install_missing() -> None:
    unset = [each for each in PROGRAMS if _setting(each) not in os.environ]
    wanted = [each for each in unset if each != "chromium" and not find(each)]
    if "chromium" in unset and not shutil.which(LIGHT_CHROMIUM):
        wanted.append(LIGHT_CHROMIUM)
    _install(wanted)


def _report() -> None:
    if _setting("chromium") not in os.environ and not find("chromium"):
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(command, check=False)
    absent = [each for each in PROGRAMS if not find(each)]
    for each in absent:
        print(missing(each), "" if is_required() else "Its tests will be skipped.")
    sys.exit(bool(absent) and is_required())


if __name__ == "__main__":
    if sys.argv[1:] == ["--install"]:
        _install_missing()
    else:
        _report()
