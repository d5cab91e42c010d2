"""Some models return an enum's value in another letter case, even under an enforced schema."""

from typing import Any

Schema = dict[str, Any]


def respelt(value: Any, schema: Schema, definitions: Schema) -> Any:
    """Parsed JSON with each enum value spelt as its schema has it. Free text stays as it is."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", ()):
        value = respelt(value, choice, definitions)
    if isinstance(value, list):
        return [respelt(item, schema.get("items", {}), definitions) for item in value]
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return {key: respelt(part, fields.get(key, {}), definitions) for key, part in value.items()}
    allowed = [each for each in schema.get("enum", [schema.get("const")]) if isinstance(each, str)]
    if isinstance(value, str) and value not in allowed:
        return next((each for each in allowed if each.casefold() == value.casefold()), value)
    return value
