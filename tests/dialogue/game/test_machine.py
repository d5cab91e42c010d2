"""Rows of a game's table that whole games seldom take."""

from dataclasses import replace


async def test_a_hedged_guess_is_put_again_and_costs_no_turn(world, pets):
    ann = (await world([pets])).person()
    await ann.say("/play")
    guess = (await ann.say("it's a cat"))[-1]
    why, again = await ann.say("probably")
    assert "a yes or a no" in why.text
    assert (again.subject, again.title) == ("cat", guess.title)


async def test_a_terminal_that_is_opened_again_shows_the_waiting_question(world, pets):
    here = await world([pets])
    ann, here.bot = here.person(), replace(here.bot, local=True)
    [first] = await ann.say("/play")
    notice, again = await ann.say("/start")
    assert (notice.kind, again.subject, again.title) == ("notice", first.subject, first.title)
