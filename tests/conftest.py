import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from spielkiste.store.database import Database
from spielkiste.store.engine import sqlite_url
from tests import chromium
from tests.boxes import RunningBox
from tests.cluster.fixtures import postgres, postgres_url
from tests.control.box import ControlledBox
from tests.loops import run

__all__ = ["postgres", "postgres_url"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="session")
def box(tmp_path_factory):
    """A personal box that many tests share: use `unique_name`, and never stop it."""
    running = RunningBox(tmp_path_factory.mktemp("box")).start()
    yield running
    running.close()


@pytest.fixture(scope="session")
def clock_box(tmp_path_factory):
    """A site that all tests share which only move its `clock` on. Never stop it. Other tests'
    tables use its dice, so script those of `controlled_box`."""
    running = ControlledBox(tmp_path_factory.mktemp("clock"), "serve").start()
    yield running
    running.close()


@pytest.fixture(scope="module")
def _controlled_site(tmp_path_factory):
    running = ControlledBox(tmp_path_factory.mktemp("controlled"), "serve").start()
    yield running
    running.close()


@pytest.fixture
def controlled_box(_controlled_site):
    """A site with `clock` and `dice`, which the tests of one file share. Each finds the clock
    standing where the last one left it, and the dice freshly seeded."""
    if not _controlled_site.is_running:
        _controlled_site.start()
    _controlled_site.clock.freeze()
    _controlled_site.dice.seed(0)
    return _controlled_site


@pytest.fixture
def new_box(tmp_path):
    """Starts boxes for this test alone: `new_box("serve", SPIELKISTE_X="…")`.
    With `controlled=True` it has `clock` and `dice`."""
    boxes = []

    def start(*arguments, data=None, controlled=False, **env):
        kind = ControlledBox if controlled else RunningBox
        boxes.append(kind(data or tmp_path / f"data{len(boxes)}", *arguments, **env))
        return boxes[-1].start()

    yield start
    for running in boxes:
        running.close()


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.cluster)]
)
def site(request, tmp_path_factory):
    """A site that the tests of one file share, with the address of its `database`. Its dice are
    seeded, and its clock runs from noon, so no test meets midnight by chance."""
    data = tmp_path_factory.mktemp("site")
    database = f"sqlite:///{data}/spielkiste.sqlite"
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres").new_database()
    running = ControlledBox(data, "serve", "--database", database)
    running.clock.run()
    running.start()
    running.database = database
    yield running
    running.close()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.cluster)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return sqlite_url(tmp_path / "test.sqlite")
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    run(opened.close())


@pytest.fixture(scope="session")
def browser():
    # Playwright keeps an event loop on this thread: run async code with `tests.loops.run`.
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium.find(), args=chromium.FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor to a box. A script error, a breach of the content security
    policy or a request to a third party fails the test."""
    contexts, faults = [], []

    def check_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def check_request(request):
        if not request.url.startswith(("http://127.", "data:", "blob:")):
            faults.append(request.url)

    def open_page(box, *, phone=False, lessons=False, name=None, **options):
        usual = {
            "base_url": box.url,
            "locale": "en-GB",
            "viewport": PHONE if phone else DESKTOP,
            "has_touch": phone,
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("console", check_console)
        context.on("request", check_request)
        if not lessons:
            context.add_init_script("try { localStorage['spielkiste.lessons'] = 'off' } catch {}")
        if name:
            assert context.request.post("/api/session").ok
            assert context.request.patch("/api/me", data={"name": name}).ok
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page, box):
    """An English desktop page on the shared box, with reduced motion."""
    return new_page(box)
