import pytest


@pytest.fixture
def service(slack):
    return slack
