"""Sentiment by negotiation, after Sun et al. 2023 (arXiv 2311.01876)."""
