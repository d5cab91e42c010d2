"""What reaches the database is masked and encrypted."""

from pathlib import Path


async def test_no_text_can_be_read_in_the_database_files(world):
    here = await world()
    ann = here.person()
    for text in ("/sentiment zanzibar is lovely", "/support my zanzibar printer is jammed"):
        await ann.say(text)
    files = [path for path in Path().iterdir() if path.is_file()]
    assert "askwise.db-wal" in [path.name for path in files]
    assert not any(b"zanzibar" in path.read_bytes() for path in files)


async def test_a_secret_is_hidden_before_anything_is_kept(world):
    ann = (await world()).person()
    await ann.say("/sentiment my password is Tr0ub4dor&3 and I hate it")
    assert "my password is [hidden] and" in (await ann.press("Share"))[0].text
