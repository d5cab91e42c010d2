"""Plays the people in support cases."""

from askwise.dialogue.support.chat_changes import ChatChanged

PROBLEM = "/support my printer is not working"
YES_FOR = {
    "The printer is switched off": [],
    "Paper is jammed": ["power light", "error message", "unplugged"],
    "The driver is broken": ["power light", "colleagues", "unplugged"],
    "The print server is down": ["power light", "unplugged"],
}


def move_in(replies):
    return next((each for each in replies if each.kind in ("question", "guess")), None)


def text_of(replies):
    return "\n".join(f"{each.title}\n{each.text}\n{each.footer}" for each in replies)


async def play(person, cause, replies=None, *, until=None):
    """Answer truthfully to the end, or up to a move. Gives every reply."""
    heard = replies = replies or await person.say(PROBLEM)
    while (move := move_in(replies)) and move.subject != until:
        yes = move.subject == cause or any(x in move.subject for x in YES_FOR.get(cause, []))
        replies = await person.say("yes" if yes else "no")
        heard = heard + replies
    return heard


async def hand_over(person, team="team"):
    """Gives an agent of the team, and the card."""
    await person.say(PROBLEM)
    await person.say("get me a person")
    agent = person.world.person("bob", team)
    return agent, agent.seen[-1]


def case_id(card):
    return card.reply.title.split()[1]


async def remove_team(person):
    """Tell somebody's case, as the runtime would, that the bot has left its team's chat."""
    [case] = person.world.sessions(person.place.conversation)
    news = ChatChanged(change="team_removed", desk=case.desk, ticket=case.id)
    return await person.world.submit(person.event(news.report(None), message=""))
