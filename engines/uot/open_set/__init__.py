"""The open set: a language model adds possibilities, questions and cells to the table.

What one call adds is an `expansion`. Start at `state`, which decides when a conversation requests
one and when it uses one. `writer` gets it from the model, and `overlay` lays it over the pack.
`asker` joins these up for a program with no bot.
"""
