"""Finds a Chromium or Chrome, or installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The headless shell comes first: it builds no window for each visitor, which halves a page's cost.
DEBIAN_PACKAGES = ["chromium-headless-shell", "chromium"]
NAMES = [*DEBIAN_PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
]
# WebGL in software, and no calls home.
FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"]


def find():
    """The browser's path, or None for Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        return chosen
    found = [*map(shutil.which, NAMES), *(place for place in PLACES if Path(place).exists())]
    return next(filter(None, found), None)


def install():
    if find():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        for package in DEBIAN_PACKAGES:
            if not find():
                subprocess.call(["apt-get", "install", "-y", "-qq", package, "fonts-dejavu-core"])
    if not find() and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("No browser for the tests: install Chromium or Chrome, or set CHROMIUM to one.")


if __name__ == "__main__":
    install()
