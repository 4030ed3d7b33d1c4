from tests.boxes import unique_name


def test_a_guest_exists_from_the_first_visit_and_is_found_again(box):
    browser = box.client()
    first = browser.post("/api/session")
    assert (first.json()["name"], first.json()["owner"]) == (None, False)
    assert "httponly" in first.headers["set-cookie"].lower()
    assert "samesite=lax" in first.headers["set-cookie"].lower()
    assert browser.post("/api/session").json()["id"] == first.json()["id"]
    assert box.client().post("/api/session").json()["id"] != first.json()["id"]


def test_a_taken_name_is_refused_in_the_callers_language(box):
    name = unique_name("Éloïse")
    holder, other = box.player(name), box.player()
    taken = other.patch("/api/me", json={"name": name.upper()}, headers={"Accept-Language": "de"})
    assert taken.status_code == 409
    assert taken.json()["error"]["message"] == f"Der Name „{name.upper()}“ ist schon vergeben."
    assert box.client().post("/api/players", json={"name": name.lower()}).status_code == 409
    assert holder.patch("/api/me", json={"name": name.upper()}).json()["name"] == name.upper()


def test_no_token_or_secret_is_on_disk_and_players_outlive_the_process(new_box):
    box = new_box()
    owner, secret = box.owner(), box.owner_link.partition("=")[2]
    box.kill()
    stored = b"".join(file.read_bytes() for file in box.data.iterdir() if file.is_file())
    assert owner.name.encode() in stored
    assert owner.token.encode() not in stored
    assert secret.encode() not in stored
    box.start()
    assert owner.get("/api/me").json()["owner"] is True
    assert box.player().post("/api/owner", json={"secret": secret}).status_code == 403


def test_a_missing_or_wrong_token_is_refused(box):
    assert box.client().get("/api/me").status_code == 401
    assert box.client().get("/api/me", headers={"Authorization": "Bearer no"}).status_code == 401


def test_a_site_prints_its_owners_link_on_the_first_start_only(new_box):
    site = new_box("serve")
    assert site.stop() == 0
    site.start()
    assert "#owner=" not in site.output.read_text()
    me = site.owner().get("/api/me").json()
    assert (me["owner"], me["mode"]) == (True, "site")
