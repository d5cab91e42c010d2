"""The support desk. A case flows through it like this:

1. `intake` opens a case, from /support (`commands`) or from a message that tells of a problem.
2. `opening` reads that problem against the packs, and `mood` labels each message from then on.
3. `assistant/` asks questions and suggests fixes, until one works or a person is needed.
4. `team/` then has the case: it posts the `dossier` to the team's chat, where agents work on it.
5. `desk/` keeps what outlives a case: which team serves which chat, incidents, and how cases went.

Steps 3 and 4 are each a session, `Case` and `Handover`, with the same id. Both write to the user
through `messages`.
"""
