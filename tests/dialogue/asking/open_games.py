"""Plays the people in games that a language model helps with."""

from askwise.dialogue.core.events import Said
from askwise.engines.uot.moves import Move
from askwise.engines.uot.simulation import TablePlayer

MOVES = ("question", "guess")


def thinking_of(hidden, name):
    answer = TablePlayer(hidden).thinking_of(name)
    return lambda reply: answer(Move(reply.kind, "", reply.subject)).replace("dont_know", "no")


async def play(player, command, answer, *, most=99, slowly=False):
    """Types, and waits only for what a person would. Returns the last reply and the moves."""
    moves, text = [], command
    while True:
        await player.world.answer(player.event(Said(text=text)))
        if slowly:
            await player.world.settle()
        last = player.seen[-1].reply
        if last.kind not in MOVES or len(moves) == most:
            return last, moves
        moves.append(last.subject)
        text = answer(last)
