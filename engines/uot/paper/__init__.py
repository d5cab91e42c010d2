"""Uncertainty of Thoughts as published (Hu et al. 2024), and the paper's baselines.

Start with `trail`, which follows one conversation. It sends `search` for each question.
"""
