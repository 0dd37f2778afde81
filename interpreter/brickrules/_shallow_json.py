"""Parses JSON that comes from someone else.

Under Pyodide, deep nesting overflows the browser's stack, which ends Python and cannot be caught.
"""

from __future__ import annotations

import itertools
import json
import re
from typing import Any

_MOST_DEPTH = 100
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def parse_json(text: str) -> Any:
    """Raises `ValueError`."""
    if len(text) > 2 * _MOST_DEPTH:
        steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > _MOST_DEPTH for depth in itertools.accumulate(steps)):
            raise ValueError("this JSON is nested too deeply")
    return json.loads(text)
