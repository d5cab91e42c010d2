"""The open set: a language model writes possibilities, questions and cells into the table."""
