import numpy as np

from askwise.engines.packs.cache import ArrayFile


def test_a_damaged_file_gives_the_right_array_or_none(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    kept, table = ArrayFile(b"place", b"key"), np.arange(6000, dtype=np.float32).reshape(60, 100)
    kept.put(table=table)
    assert np.array_equal(kept.get("table")[0], table)
    [file] = tmp_path.rglob("*.npz")
    whole = file.read_bytes()
    for at in (*range(520), *range(len(whole) - 160, len(whole))):
        flipped = (whole[:at] + bytes([whole[at] ^ bit]) + whole[at + 1 :] for bit in (1, 2, 8))
        for damaged in (whole[:at], *flipped):
            file.write_bytes(damaged)
            found = kept.get("table")
            assert found is None or np.array_equal(found[0], table)
