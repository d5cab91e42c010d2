"""Reproduces the weights that ship in askwise.engines.embedded. See docs/model-card.md."""
