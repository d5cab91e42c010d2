"""Plays the people in games."""

from askwise.engines.packs.load import load_pack


def truth(path, name):
    """How somebody who thinks of `name` answers. What the pack lacks has fur, and swims."""
    pack = load_pack(path)
    names = [each.name for each in pack.possibilities]

    def answer(move):
        if move.kind == "guess":
            return "Yes" if move.subject == name else "No"
        if name not in names:
            return "Yes" if "fur" in move.subject or "water" in move.subject else "No"
        column = [question.text for question in pack.questions].index(move.subject)
        return "Yes" if pack.table[names.index(name), column] > 0.5 else "No"

    return answer


async def play_out(player, replies, answer, *, typed=False):
    moves = []
    while (last := next(r for r in reversed(replies) if r.tag)).kind in ("question", "guess"):
        moves.append(last.subject)
        replies = await (player.say if typed else player.press)(answer(last))
    return last, moves
