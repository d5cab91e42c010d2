"""Runs the models that need no key, in this process: a sentence encoder and three classifiers.

A message is reduced to its writer's words by `chat_text`, and scored by `classifiers`. A pretrained
model comes from the `hub`, goes through `conversion` to ONNX once, and is run by `transformer`.
The repository's `training` folder makes the files in `weights`.
"""

import os

# Both report to their makers unless they find this when they are imported. Whatever imports
# either of them for askwise is in this package, and so comes after these lines.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
