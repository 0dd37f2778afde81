"""JSON that is nested too deeply is refused before it is parsed."""

import json

import pytest

from brickrules._shallow_json import parse_json


def test_deep_nesting_is_refused():
    with pytest.raises(ValueError, match="too deeply"):
        parse_json('["]\\\\",' * 101 + "1" + "]" * 101)


def test_brackets_in_text_and_side_by_side_do_not_count():
    value = ['"' + "[" * 500, *[{}] * 500]
    assert parse_json(json.dumps(value)) == value
