"""A model's draft keeps its mark in every format that has a place for one, and when imported."""

import pytest

from askwise.engines.packs.load import load_pack
from tests.bots.cli.test_pack import pack
from tests.engines.packs.samples import save

CHART = "flowchart TD\n a{Is it on?} -- No --> b[Plug it in]\n a -- Yes --> c[Descale it]\n"
FILES = {
    "a.csv": "Symptom,Cause,Fix,by_model\nNo heat,Scale,Descale it,MARK\n",
    "rows.json": '[{"symptom": "No heat", "fix": "Descale it", "by_model": "MARK"}]',
    "articles.json": '[{"title": "No heat", "body": "Descale it.", "by_model": "MARK"}]',
    "a.mmd": f"---\nby_model: MARK\n---\n{CHART}",
    "chart.md": f"---\nby_model: MARK\n---\n```mermaid\n{CHART}```\n",
    "prose.md": "---\nby_model: MARK\n---\n# No heat\n\nDescale it.\n",
    "a.yaml": "possibilities:\n  Kettle:\n    by_model: MARK\n    members: {Scale: , Fuse: }\n",
}


@pytest.mark.parametrize("mark", ["yes", "true", "no"])
@pytest.mark.parametrize("name", FILES)
def test_the_mark_is_read_and_imported(tmp_path, name, mark):
    path, imported = tmp_path / name, tmp_path / "imported.yaml"
    path.write_text(FILES[name].replace("MARK", mark))
    pack("import", path, "-o", imported)
    for each in (path, path, imported):  # the second time from the cache
        assert {fix.by_model for fix in load_pack(each).possibilities} == {mark != "no"}


@pytest.mark.parametrize("mark", ["x", "y", "1", "✅"])
@pytest.mark.parametrize("name", [name for name in FILES if name != "a.yaml"])
def test_every_importer_knows_the_same_marks(tmp_path, name, mark):
    path = save(tmp_path, name, FILES[name].replace("MARK", mark))
    assert all(fix.by_model for fix in load_pack(path).possibilities)
