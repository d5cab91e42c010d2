"""Plays the people in a watched channel."""

from askwise.dialogue.core.events import Said

GLAD, CROSS, PLAIN = (
    "I love it, thank you so much!",
    "This is awful, I hate it",
    "The meeting is at 3",
)


async def watched(world, **settings):
    here = await world(**settings)
    await here.person("admin", "team").say("/sentiment watch")
    return here


async def chatter(here, *texts, authors=("ann", "bob", "cy")):
    people = [here.person(name, "team") for name in authors]
    events = [
        people[at % len(people)].event(Said(text=text, addressed=False))
        for at, text in enumerate(texts)
    ]
    return events, await here.submit(*events)


async def report(here, period=""):
    [reply] = await here.person("ann", "team").say(f"/sentiment report {period}")
    return reply


async def alerts_to_leads(here, choice):
    admin, lead = here.person("admin", "team"), here.person("admin", "leads")
    await admin.say("/sentiment alerts")
    [where] = await admin.press(choice)
    assert "somebody else's" in (await here.person("eve").say(where.text.splitlines()[-1]))[0].text
    await lead.say(where.text.splitlines()[-1])
    assert "has been used" in (await lead.say(where.text.splitlines()[-1]))[0].text
