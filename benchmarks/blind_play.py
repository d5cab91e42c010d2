"""Plays many games at once through `askwise chat --jsonl`, against a player blind to the pack.

    python -m benchmarks.blind_play FOLDER < answers

FOLDER/targets.tsv has a line `GROUP<TAB>THING` for each game. Each run takes answers on standard
input, plays on as far as the known answers go, and lists the moves that need one. An answer is a
game's number and a letter, as in `12y 13n`: yes, probably, don't know, unlikely or no. The player
judges the guesses too. Once every game has ended it prints the results.

Answers are kept, so deleting games.json plays the same targets again with few new questions.
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.chat import Chat, chatting, new_user

ANSWERS = {"y": "yes", "p": "probably", "d": "don't know", "u": "probably not", "n": "no"}
LIMITS = (20, 30)

Game = dict[str, Any]


def load(path: Path, default: Any) -> Any:
    return json.loads(path.read_text()) if path.exists() else default


def pending(game: Game) -> str | None:
    move = game["move"]
    return f"{move['kind']}: {move['subject']}" if move["kind"] in ("question", "guess") else None


def play_on(game: Game, known: dict[str, str], chat: Chat) -> None:
    def say(text: str) -> None:
        game["move"] = chat.say(game["user"], text)[-1]

    if not game["move"]:
        say("/play")
    while True:
        if (move := pending(game)) in known:
            game["turns"].append([move, known[move]])
            say(known[move])
        elif game["move"]["kind"] == "gave_up" and len(game["turns"]) == LIMITS[0]:
            say("keep going")
        else:
            return


def advance(folder: Path, games: list[Game], answers: dict[str, dict[str, str]]) -> None:
    with chatting(database=folder / "games.db") as chat:
        for game in games:
            play_on(game, answers.setdefault(game["thing"], {}), chat)


def report(games: list[Game]) -> None:
    for group in dict.fromkeys(game["group"] for game in games):
        played = [game for game in games if game["group"] == group]
        turns = [len(game["turns"]) for game in played if game["move"]["kind"] == "solved"]
        wins = (f"{sum(n <= most for n in turns) / len(played):.1%} in {most}" for most in LIMITS)
        print(f"{group}: {len(played)} games, won {' and '.join(wins)} turns")


def main(folder: Path) -> None:
    targets = [line.split("\t") for line in (folder / "targets.tsv").read_text().splitlines()]
    new = [
        {"group": g, "thing": t, "user": new_user(), "move": None, "turns": []} for g, t in targets
    ]
    games, answers = load(folder / "games.json", new), load(folder / "answers.json", {})
    for number, letter in re.findall(r"(\d+)([ypdun])", sys.stdin.read()):
        game = games[int(number)]
        if move := pending(game):
            sure = letter if move.startswith("question") or letter == "y" else "n"
            answers[game["thing"]][move] = ANSWERS[sure]
    advance(folder, games, answers)
    (folder / "games.json").write_text(json.dumps(games))
    (folder / "answers.json").write_text(json.dumps(answers))
    waiting = defaultdict(list)
    for number, game in enumerate(games):
        if move := pending(game):
            waiting[move].append(f"{number} {game['thing']}")
    for move, things in sorted(waiting.items()):
        print(f"{move} | {', '.join(things)}")
    if not waiting:
        report(games)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
