"""askwise in a Bolt `App`. Needs SLACK_BOT_TOKEN and SLACK_APP_TOKEN."""

from slack_bolt import App, Say
from slack_bolt.adapter.socket_mode import SocketModeHandler

import askwise

app = App()
plugin = askwise.mount(app)


@app.message("ping")
def ping(say: Say) -> None:
    say("pong")


@app.event({"type": "message", "subtype": None}, matchers=[plugin.not_taken])
def fallback(event: dict[str, str], say: Say) -> None:
    if event["channel_type"] == "im":
        say("I don't understand.")


if __name__ == "__main__":
    SocketModeHandler(app).start()
