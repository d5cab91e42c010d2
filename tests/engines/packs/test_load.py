import io
import zipfile
from dataclasses import asdict

import numpy as np
import platformdirs
import pytest

from askwise.engines.packs import limits, load
from askwise.engines.packs.load import PackWatcher, load_pack, read_pack
from askwise.engines.packs.merge import merge
from askwise.engines.packs.source import PackError
from askwise.engines.packs.write import pack_yaml
from tests.engines.packs.samples import LAMP, LAMP_ANSWERS, answers, errors, read, save


def test_a_folder_is_one_pack_with_a_topic_per_file(tmp_path):
    save(tmp_path, "things/_questions.yaml", "title: All\nunstated: no\nquestions: {alive: Alive?}")
    save(
        tmp_path, "things/pets.yaml", "questions: {q: Barks?}\npossibilities: {dog: {yes: alive q}}"
    )
    save(tmp_path, "things/tools.yaml", "questions: {q: Cuts?}\npossibilities: {saw: {yes: q}}")
    pack = load_pack(tmp_path / "things")
    assert (pack.name, pack.title) == ("things", "All")
    assert [question.topic for question in pack.questions] == ["", "pets", "tools"]
    assert answers(pack)["saw"] == {"Alive?": 0, "Barks?": 0, "Cuts?": 1}


def test_ids_outlast_other_edits_and_tell_similar_names_apart(tmp_path):
    before = read(tmp_path, "p.yaml", "possibilities: {C++: , C#: , c: , C: }").pack
    after = read(tmp_path, "p.yaml", "possibilities: {Go: , C: , C#: }").pack
    assert len(before.rows) == 4
    assert len(before.rows.keys() & after.rows.keys()) == 2


def test_merging_keeps_ids_stable_and_unique(tmp_path):
    one, two = (load_pack(save(tmp_path, f"{team}/lamp.mmd", LAMP)) for team in "ab")
    other = load_pack(save(tmp_path, "radio.csv", "name,Loud?\nVolume,1\n"))
    merged = merge([other, one, two])
    assert (len(merged.rows), len(merged.columns), len(merged.topics)) == (7, 5, 3)
    assert merge([one]).rows.keys() < merged.rows.keys()
    assert {item.topic for item in merged.possibilities} == {topic.id for topic in merged.topics}
    assert answers(merged) == LAMP_ANSWERS | {"Volume": {"Loud?": 1}}
    assert merged.questions[4].needs[0][0].question == merged.questions[3].id


def test_a_packs_table_is_written_with_the_questions_of_its_topics_kept_apart(tmp_path):
    save(tmp_path, "p/a.yaml", "questions: {q: A?}\npossibilities: {'no': {chance: {q: 0.3}}}")
    save(tmp_path, "p/b.yaml", "questions: {q: B?}\npossibilities: {other: {yes: q}}")
    copy = read(tmp_path, "copy.yaml", pack_yaml(load_pack(tmp_path / "p"))).pack
    assert answers(copy) == {"no": {"A?": 0.3}, "other": {"B?": 1}}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


def large_chart(folder, fix="Plug it in"):
    return save(folder, "lamp.mmd", LAMP.replace("Plug it in", fix) + "%% padding\n" * 6000)


def test_a_cached_pack_is_the_same_and_is_not_compiled_again(tmp_path, cache, monkeypatch):
    fresh = load_pack(large_chart(tmp_path))
    monkeypatch.delattr(load, "compile_pack")
    np.testing.assert_equal(asdict(load_pack(tmp_path / "lamp.mmd")), asdict(fresh))


def test_the_cache_is_never_stale_and_damage_is_a_miss(tmp_path, cache):
    load_pack(large_chart(tmp_path))
    path = large_chart(tmp_path, "Plug it IN")
    assert "Plug it IN" in answers(load_pack(path))
    [entry] = cache.rglob("*.npz")
    whole = entry.read_bytes()
    for damaged in (b"", b"rubbish", whole[:-40], whole.replace(b"Plug it IN", b"Plug it ON")):
        entry.write_bytes(damaged)
        assert "Plug it IN" in answers(load_pack(path))


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path, cache):
    cache.write_text("a file is in the way")
    assert answers(load_pack(large_chart(tmp_path))) == LAMP_ANSWERS


def test_the_watcher_takes_good_edits_and_keeps_the_old_pack_through_bad_ones(tmp_path, caplog):
    path = save(tmp_path, "desk/lamp.mmd", LAMP)
    watcher = PackWatcher(path.parent)
    old = watcher.pack
    watcher.poll()
    path.write_text(LAMP + "A -> ")
    watcher.poll()
    watcher.poll()
    assert caplog.text.count("lamp.mmd:9") == 1
    path.unlink()
    watcher.poll()
    assert watcher.pack is old
    save(tmp_path, "desk/new.csv", "name,Loud?\nVolume,1\n")
    watcher.poll()
    assert list(answers(watcher.pack)) == ["Volume"]


def zipped(size):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(size))
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.yaml", lambda: "a: " + "[" * 100 + "]" * 100, "Nested over 64"),
        ("p.json", lambda: "[" * 100_000, "nests too deeply"),
        ("p.md", lambda: "> " * 1000, "nest over 64"),
        ("p.md", lambda: "a" * (limits.PAGE_BYTES + 1), "limit of 5 MB"),
        (
            "p.html",
            lambda: "<table>" + ("<td rowspan=100 colspan=100>" * 9 + "<tr>" * 100) * 12,
            "Merged cells cover over",
        ),
        ("p.csv", lambda: "name" + ",q" * 60_000, "50,000 questions"),
        ("p.csv", lambda: b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (
            "p.mmd",
            lambda: "graph TD\n" + " & ".join("a" * 200) + "-->" + " & ".join("b" * 200),
            "arrows",
        ),
        ("p.xlsx", lambda: zipped(51_000_000), "inflates over"),
        ("p.xlsx", lambda: zipped(10), "Save it again as .xlsx"),
        ("p.drawio", lambda: '<!DOCTYPE a [<!ENTITY b "c">]><mxfile>&b;</mxfile>', "entities"),
        ("p.docx", lambda: "", "Save it as one of .csv"),
    ],
)
def test_input_past_a_limit_is_refused_with_the_reason(tmp_path, name, content, message):
    assert message in errors(tmp_path, name, content())[0][1]


def test_a_missing_path_and_a_folder_that_holds_itself(tmp_path):
    with pytest.raises(PackError, match="no such file or folder"):
        load_pack(tmp_path / "missing.yaml")
    save(tmp_path, "lamp.mmd", LAMP)
    (tmp_path / "loop").symlink_to(tmp_path)
    assert len(read_pack(tmp_path).pack.topics) == 1
