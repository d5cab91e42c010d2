"""A pack says whether it is a game, and keeps that when it is merged, cached or written."""

import pytest

from askwise.engines.packs.load import GAME_PACK, SUPPORT_PACK, load_pack, read_pack
from askwise.engines.packs.merge import merge
from askwise.engines.packs.write import document_yaml, pack_yaml
from tests.engines.packs.samples import LAMP, errors, read, save, warnings

OWL = "possibilities: {owl: {link: https://example.com/owl}}\n"
ANSWERS = "name,Flies?\nowl,yes\n"
FIXES = "symptom,fix\nLoud,Turn it down\n"
TWO_CHARTS = f"# A\n```mermaid\n{LAMP}```\n# B\n```mermaid\n{LAMP}```\n"


def test_the_built_in_packs_say_what_they_are():
    assert (load_pack(GAME_PACK).kind, load_pack(SUPPORT_PACK).kind) == ("game", "support")


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("p.yaml", f"kind: game\n{OWL}", "game"),
        ("p.yaml", OWL, None),
        ("p.json", '{"kind": "game", "possibilities": {"owl": null}}', "game"),
        ("p.json", '[{"title": "No heat", "body": "Descale it."}]', "support"),
        ("p.csv", ANSWERS, None),
        ("p.csv", FIXES, "support"),
        ("p.mmd", LAMP, "support"),
        ("p.md", TWO_CHARTS, "support"),
        ("p.md", "# No heat\nDescale it.", "support"),
        ("p.md", "# Kettle\n## No heat\nDescale it.\n## It leaks\nReplace it.", "support"),
        ("p.md", "## Step 1: Plug\nIf not, push.\n## Step 2: Fuse\nIf not, swap.", "support"),
    ],
)
def test_a_files_kind_is_read_and_written(tmp_path, name, content, kind):
    parsed = read(tmp_path, name, content)
    assert parsed.pack.kind == kind
    for text in (document_yaml(parsed.files[0].document), pack_yaml(parsed.pack)):
        assert read(tmp_path, "copy.yaml", text).pack.kind == kind


def test_a_folder_has_its_shared_files_kind_or_else_that_of_all_its_topics(tmp_path):
    folder = save(tmp_path, "p/lamp.mmd", LAMP).parent
    save(folder, "fixes.csv", FIXES)
    assert load_pack(folder).kind == "support"
    save(folder, "birds.csv", ANSWERS)
    assert load_pack(folder).kind is None
    save(folder, "_questions.yaml", "kind: game")
    assert load_pack(folder).kind == "game"


def test_merged_packs_have_a_kind_only_if_they_agree(tmp_path):
    game = read(tmp_path, "a.yaml", f"kind: game\n{OWL}").pack
    support, silent = (read(tmp_path, "b.csv", text).pack for text in (FIXES, ANSWERS))
    kinds = [merge([support, other]).kind for other in (support, game, silent)]
    assert (merge([game]).kind, kinds) == ("game", ["support", None, None])


def test_the_cache_keeps_the_kind(tmp_path):
    path = save(tmp_path, "p.yaml", f"kind: game\n{OWL}" + "# padding\n" * 6000)
    assert [load_pack(path).kind for _ in range(2)] == ["game", "game"]


def test_an_unknown_kind_is_an_error_that_names_the_known(tmp_path):
    [(line, message)] = errors(tmp_path, "p.yaml", f"{OWL}kind: quiz")
    assert (line, message) == (2, """"kind" cannot be "quiz". It must be 'game' or 'support'.""")


def test_another_tools_yaml_with_a_kind_is_still_left_out(tmp_path):
    save(tmp_path, "wiki/lamp.mmd", LAMP)
    save(tmp_path, "wiki/site.yaml", "kind: Section\ntitle: Help")
    assert "site.yaml: warning: Left out" in warnings(read_pack(tmp_path / "wiki"))
