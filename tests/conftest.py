import logging
import os
from uuid import uuid4

import huggingface_hub.constants
import pytest
from hypothesis import settings
from sqlalchemy import make_url

from askwise.bots.settings import load_settings
from askwise.engines.embedded.hub import fetch
from askwise.engines.embedded.options import EmbeddedOptions
from tests.chat import World
from tests.standins.hub import MODELS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MODEL_CACHE = str(EmbeddedOptions().embedded_cache_dir)
HUB_HOME = huggingface_hub.constants.HF_HOME
POSTGRES = os.environ.get("TEST_POSTGRES_URL")
KEY = "a key for the tests that is long enough to be taken"


@pytest.fixture(autouse=True, scope="session")
def downloaded():
    """A server whose models are still coming says that it is not ready."""
    for model in MODELS.values():
        fetch(model)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """No test sees the developer's settings, keys or database. Downloaded models are shared."""
    for name in os.environ:
        if name.startswith(("ASKWISE_", "SLACK_", "OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)
    home = tmp_path_factory.mktemp("home")
    monkeypatch.chdir(home)
    monkeypatch.setenv("ASKWISE_DATABASE_URL", f"sqlite:///{home}/askwise.db")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("HF_HOME", HUB_HOME)
    monkeypatch.setenv("ASKWISE_EMBEDDED_CACHE_DIR", MODEL_CACHE)
    yield
    logging.getLogger("askwise").setLevel(logging.NOTSET)  # a command that ran here has set it


@pytest.fixture
async def postgres_url():
    """An empty database on the server that TEST_POSTGRES_URL names."""
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL names no server")
    import asyncpg

    name, server = f"askwise_{uuid4().hex}", await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store.db"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def world_class():
    """The real runtime. `tests/dialogue` puts `StepWorld` in its place."""
    return World


@pytest.fixture
async def world(monkeypatch, world_class):
    """`await world(packs=[...], features={...}, SETTING=...)` gives a started workspace."""
    worlds = []

    async def start(packs=None, features=None, **overrides):
        chosen = load_settings(**{"messages_per_minute": 0, **overrides})
        made = world_class(chosen, monkeypatch, packs, features)
        worlds.append(made)
        await made.start()
        return made

    yield start
    for each in worlds:
        await each.stop()
