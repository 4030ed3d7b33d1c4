import re

import pytest


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "games.example"}, "server.unknown_host"),
        ({"Host": "["}, "server.unknown_host"),
        ({"Origin": "https://games.example"}, "server.foreign_origin"),
        ({"Origin": "http://127.0.0.1:1"}, "server.foreign_origin"),
        ({"Origin": "null"}, "server.foreign_origin"),
    ],
)
def test_foreign_hosts_and_origins_are_refused(box, headers, code):
    answer = box.client().post("/api/session", headers=headers)
    assert (answer.status_code, answer.json()["error"]["code"]) == (403, code)


def test_an_allowed_name_is_served_and_gets_a_secure_cookie_over_https(new_box):
    site = new_box("serve", "--allow-host", "games.example")
    headers = {"Host": "Games.example", "Origin": "https://games.example"}
    answer = site.client().post("/api/session", headers=headers)
    assert answer.status_code == 200
    assert "Secure" in answer.headers["set-cookie"]


@pytest.mark.installed
def test_every_screen_gets_the_app_under_a_strict_policy(box):
    client = box.client()
    page = client.get("/any/screen")
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["cache-control"] == "no-cache"
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    script = client.get(re.search(r'/assets/[^"]+\.js', page.text)[0])
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-encoding"] == "gzip"
    assert client.get("/assets/gone.js").status_code == 404
    assert client.get("/api/gone").json()["error"]["code"] == "server.no_route"


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_body_past_the_limit_is_refused(box, is_announced):
    body = b" " * (2 * 2**20 + 1)
    answer = box.client().post("/api/players", content=body if is_announced else iter([body]))
    assert (answer.status_code, answer.json()["error"]["code"]) == (413, "server.body_too_large")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        (b'{"name": 3}', "body.name has the wrong form"),
        (b'{"nam": "x"}', "body.name is missing, body.nam is unknown"),
        (b'{"name": "x",}', "not valid JSON at character"),
        (b'{"name": "\\ud800"}', "body.name has the wrong form"),
    ],
)
def test_a_bad_body_is_refused_by_cause_and_place(box, body, told):
    headers = {"Content-Type": "application/json"}
    answer = box.client().post("/api/players", content=body, headers=headers)
    assert answer.status_code == 422
    assert told in answer.json()["error"]["message"]
