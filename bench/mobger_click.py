"""How long MobGer takes to answer a click: from the event to the painted frame that shows it.

The time includes the request, the rules, the commit to disk, and drawing. The default board is
the baseline. Needs the built web app.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from spielkiste.games.mobger import Game, deal, write

WARM_UP = 3

CLICK = """n => new Promise(done => {
  const board = document.querySelector(".mobger-playable");
  const canvas = board.querySelector("canvas");
  const [x, y] = canvas.dataset.poses.split(" ")[n - 1].split(",").map(Number);
  const box = canvas.getBoundingClientRect();
  const cell = box.width / canvas.dataset.columns;
  const place = { clientX: box.x + (x + 0.5) * cell, clientY: box.y + (y + 0.5) * cell };
  const counter = document.querySelector(".mobger-foot dd");
  const began = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    // A message posted from a frame's callback arrives once that frame is laid out and painted.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - began);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  }).observe(counter, { characterData: true, childList: true, subtree: true });
  board.dispatchEvent(new MouseEvent("click", place));
})"""


@contextmanager
def running_box() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data:
        flags = ["--data", data, "--port", "0", "--no-browser"]
        command = [sys.executable, "-m", "spielkiste", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as box:
            try:
                found = (re.search(r"http://[\d.]+:\d+", line) for line in box.stdout or ())
                yield next(filter(None, found))[0]
            finally:
                box.terminate()


def measure(browser: Browser, url: str, game: Game, step_ms: int, clicks: int) -> list[float]:
    with browser.new_context(base_url=url, viewport={"width": 1440, "height": 900}) as context:
        context.add_init_script(
            "localStorage['spielkiste.lessons'] = 'off';"
            f"localStorage['spielkiste.mobger.stepMs'] = {step_ms}"
        )
        context.request.post("/api/session")
        attempt = context.request.post("/api/mobger/import", data=write(game)).json()
        page = context.new_page()
        page.goto(f"/mobger/a/{attempt['id']}")
        page.wait_for_selector(".mobger-playable")
        times = []
        for index in range(WARM_UP + clicks):
            page.wait_for_timeout(250)
            times.append(page.evaluate(CLICK, index * 7 % len(game.start.arrows) + 1))
            if step_ms:
                page.click(".mobger-foot .button-collapse")  # skip to the end of the round
        return times[WARM_UP:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=20)
    clicks = parser.parse_args().clicks
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with running_box() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for width, height, fill in ((5, 4, 60), (20, 20, 80)):
            game = deal(width, height, fill, clicks=6, seed=1)
            for step_ms in (240, 0):
                times = measure(browser, url, game, step_ms, clicks)
                print(
                    f"{width} x {height} at {fill}%, steps of {step_ms} ms: "
                    f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
                )


if __name__ == "__main__":
    main()
