"""A whole platform in one file: POST a message to /parrot, and the response is the reply."""

import asyncio
import contextlib

from pydantic import BaseModel, SecretStr

from askwise.bots.platforms import ChatPlatform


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

        from askwise.bots.hosting.listener import Listener
        from askwise.bots.local.adapter import LocalAdapter
        from askwise.dialogue.core.events import Said

        deliveries = asyncio.Queue()
        adapter = LocalAdapter(self.name, deliveries.put_nowait)
        runtime.attach(adapter)

        async def on_message(request):
            await runtime.submit(adapter.event("polly", Said(text=await request.text())))
            return web.Response(text=(await deliveries.get()).reply.text)

        yield Listener(asyncio.Event().wait, [web.post("/parrot", on_message)])

    async def examine(self):
        from askwise.bots.doctor import Finding

        yield Finding("ok", "It talks.")

    def mount(self, app, plugin, renamed):
        app.listener = plugin.start(self.connect)


PLATFORM = Parrot
