"""Measures the engines, for `askwise eval` and the benchmarks.

Sentiment: `sentiment` compares the ways of using the negotiators, by `label_scores`.
Questions: an `experiment` plays a `trial` of askwise or of the paper's `baselines` for each
target, and `game_scores` sums the games up.
"""
