"""Packs: the tables of knowledge that questions are planned over. Start at `load`.

    a file ─▶ `source.Source` ─▶ `formats` ─▶ `document.Document` ─▶ `compiler` ─▶ `pack.Pack`

The rest of askwise knows only the `Pack`. Most formats reach their document through `shapes`.
`write`, `convert`, `flaws`, `selfplay`, `draw` and `building` serve the `askwise pack` commands.
"""
