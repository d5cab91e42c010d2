import pytest

from askwise.engines.packs.load import load_pack
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import OpenAIStandIn


@pytest.fixture
def hidden(tmp_path):
    return load_pack(zoo(tmp_path, things=120))


@pytest.fixture
async def model(hidden):
    async with OpenAIStandIn(Knowing(hidden)) as server:
        yield server


@pytest.fixture
def start(world, model, pets):
    return lambda pack=pets, **settings: world([pack], **model.settings, **settings)
