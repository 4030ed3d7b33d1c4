import pytest

from spielkiste.store.database import Database
from spielkiste.store.engine import sqlite_url
from tests.cluster.fixtures import postgres, postgres_url
from tests.loops import run

__all__ = ["postgres", "postgres_url"]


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
