"""Models that run in this process and need no key: a sentence encoder and three classifiers.

Start at `panel`. A message is reduced to its writer's words by `chat_text`, scored by
`classifiers`, and argued over as in `negotiator`. A pretrained model comes from the `hub`, goes
through `conversion` to ONNX once, and is run by `transformer`. The repository's `training` folder
makes the files in `weights`.
"""
