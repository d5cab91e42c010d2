"""Sentiment by negotiation, after Sun et al. 2023 (arXiv 2311.01876).

Start at `protocol`, which is the method, and `engine`, which seats the negotiators and runs it.
`ruling` turns their exchange into a `verdict`. A language model takes part through
`model_negotiator`, with `prompts`, `demonstrations` from the `bank`, and the `notebook`'s reasoning
for them. `comparison`, `scores` and `report` are behind `askwise eval sentiment`.
"""
