"""The support desk. A case flows through it like this:

1. `intake` opens a case, from /support (`commands`) or from a message that tells of a problem.
2. `case/` asks questions and suggests fixes, until one works or a person is needed.
3. `handover/` then has it: the team gets its `summary`, and agents work on it.
4. `desk/` keeps what outlives a case: which team serves which chat, incidents, and how cases went.

Steps 2 and 3 are each a state machine, whose table is in its `machine.py`. They have one id, and
what else they have in common is in `open_case`.
"""
