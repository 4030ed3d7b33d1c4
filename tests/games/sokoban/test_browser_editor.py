import json

from playwright.sync_api import expect

from tests.boxes import wait_for
from tests.games.sokoban.screens import button, open_rows

THEIRS = "#######\n#@ $ .#\n#######\nTitle: Theirs\nAuthor: A. Designer"


def stored(page, name="sokoban"):
    return json.loads(page.request.get(f"/api/drafts/{name}").json()["content"] or "{}")


def expect_rows(page, rows):
    wait_for(lambda: stored(page).get("rows") == rows)


def test_no_slip_costs_a_drawing_and_it_outlasts_the_browsers_storage(new_page, box):
    page = new_page(box, has_touch=True)
    page.goto("/sokoban/editor")
    sheet, width = page.get_by_role("application"), page.get_by_label("Width", exact=True)
    width.select_text()
    width.press_sequentially("30")
    width.press("Enter")
    room = [row.ljust(30) for row in ("#" * 9, *["#       #"] * 5, "#" * 9)]
    expect_rows(page, "\n".join(room))

    frame = sheet.bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, offsets in (("Start", [70]), ("Start", [70, 140]), ("Move", [110, 180]), ("End", [])):
        points = [
            {"id": n, "x": frame["x"] + x, "y": frame["y"] + 70} for n, x in enumerate(offsets)
        ]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    for _ in range(12):
        sheet.press("ArrowRight")
    button(page, "Turn").click()
    sheet.press("@")  # the cursor was beyond the new right edge
    turned = ["######@", *["#     #"] * 7, "#######", *[" " * 7] * 21]
    expect_rows(page, "\n".join(turned))

    open_rows(page, THEIRS)
    button(page, "Edit a copy").click()
    expect(page.get_by_label("Author")).to_have_value("A. Designer")
    button(page, "Undo").click()
    expect_rows(page, "\n".join(turned))
    button(page, "Redo").click()
    button(page, "Clear").click()
    expect(page.get_by_label("Author")).to_have_value("")
    button(page, "Earlier drafts").click()
    button(page, "Theirs").click()
    wait_for(lambda: stored(page)["title"] == "Theirs")

    page.goto("/mobger/editor")
    page.get_by_label("Width", exact=True).fill("13")
    page.keyboard.press("Enter")
    wait_for(lambda: stored(page, "mobger").get("width") == 13)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_label("Width", exact=True)).to_have_value("13")
    page.goto("/sokoban/editor")
    expect(page.get_by_label("Title")).to_have_value("Theirs")

    # As when the storage is cleared while a save is under way: only the note of the save is left.
    keys = page.evaluate("Object.keys(localStorage)")
    (content_key,) = (key for key in keys if key.endswith("sokoban.draft"))
    page.evaluate("key => localStorage.removeItem(key)", content_key)
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("Theirs")
