import pytest


@pytest.fixture
def owner(table, phone_of):
    return phone_of(table)
