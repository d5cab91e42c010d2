"""The JSON Schema of a pack file, for editors."""

import json

from askwise.engines.packs.document import Document


def schema_json() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= Document.model_json_schema() | {"title": "askwise pack"}
    return json.dumps(schema, indent=2) + "\n"
