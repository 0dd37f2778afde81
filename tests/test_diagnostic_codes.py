"""Every diagnostic that the source can make has a code."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
MAKER = re.compile(r"refusal|Diagnostic|Fault|error|warning|note")
CODE = re.compile(r"[a-z]+(-[a-z]+)*")


def is_coded(call):
    """Its code is written in kebab-case, or is passed on from its caller."""
    codes = [keyword.value for keyword in call.keywords if keyword.arg == "code"]
    if ast.unparse(call.func).endswith(".error") and "report" not in ast.unparse(call.func):
        # A token's or a scope's `error` takes the code first.
        codes = call.args[:1]
    return any(not isinstance(code, ast.Constant) or CODE.fullmatch(code.value) for code in codes)


def test_no_diagnostic_is_made_without_a_code():
    calls = [
        (f"{path.relative_to(ROOT)}:{node.lineno}", node)
        for folder in ("dsl", "interpreter")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and MAKER.fullmatch(getattr(node.func, "attr", None) or getattr(node.func, "id", ""))
    ]
    assert len(calls) > 300
    assert [place for place, call in calls if not is_coded(call)] == []
