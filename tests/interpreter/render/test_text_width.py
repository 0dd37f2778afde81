"""A trace is laid out by the widths that rich prints it with."""

import pytest
from rich.cells import cell_len

from brickrules._trace.line_layout import Line, plain_text


@pytest.mark.parametrize("name", ["हिंदी", "龍", "⚔️", "👩‍🚀", "น้ำ", "e\u0301", "a\u200db"])
def test_notes_line_up_whatever_the_script(name):
    children = [Line("rule", text, note="NOTE") for text in ("plain", name)]
    _, *rows = plain_text([Line("action", "top", children=children)]).splitlines()
    assert len({cell_len(row) for row in rows}) == 1
