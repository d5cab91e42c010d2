"""The open set: a language model writes possibilities, questions and cells into the table.

Start with `notebook`, which decides when a conversation orders a page and when it uses one.
`writer` gets the page for an order, with the prompt and the reading of its reply in `request`,
and `overlay` lays the pages over the pack. `asker` joins these up for a program with no bot.
"""
