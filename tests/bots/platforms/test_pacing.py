from itertools import accumulate

from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.bots.platforms.pacing import RateLimiter


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 12)), max_size=40))
def test_no_window_holds_too_many_and_nobody_waits_longer_than_needed(calls):
    pace, sent = RateLimiter(3, 10), {"a": [], "b": []}
    for (key, _), now in zip(calls, accumulate(gap for _, gap in calls), strict=True):
        earliest = sent[key][-3] + 10 if len(sent[key]) >= 3 else now
        sent[key].append(now + pace.reserve(key, now))
        assert sent[key][-1] == max(now, earliest)
