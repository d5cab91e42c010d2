"""Loads packs, the tables of knowledge that questions are planned over. Start at `load`.

    a file ─▶ `source.Source` ─▶ `importers` ─▶ `document.Document` ─▶ `compiler` ─▶ `pack.Pack`

Conversations know only the `Pack`. What needs the planner or a model is in `engines.authoring`.
"""
