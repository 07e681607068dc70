"""Validates JSON files against a schema: validate.py SCHEMA FILE..."""

import json
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator


def close(schema: Any) -> None:
    """Forbids unlisted keys, which the schema allows for later releases, so that it stays whole."""
    if isinstance(schema, dict):
        for value in schema.values():
            close(value)
        if schema.get("type") == "object" and "properties" in schema:
            schema.setdefault("additionalProperties", False)


def main(schema_path: str, *paths: str) -> None:
    schema = json.loads(Path(schema_path).read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    close(schema)
    for path in paths:
        Draft202012Validator(schema).validate(json.loads(Path(path).read_text(encoding="utf-8")))


if __name__ == "__main__":
    main(*sys.argv[1:])
