"""Checking JSON output against the shipped schemas."""

import json
from importlib.resources import files

from jsonschema import Draft7Validator


def check_against(name, value):
    schema = json.loads(files("fitzit_schemas").joinpath(f"{name}.schema.json").read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    Draft7Validator(schema).validate(value)
    return value
