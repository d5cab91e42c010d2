import pytest

from askwise.bots.taught import review
from askwise.dialogue.game.lessons import MOST_LESSONS, Lesson, Lessons
from askwise.engines.errors import AskwiseError
from askwise.storage.documents import NewRecord


async def test_one_approval_too_many_is_refused_and_drops_no_earlier_one(world):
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
        lines = await review(world.store, world.settings, approve, withdraw, None)
        return {line.partition("  ")[0] for line in lines if "approved" in line}

    assert await approved(names[:-1]) == set(names[:-1])
    with pytest.raises(AskwiseError, match="Withdraw some"):
        await approved(names[-1:])
    assert await approved(names[-1:], withdraw=names[:1]) == set(names[1:])
