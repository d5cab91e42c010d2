"""Conversations run on `step()` alone, but for those in `on_runtime`."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.dialogue.support.packs import FAULTS, PRINTERS, SECURITY
from tests.steps import StepWorld

SECRET = "sixteen or more letters"
PETS = """\
title: Pets
unstated: no
questions:
  fur: Does it have fur?
  barks: Does it bark?
  flies: Can it fly?
  swims: Does it live in water?
  small: Does it fit in your hand?
  talks: Can it talk?
possibilities:
  dog: {yes: fur barks, aliases: [puppy]}
  cat: {yes: fur}
  hamster: {yes: fur small}
  parrot: {yes: flies talks}
  canary: {yes: flies small}
  goldfish: {yes: swims small}
  turtle: {yes: swims}
  snake:
"""


@pytest.fixture
def world_class():
    return StepWorld


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.yaml"
    path.write_text(PETS)
    return path


@pytest.fixture
def office(tmp_path):
    folder = tmp_path / "office"
    folder.mkdir()
    (folder / "printers.yaml").write_text(PRINTERS)
    (folder / "security.yaml").write_text(SECURITY)
    return folder


@pytest.fixture
def desk(world, office):
    """A workspace whose #team takes handovers."""

    async def start(**settings):
        return await world(packs=[office], **{"support_teams": ["team"], **settings})

    return start


@pytest.fixture
def shop(world, tmp_path):
    """A desk whose pack is a spreadsheet of known faults."""
    path = tmp_path / "faults.csv"
    path.write_text(FAULTS)
    return lambda: world(packs=[path], support_teams=["team"])


@pytest.fixture
async def tickets():
    """A ticket system that answers with `statuses`, and then 200."""

    async def receive(request):
        server.posts.append((request.headers, await request.read()))
        return web.Response(status=server.statuses.pop(0) if server.statuses else 200)

    app = web.Application()
    app.router.add_post("/", receive)
    async with TestServer(app, host="127.0.0.1") as server:
        server.posts, server.statuses = [], []
        url = str(server.make_url("/"))
        server.settings = {"support_webhook_url": url, "support_webhook_secret": SECRET}
        yield server
