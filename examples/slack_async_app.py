"""Only support, as /helpdesk, in a Bolt `AsyncApp`. Needs SLACK_BOT_TOKEN and SLACK_APP_TOKEN."""

import asyncio

from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncSay

import askwise

app = AsyncApp()


@app.message("ping")
async def ping(say: AsyncSay) -> None:
    await say("pong")


plugin = askwise.mount(app, features=["support"], commands={"support": "helpdesk"})


@app.event({"type": "message", "subtype": None}, matchers=[plugin.not_taken])
async def fallback(event: dict[str, str], say: AsyncSay) -> None:
    if event["channel_type"] == "im":
        await say("I don't understand.")


async def main() -> None:
    await AsyncSocketModeHandler(app).start_async()


if __name__ == "__main__":
    asyncio.run(main())
