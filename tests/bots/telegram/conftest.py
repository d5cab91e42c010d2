import pytest


@pytest.fixture
def service(telegram):
    return telegram
