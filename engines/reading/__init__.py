"""Reading what people write. There are three ways in:

- `replies.read_reply`: what a reply to a question or a fix means. Lists of words (`words`,
  `phrases`, `fixes`, `people`) settle most. A sentence goes to embedded models (`judge`,
  `statements`, `entailment`), and then perhaps to a language model (`by_model`).
- `openings.OpeningReader`: what the message that opens a case says about a pack (`index`), and
  which of its questions that answers already (`mentions`). With no model, `alarms` still hears
  an emergency.
- `requests.is_request`: whether a message asks for help at all.
"""
