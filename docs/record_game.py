"""Makes game.svg from a real game in the terminal: python docs/record_game.py"""

import io
import re
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI

from askwise.bots.adapter import Delivery
from askwise.bots.local.adapter import LocalAdapter
from askwise.bots.local.host import hosted
from askwise.bots.local.terminal import WIDTH, Screen
from askwise.bots.runtime import Runtime
from askwise.bots.settings import load_settings
from askwise.engines.packs.load import GAME_PACK, load_pack
from askwise.engines.uot.moves import Move
from askwise.engines.uot.simulation import TablePlayer

THING = "penguin"


def main(folder: str) -> None:
    console = Console(record=True, width=WIDTH, file=io.StringIO(), force_terminal=True)
    screen, shown = Screen(console), []

    def show(delivery: Delivery) -> None:
        screen.show(delivery)
        shown.append(delivery.reply)

    runtime = Runtime(load_settings(database_url=f"sqlite:///{folder}/askwise.db"))
    runtime.attach(adapter := LocalAdapter("terminal", show), local=True)
    player, line = TablePlayer(load_pack(GAME_PACK)).thinking_of(THING), "/play animals"
    with hosted(runtime) as answer:
        while line:
            console.print(f"> {line}", highlight=False)
            answer(adapter.event("you", screen.read(line)))
            last = shown[-1]
            asks = last.kind in ("question", "guess")
            line = player(Move(last.kind, "", last.subject)).replace("_", " ") if asks else ""
    picture = console.export_svg(title="askwise chat", theme=MONOKAI)
    without_web_fonts = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    Path(__file__).with_name("game.svg").write_text(without_web_fonts, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(temporary)
