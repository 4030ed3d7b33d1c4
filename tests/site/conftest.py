import pytest

from tests.boxes import RunningBox
from tests.cluster.fixtures import postgres, postgres_url

__all__ = ["postgres", "postgres_url"]


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.cluster)]
)
def site(request, tmp_path_factory):
    """A site that the tests of one file share, with the address of its `database`."""
    data = tmp_path_factory.mktemp("site")
    database = f"sqlite:///{data}/spielkiste.sqlite"
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres").new_database()
    running = RunningBox(data, "serve", "--database", database).start()
    running.database = database
    yield running
    running.close()
