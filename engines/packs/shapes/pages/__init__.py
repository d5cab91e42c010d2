"""Wiki pages. `markup` flattens HTML and Markdown into blocks, and `page` decides what they are.

Prose goes to `runbook` if it is a series of tests, and otherwise to `article`.
"""
