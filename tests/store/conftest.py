import pytest

from spielkiste.store.database import Database
from spielkiste.store.engine import sqlite_url
from tests.loops import run


@pytest.fixture
def database(tmp_path):
    opened = Database(sqlite_url(tmp_path / "test.sqlite"))
    yield opened
    run(opened.close())
