"""Reads what people write, by the lists and the grammar of their language (`words`).

- `message.read_message`: all that a message means, by the lists alone (`replies`, `people`).
- `replies.read_reply`: what a reply means. A sentence that the lists leave open goes to embedded
  models (`judge`, `entailment`), and then perhaps to a language model (`by_model`).
- `openings.OpeningReader`: what the message that opens a case says about a pack (`index`). With
  no model, `alarms` still hears an emergency.
"""
