from concurrent.futures import ThreadPoolExecutor

import numpy as np

from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.options import EmbeddedOptions, Shared


def test_texts_near_in_meaning_are_near():
    query, near, far = SentenceEncoder().embed(
        ["my laptop will not turn on", "the computer does not start", "lunch is at noon"]
    )
    assert query @ near > 0.5 > 0.2 > query @ far


def test_any_text_gives_a_unit_row():
    vectors = SentenceEncoder().embed(["", "half an emoji \ud83d", "[SEP]", "long " * 50_000])
    assert (vectors.shape, vectors.dtype) == ((4, 384), np.float32)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert SentenceEncoder().embed([]).shape == (0, 384)


def test_threads_share_one_copy_of_a_model():
    load = Shared(lambda options: object())
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(load, [EmbeddedOptions() for _ in range(32)]))) == 1
