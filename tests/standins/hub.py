"""The model hub on loopback. It serves the real models, and can hang, fail or garble them."""

import asyncio

from aiohttp import web

from askwise.engines.embedded.entailment import NLI
from askwise.engines.embedded.hub import E5_SMALL, MINILM, fetch

MODELS = {model.repo: model for model in (MINILM, E5_SMALL, NLI)}


class Hub:
    def __init__(self):
        self.answering = asyncio.Event()
        self.answering.set()
        self.failures = 0  # how many more requests get an error
        self.garbles = False
        self.requests, self.sent = [], []

    async def __aenter__(self):
        self._folders = {repo: fetch(model) for repo, model in MODELS.items()}
        app = web.Application(middlewares=[self._faults])
        app.router.add_get("/api/models/{owner}/{name}", self._info)
        app.router.add_get("/{owner}/{name}/resolve/{revision}/{file}", self._file)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def environment(self, folder):
        """Of a machine that has no model yet, and keeps what it gets in `folder`."""
        return {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(folder),
            "HF_HUB_CACHE": str(folder / "hub"),
            "ASKWISE_EMBEDDED_CACHE_DIR": str(folder / "converted"),
        }

    @web.middleware
    async def _faults(self, request, handler):
        self.requests.append((request.path, request.headers.get("User-Agent", "")))
        await self.answering.wait()
        if self.failures:
            self.failures -= 1
            raise web.HTTPForbidden
        return await handler(request)

    async def _info(self, request):
        return web.json_response({"id": "{owner}/{name}".format(**request.match_info)})

    async def _file(self, request):
        repo, name = "{owner}/{name}".format(**request.match_info), request.match_info["file"]
        content = (self._folders[repo] / name).read_bytes()
        if request.method == "GET":
            self.sent.append(name)
        headers = {"X-Repo-Commit": MODELS[repo].revision, "ETag": f'"{len(content):040x}"'}
        return web.Response(body=content[::-1] if self.garbles else content, headers=headers)
