"""The real build on the real server."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.boxes import unique_name, wait_for
from tests.web.access import assert_accessible


def open_settings(page):
    page.get_by_role("banner").wait_for()
    page.keyboard.press("Escape")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    return dialog


@pytest.mark.parametrize(
    ("locale", "options"),
    [("de-AT", {"phone": True}), ("fr-FR", {"color_scheme": "dark"})],
)
def test_home_and_settings_are_accessible_in_the_browsers_language(new_page, box, locale, options):
    page = new_page(box, locale=locale, **options)
    page.goto("/")
    heading = {"de-AT": "Was spielen wir heute?", "fr-FR": "À quoi joue-t-on"}[locale]
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    assert_accessible(page)
    open_settings(page)
    assert_accessible(page)


def test_home_loads_under_100_kb_of_script(page, box):
    scripts = set()
    page.on("request", lambda sent: sent.url.endswith(".js") and scripts.add(sent.url))
    page.goto("/")
    expect(page.get_by_role("link", name="Play as a group")).to_be_visible()
    page.wait_for_load_state("networkidle")
    client = box.client()
    assert 0 < sum(len(gzip.compress(client.get(url).content)) for url in scripts) < 100_000


def test_an_unknown_address_leads_home_and_escape_works_there(page):
    page.goto("/no/such/page")
    dialog = open_settings(page)
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    assert_accessible(page)
    page.get_by_role("link", name="To the home page").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("What shall we play today?")


def test_settings_survive_a_reload(page):
    name = unique_name("<i>ë</i>")  # the home page greets only names of up to 14 characters
    page.goto("/")
    root = page.locator("html")
    expect(root).to_have_attribute("data-motion", "off")
    dialog = open_settings(page)
    dialog.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(dialog.get_by_text("Name saved.")).to_be_visible()
    dialog.get_by_label("Dark").check()
    dialog.get_by_label("Animations").check()
    dialog.get_by_label("Music").fill("15")
    dialog.get_by_label("Deutsch").click()
    dialog.get_by_role("button", name="Zurück").click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Was spielen wir, {name}?")
    expect(root).to_have_attribute("lang", "de")
    expect(root).to_have_attribute("data-theme", "dark")
    expect(root).to_have_attribute("data-motion", "on")
    expect(open_settings(page).get_by_label("Musik")).to_have_value("15")


def test_the_launch_link_makes_the_owner_and_leaves_the_address(page, box):
    with page.expect_response("**/api/owner") as answer:
        page.goto(box.owner_link)
    assert answer.value.json()["owner"] is True
    expect(page).to_have_url(f"{box.url}/")


def test_a_wrong_launch_link_is_explained(page):
    with page.expect_response("**/api/owner") as answer:
        page.goto("/#owner=wrong")
    expect(page.locator(".toast")).to_have_text(answer.value.json()["error"]["message"])


def test_the_installed_app_opens_without_its_server_and_recovers(new_page, new_box):
    box = new_box()
    for icon in json.loads(box.client().get("/manifest.webmanifest").text)["icons"]:
        assert box.client().get(icon["src"]).headers["content-type"].startswith(icon["type"])
    page = new_page(box, service_workers="allow")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.reload(wait_until="networkidle")
    kept = (
        """async () => (await (await caches.open("spielkiste")).keys()).map((each) => each.url)"""
    )
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    needed = {f"{box.url}/", *(url for url in loaded if url.endswith((".js", ".css")))}
    wait_for(lambda: needed - {f"{box.url}/sw.js"} <= set(page.evaluate(kept)))
    assert not [url for url in page.evaluate(kept) if "/api/" in url]

    box.stop()
    page.reload()
    notice = page.get_by_text("No connection. Trying again")
    expect(notice).to_be_visible()
    box.start()
    expect(notice).to_be_hidden()
