"""Games from a pack, alone and in groups."""

import numpy as np
import pytest

from askwise.dialogue.core.events import DAY, Pressed, Said
from tests.dialogue.game.players import play_out, truth


@pytest.fixture
def big_pack(tmp_path):
    cells = np.random.default_rng(1).integers(0, 2, (80, 40))
    rows = [",".join([f"thing {n}", *map(str, row)]) for n, row in enumerate(cells)]
    path = tmp_path / "big.csv"
    path.write_text(
        "\n".join([",".join(["name", *(f"Is it kind {n}?" for n in range(40))]), *rows])
    )
    return path


async def test_a_game_by_buttons_is_one_message_that_ends_in_a_win(world, pets):
    ann = (await world([pets])).person()
    end, moves = await play_out(ann, await ann.say("/play"), truth(pets, "canary"))
    assert (end.kind, end.subject) == ("solved", "canary")
    assert f"+{len(moves)} points" in end.footer
    assert [message.labels for message in ann.seen] == [["Play again", "Themes", "Leaderboard"]]


async def test_typed_answers_leave_buttons_only_on_the_newest_message(world, pets):
    ann = (await world([pets])).person()
    await ann.say("/play")
    [second] = await ann.say("👎")
    assert second.title == "Question 2 of 20"
    assert [bool(message.labels) for message in ann.seen] == [False, True]


async def test_start_explains_in_two_lines_and_offers_a_game(world, pets):
    ann = (await world([pets])).person()
    [hello] = await ann.say("/start")
    assert len(hello.text.splitlines()) == 2
    [first] = await ann.press("Play 20 Questions")
    assert first.kind == "question"


async def test_undo_gives_the_move_before_and_a_correction_replaces_its_answer(world, pets):
    ann = (await world([pets])).person()
    [first] = await ann.say("/play")
    [after_no] = await ann.say("no")
    [again] = await ann.say("/undo")
    assert (again.subject, again.title) == (first.subject, first.title)
    await ann.say("yes")
    [corrected] = await ann.say("sorry, I meant no")
    assert (corrected.subject, corrected.title) == (after_no.subject, after_no.title)


@pytest.mark.parametrize("text", ["yesterday it was blinking", "", "?"])
async def test_an_unclear_answer_repeats_the_move(world, pets, text):
    ann = (await world([pets])).person()
    [first] = await ann.say("/play")
    notice, again = await ann.say(text)
    assert (notice.kind, again.subject, again.title) == ("notice", first.subject, first.title)


async def test_a_double_tap_counts_once(world, pets):
    here = await world([pets])
    ann = here.person()
    await ann.say("/play")
    moved, note = await here.submit(ann.pressing("No"), ann.pressing("No"))
    assert moved.title == "Question 2 of 20"
    assert note.private
    assert "answered already" in note.text


async def test_text_written_before_the_question_does_not_answer_it(world, pets):
    here = await world([pets])
    ann = here.person()
    await ann.say("/play")
    moved, note = await here.submit(ann.event(Said(text="no")), ann.event(Said(text="no")))
    assert moved.title == "Question 2 of 20"
    assert "haven't counted" in note.text


async def test_old_buttons_and_other_peoples_fingers_change_nothing(world, pets):
    here = await world([pets])
    ann, bob = here.person("ann", "fun"), here.person("bob", "fun")
    await ann.say("/play solo")
    old = ann.pressing("Yes")
    await ann.say("/stop")
    await ann.say("/play solo")
    await here.submit(old, bob.pressing("No"))
    assert "ended" in ann.seen[-1].reply.text
    assert "somebody else's" in bob.seen[-1].reply.text
    assert (await ann.press("No"))[0].title == "Question 2 of 20"


@pytest.mark.parametrize("data", ["", "answer", "answer:x:y:z", "nonsense::0:", "solo::0:forged"])
async def test_a_button_that_was_never_offered_gets_a_note(world, pets, data):
    here = await world([pets])
    [note] = await here.submit(here.person().event(Pressed(data=data)))
    assert "ended" in note.text


async def test_it_concedes_after_twenty_turns_without_repeating_itself_and_can_go_on(
    world, big_pack
):
    ann = (await world([big_pack])).person()
    lost, moves = await play_out(ann, await ann.say("/play"), lambda _: "No")
    assert (lost.kind, len(moves), len(set(moves))) == ("gave_up", 20, 20)
    assert ann.seen[-1].labels == ["Keep going", "Not telling"]
    lost, more = await play_out(ann, await ann.say("keep going"), lambda _: "No")
    assert len(set(moves + more)) == 30
    assert (await ann.say("/play"))[0].title == "Question 1 of 20"


async def test_it_shows_where_the_two_differed_on_a_thing_it_knew(world, pets):
    ann = (await world([pets])).person()
    await play_out(ann, await ann.say("/play"), truth(pets, "otter"))
    [shown] = await ann.say("It was a Puppy!")
    assert shown.text.startswith("Oh, dog!")
    assert "Does it live in water? You: Yes. Me: No." in shown.text
    assert "points" not in shown.footer


async def test_a_taught_thing_is_found_next_time_in_that_chat_only(world, pets):
    here = await world([pets])
    ann, bob, otter = here.person("ann"), here.person("bob"), truth(pets, "otter")
    await play_out(ann, await ann.say("/play"), otter)
    assert "Now I do" in (await ann.say("an otter"))[0].text
    assert (await play_out(ann, await ann.say("/play"), otter))[0].subject == "otter"
    assert (await play_out(bob, await bob.say("/play"), otter))[0].kind == "gave_up"


async def test_in_a_group_a_taught_thing_waits_for_an_admin(world, pets):
    here = await world([pets])
    ann, admin, otter = here.person("ann", "fun"), here.person("admin", "fun"), truth(pets, "otter")
    await play_out(ann, await ann.say("/play"), otter)
    await ann.say("otter", to=ann.seen[-1])
    assert "Only an admin" in (await ann.press("Approve"))[0].text
    assert (await play_out(ann, await ann.say("/play"), otter))[0].kind == "gave_up"
    assert "Approved" in (await admin.press("Approve"))[0].text
    assert (await play_out(ann, await ann.say("/play"), otter))[0].subject == "otter"


async def test_a_crowd_shares_one_team_game_which_is_posted_again_when_buried(world, pets):
    here = await world([pets])
    crowd = [here.person(f"p{n}", "fun") for n in range(30)]
    [first] = await here.submit(*(each.event(Said(text="/play")) for each in crowd))
    [second] = await here.submit(*(each.pressing("No") for each in crowd[5:]))
    assert (first.title, second.title) == ("Question 1 of 20", "Question 2 of 20")
    await here.skip(60)
    [again] = await crowd[1].say("/play")
    assert again.subject == second.subject
    assert [bool(m.labels) for m in crowd[1].seen if not m.only_for] == [False, True]
    assert "Only an admin" in (await crowd[2].press("Stop"))[0].text
    assert (await crowd[5].press("Stop"))[0].text == "Game stopped."


async def test_a_solo_game_goes_private_and_only_its_result_comes_back(world, pets):
    here = await world([pets])
    in_group, alone = here.person("ann", "fun"), here.person("ann")
    await in_group.say("/play")
    _, moves = await play_out(alone, await in_group.press("Play solo"), truth(pets, "cat"))
    _team_game, result = in_group.seen
    assert result.reply.text == f"Ann played solo: I found it at question {len(moves)}."
    assert f"1. Ann: {len(moves)} points" in (await in_group.say("/play scores"))[0].text
    assert "Nobody" in (await here.person("ann", "other").say("/play scores"))[0].text


async def test_playing_on_days_in_a_row_is_a_streak(world, pets):
    here = await world([pets])
    ann, footers = here.person(), []
    for pause in (DAY, 2 * DAY, 0):
        footers.append((await play_out(ann, await ann.say("/play"), truth(pets, "cat")))[0].footer)
        await here.skip(pause)
    assert ["2 days in a row" in footer for footer in footers] == [False, True, False]


async def test_an_idle_game_expires(world, pets):
    here = await world([pets])
    ann = here.person()
    await ann.say("/play")
    await here.skip(DAY + 1)
    assert [message.labels for message in ann.seen] == [[]]
    assert "Nothing is going on" in (await ann.say("/stop"))[0].text


async def test_a_theme_keeps_the_guesses_within_it(world):
    ann = (await world()).person()
    [first] = await ann.say("/play Animal")
    assert first.footer.startswith("Theme: Animals")
    [offer] = await ann.say("/play themes")
    assert {"Anything", "Animals"} <= {b.label for row in offer.buttons for b in row}
    pack = ann.world.runtime.library.games()["things"]
    animals = {each.name for each in pack.possibilities if each.topic == "animals"}
    _, moves = await play_out(ann, [first], lambda _: "No")
    guesses = [move for move in moves if not move.endswith("?")]
    assert guesses
    assert set(guesses) <= animals


async def test_a_running_game_follows_an_edit_of_its_pack_but_not_a_broken_one(world, pets):
    here = await world([pets])
    ann, otter = here.person(), truth(pets, "otter")
    first = await ann.say("/play")
    good = pets.read_text() + "  otter: {yes: fur swims}\n"
    for text in (good, "questions: ["):
        pets.write_text(text)
        here.runtime.library.refresh()
    assert (await play_out(ann, first, otter))[0].subject == "otter"


async def test_a_remark_is_not_learned_and_a_taught_thing_scores_once(world, pets):
    ann, otter = (await world([pets])).person(), truth(pets, "otter")
    await play_out(ann, await ann.say("/play"), otter)
    assert "Just its name" in (await ann.say("Thanks, good game!"))[0].text
    assert "+30" in (await ann.say("otter"))[0].footer
    await play_out(ann, await ann.say("/play"), truth(pets, "seal"))
    [again] = await ann.say("Otter")
    assert ("taught that one" in again.text, again.footer) == (True, "")


async def test_an_old_play_button_does_not_throw_a_game_away(world, pets):
    ann = (await world([pets])).person()
    await ann.say("/start")
    await ann.press("Play 20 Questions")
    await ann.press("No")
    assert (await ann.press("Play 20 Questions"))[-1].title == "Question 2 of 20"


@pytest.mark.parametrize("text", ["it's a cat", "No, I was thinking of a Cat!", "a cat", "cats"])
async def test_a_thing_named_in_mid_game_is_put_as_a_guess(world, pets, text):
    ann = (await world([pets])).person()
    await ann.say("/play")
    guess = (await ann.say(text))[-1]
    assert (guess.kind, guess.subject, guess.title) == ("guess", "cat", "Question 1 of 20")
    assert (await ann.say("it's a puppy"))[-1].subject == "dog"
    assert (await ann.say("it's a dog"))[-1].kind == "solved"


async def test_a_taught_thing_can_be_named_in_mid_game(world, pets):
    ann = (await world([pets])).person()
    await play_out(ann, await ann.say("/play"), truth(pets, "otter"))
    await ann.say("otter")
    await ann.say("/play")
    assert (await ann.say("it's an otter"))[-1].subject == "otter"


async def test_a_description_or_a_denial_gives_nothing_away(world):
    ann = (await world()).person()
    await ann.say("/play")
    for text in ("it's a bird", "it's metal", "it's not a cat", "it is bigger than a cat"):
        assert (await ann.say(text))[-1].kind == "question", text


async def test_an_answer_that_adds_what_kind_of_thing_it_is_counts(world):
    here = await world()
    for number, text in enumerate(["yes, it's a toy", "no it's a plant"]):
        player = here.person(f"player{number}")
        await player.say("/play")
        [move] = await player.say(text)
        assert (move.kind, move.title) == ("question", "Question 2 of 20"), text


async def test_a_no_to_a_guess_stays_a_no_beside_the_things_other_name(world, pets):
    ann = (await world([pets])).person()
    await ann.say("/play")
    await ann.say("it's a dog")
    assert (await ann.say("no, it's a puppy"))[-1].title == "Question 2 of 20"


async def test_undo_takes_back_the_naming_and_then_the_answer_before_it(world, pets):
    ann = (await world([pets])).person()
    [first] = await ann.say("/play")
    [second] = await ann.say("no")
    await ann.say("it's a cat")
    assert (await ann.press("Undo"))[-1].subject == second.subject
    assert (await ann.say("/undo"))[-1].subject == first.subject


async def test_a_player_who_asks_back_is_told_how_to_go_on(world, pets):
    ann = (await world([pets])).person()
    [first] = await ann.say("/play")
    why, again = await ann.say("what do you mean?")
    assert "I do the asking" in why.text
    assert again.subject == first.subject


async def test_asking_in_words_starts_a_game(world, pets):
    here = await world([pets])
    assert await here.person("bob", "fun").say("play again", addressed=False) == []
    assert (await here.person().say("Lets play!"))[0].title == "Question 1 of 20"


async def test_a_solo_game_in_a_group_says_whose_it_is(world, pets):
    [first] = await (await world([pets])).person("ann", "fun").say("/play solo")
    assert "Only Ann can answer" in first.footer
