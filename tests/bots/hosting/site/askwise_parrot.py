"""A whole platform in one file: POST a message to /parrot, and the response is the reply.

The `dist-info` folder beside it is what pip would install for this in a pyproject.toml:

    [project.entry-points."askwise.platforms"]
    parrot = "askwise_parrot:Parrot"
"""

import asyncio
import contextlib

from pydantic import BaseModel, SecretStr

from askwise.bots.platforms import ChatPlatform, Finding


class ParrotOptions(BaseModel):
    parrot_token: SecretStr | None = None


class Parrot(ChatPlatform[ParrotOptions]):
    name = "parrot"
    options_class = ParrotOptions
    set_up = "set ASKWISE_PARROT_TOKEN to any word."
    hosts = ("argparse:Namespace",)

    def has_token(self):
        return bool(self.options.parrot_token)

    @contextlib.asynccontextmanager
    async def connect(self, runtime):
        from aiohttp import web

        from askwise.bots.local.host import LocalAdapter
        from askwise.bots.platforms.listener import Listener
        from askwise.dialogue.core.events import Said

        deliveries = asyncio.Queue()
        adapter = LocalAdapter(self.name, deliveries.put_nowait)
        runtime.attach(adapter)

        async def on_message(request):
            await runtime.submit(adapter.event("polly", Said(text=await request.text())))
            return web.Response(text=(await deliveries.get()).reply.text)

        yield Listener(self.name, [web.post("/parrot", on_message)])

    async def examine(self):
        yield Finding("ok", "It talks.")

    def mount(self, app, plugin, renamed):
        app.routes = plugin.start(self.connect).routes
