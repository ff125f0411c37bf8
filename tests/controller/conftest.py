import pytest

from web.app import create_app


@pytest.fixture
def phone_of():
    """The owner's phone at a table."""

    def make(table):
        table.loop.access.owner_codes.fixed = "OWNER-1"
        client = create_app(table.phone, table.virtual, b"secret").test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = "Bearer OWNER-1"
        return client

    return make
