import pytest

from askwise.storage.store import Store
from tests.conftest import KEY


@pytest.fixture
async def opened():
    """Opens stores, and closes them after the test."""
    stores = []

    async def open_store(url, secrets=(KEY,)):
        stores.append(await Store.open(url, secrets))
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()


@pytest.fixture
async def store(database_url, opened):
    return await opened(database_url)
