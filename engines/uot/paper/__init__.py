"""Uncertainty of Thoughts as published (Hu et al. 2024), and the paper's baselines."""
