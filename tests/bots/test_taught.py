import pytest

from askwise.bots.taught import review
from askwise.dialogue.game.lessons import MOST_LESSONS, Lesson, Lessons
from askwise.engines.errors import AskwiseError
from askwise.storage.documents import NewRecord


async def test_approvals_of_things_from_many_chats_are_stored_and_a_refused_one_is_not(world):
    world = await world()
    names = [f"thing {number}" for number in range(MOST_LESSONS + 1)]
    taught = (Lessons(things=[Lesson(name=name, pack="things", answers={})]) for name in names)
    records = [
        NewRecord("test:work", Lessons.kind, f"chat{number}", 1, each.model_dump_json().encode())
        for number, each in enumerate(taught)
    ]
    await world.store.database.write(
        lambda connection: world.store.records.put(connection, records)
    )

    async def approved(approve, withdraw=()):
        await review(world.store, approve, withdraw)
        _, stored = await review(world.store, [], [])
        return {lesson.name for lesson in stored.things}

    assert await approved(names[:-1]) == set(names[:-1])
    with pytest.raises(AskwiseError, match="Withdraw some"):
        await approved(names[-1:])
    assert await approved(names[-1:], withdraw=names[:1]) == set(names[1:])
