"""The bot's part of a case. One session, built in three layers, from the outside in:

- `case.Case` works out what the user means by a message or a button;
- `diagnosis.Diagnosis` decides what comes next: a move, one of the `pauses`, or one of the
  `endings`;
- `prompting.Prompting` shows a move, worded by `advice`, and offers a person beside it.

Whatever it is doing, `emergencies` listens for an urgent cause.
"""
