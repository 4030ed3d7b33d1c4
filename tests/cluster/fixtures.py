"""A conftest.py imports the ones that it needs. Tests that use them are marked `cluster`."""

import pytest

from tests.cluster.servers import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    return postgres.new_database()


@pytest.fixture
def redis():
    with Redis() as server:
        yield server
