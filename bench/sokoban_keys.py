"""What a key costs in the browser: the main thread's CPU time up to the drawn move.

A frame at 60 Hz has 16.7 ms. The small room is the baseline. Needs the built web app.
"""

import os
import shutil
import tempfile

from playwright.sync_api import Page, sync_playwright

from sites import Site

KEYS = 40
_EDGE, _AISLE = "#" * 64, "#" + " " * 62 + "#"
_BOXES = "# " + "$. " * 20 + " #"
LEVELS = {
    "small room": "7#|#@$2-.#|7#",
    "3 x 45 corridor": "45#|#@$40-.#|45#",
    "480 boxes": "\n".join([_EDGE, "#@" + _AISLE[2:], *[_BOXES, _AISLE] * 24, _EDGE]),
}
_NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def milliseconds_a_key(page: Page, opening: str) -> float:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

    page.keyboard.type(opening)
    page.evaluate(_NEXT_FRAME)
    before = busy()
    for key in "zy" * (KEYS // 2):  # takes a push back, and makes it again
        page.keyboard.press(key)
        page.evaluate(_NEXT_FRAME)
    return 1000 * (busy() - before) / KEYS


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as data, Site(data) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(base_url=site.url, reduced_motion="reduce")
        page.add_init_script("localStorage['spielkiste.lessons'] = 'off'")
        page.request.post("/api/session")
        for name, rows in LEVELS.items():
            place = page.request.post("/api/sokoban/collections", data=rows).json()["place"]
            page.goto("/sokoban/play/{collection}/{number}".format(**place))
            page.wait_for_selector("canvas[data-view]")
            opening = "sd" if "\n" in rows else "d"
            print(f"{name}: {milliseconds_a_key(page, opening):.1f} ms a key")


if __name__ == "__main__":
    main()
