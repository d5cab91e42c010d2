import json

import pytest

from askwise.engines.authoring.build import build_pack
from askwise.engines.authoring.material import Material, gather
from askwise.engines.models.line_up import line_up
from askwise.engines.models.options import ModelOptions
from askwise.engines.packs.load import load_pack
from tests.engines.packs.samples import answers, named, save
from tests.standins.models import Fault, OpenAIStandIn


def reader(call):
    """Plays a model that finds "CAUSE: FIX." lines, and is a little careless."""
    request = json.loads(call.user)
    if call.shape == "Causes":
        if "outage" in request["text"]:
            return Fault.REFUSAL
        pairs = [line.split(": ") for line in request["text"].splitlines() if ": " in line]
        return {"causes": [{"name": n, "symptoms": [], "steps": [fix]} for n, fix in pairs * 2]}
    if call.shape == "NewQuestions":
        texts = [f"Is it {cause['name']}?" for cause in request["causes"]]
        return {"questions": [{"text": text, "help": "", "effort": 9} for text in texts]}
    rows = [
        {
            "id": cause["id"],
            "yes": [q["id"] for q in request["questions"] if cause["name"] in q["text"]] + ["q999"],
            "no": [q["id"] for q in request["questions"] if cause["name"] not in q["text"]],
        }
        for cause in request["causes"]
    ]
    return {"causes": [*reversed(rows), {"id": "c999", "yes": [], "no": []}]}


@pytest.fixture
async def server():
    async with OpenAIStandIn(reader) as openai:
        yield openai


@pytest.fixture
async def build(server, tmp_path):
    models = line_up(ModelOptions(**server.settings))

    async def run():
        return await build_pack(gather(tmp_path / "wiki")[0], tmp_path / "draft.yaml", models[0])

    yield run
    await models.close()


async def test_each_entry_names_its_source_and_is_marked(tmp_path, build, server):
    save(tmp_path, "wiki/net.md", "---\nurl:\thttps://e.com/net\n---\nDNS: Flush it.")
    save(tmp_path, "wiki/desk.html", "<h1>Desk</h1><p>Cable: Reseat it.</p>")
    await build()
    pack = load_pack(tmp_path / "draft.yaml")
    assert answers(pack)["DNS"] == {"Is it Cable?": 0, "Is it DNS?": 1}
    dns = named(pack, "DNS")
    assert (dns.source, dns.link, dns.steps) == ("net.md", "https://e.com/net", ("Flush it.",))
    assert all(item.by_model for item in (*pack.possibilities, *pack.questions))
    calls = len(server.calls)
    assert (await build()).unchanged_sources == 2
    assert len(server.calls) == calls


async def test_building_again_keeps_edits_deletions_and_comments(tmp_path, build):
    causes = ("Edited", "Renamed", "Deleted", "Untouched", "Gone")
    save(tmp_path, "wiki/net.md", "\n".join(f"{name}: Old {name}." for name in causes))
    await build()
    draft = tmp_path / "draft.yaml"
    text = draft.read_text()
    text = text[: text.index("  Deleted:")] + text[text.index("  Untouched:") :]
    text = text.replace("Old Edited.", "Our own fix.").replace("  Renamed:", "  Our name:")
    text = text.replace("  Untouched:", "  Untouched:  # checked in May")
    text = text.replace("Is it Edited?", "Our wording?")
    draft.write_text(text + "  Ours: {steps: [By us.], no: []}\n")
    save(tmp_path, "wiki/net.md", "\n".join(f"{name}: New." for name in (*causes[:4], "Added")))
    report = await build()
    pack = load_pack(draft)
    assert {item.name: item.steps[0] for item in pack.possibilities} == {
        "Edited": "Our own fix.",
        "Our name": "Old Renamed.",
        "Untouched": "New.",
        "Ours": "By us.",
        "Added": "New.",
    }
    assert pack.questions[0].text == "Our wording?"
    assert "# checked in May" in draft.read_text()
    assert len(report.notes) == 3


async def test_a_draft_saved_on_windows_is_built_on(tmp_path, build):
    save(tmp_path, "wiki/net.md", "DNS: Flush it.")
    await build()
    draft = tmp_path / "draft.yaml"
    draft.write_text(draft.read_text() + "  # ours\n", "utf-8-sig", newline="\r\n")
    save(tmp_path, "wiki/net.md", "DNS: Renew it.")
    await build()
    assert named(load_pack(draft), "DNS").steps == ("Renew it.",)
    assert b"# ours\n" in draft.read_bytes()
    assert b"\r" not in draft.read_bytes()


async def test_a_bare_list_is_taken_whole_and_no_fix_is_invented(tmp_path, build, server):
    save(tmp_path, "wiki/causes.txt", "Causes:\n- Flat battery\n- Blown fuse\n")
    await build()
    pack = load_pack(tmp_path / "draft.yaml")
    assert [(item.name, item.steps) for item in pack.possibilities] == [
        ("Flat battery", ()),
        ("Blown fuse", ()),
    ]
    assert pack.kind == "support"
    assert [call.shape for call in server.calls] == ["NewQuestions", "AnswerSheet"]


async def test_a_draft_may_take_longer_than_a_chats_reply(tmp_path, server):
    server.delay = 0.6
    models = line_up(ModelOptions(**server.settings, model_deadline=0.5))
    materials, _ = gather(save(tmp_path, "net.md", "DNS: Flush it."))
    report = await build_pack(materials, tmp_path / "draft.yaml", models[0])
    await models.close()
    assert (report.written, report.failures) == (1, [])


async def test_a_source_that_fails_is_named_and_tried_again(tmp_path, build):
    save(tmp_path, "wiki/a.md", "DNS: Flush it.")
    save(tmp_path, "wiki/b.md", "Cable: Reseat it after an outage.")
    [failure] = (await build()).failures
    assert failure.startswith("b.md was not read")
    assert (await build()).unchanged_sources == 1
    assert list(answers(load_pack(tmp_path / "draft.yaml"))) == ["DNS"]


def test_long_text_is_divided_with_nothing_lost():
    text = "# Heading\n\n" + "Some words here. " * 2000 + "x" * 9000
    passages = list(Material("a", text).passages())
    assert "".join(passages) == text
    assert max(map(len, passages)) <= 8000


def test_a_json_article_reaches_the_model_whole(tmp_path):
    articles = [{"title": "Long", "body": "Words.\n\n" * 2000 + "The end."}] * 2
    materials, _ = gather(save(tmp_path, "kb.json", json.dumps(articles)))
    assert [item.name for item in materials] == ["kb.json: Long", "kb.json: Long (2)"]
    assert materials[0].text.endswith("The end.")
