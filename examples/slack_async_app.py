"""Only support, as /helpdesk, in a Bolt `AsyncApp`. Needs SLACK_BOT_TOKEN and SLACK_APP_TOKEN."""

import asyncio

from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncSay

import askwise

app = AsyncApp()


@app.message("ping")
async def ping(say: AsyncSay) -> None:
    await say("pong")


askwise.mount(app, features=["support"], commands={"support": "helpdesk"})


async def main() -> None:
    await AsyncSocketModeHandler(app).start_async()


if __name__ == "__main__":
    asyncio.run(main())
