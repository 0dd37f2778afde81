"""Saves a page: picks the format by the file's suffix."""

from __future__ import annotations

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.console import Console

from brickrules._atomic_write import write_file
from brickrules._render.html.templating import render
from brickrules._render.output_format import Destination, suffix_of
from brickrules._render.page_layouts import layout_of
from brickrules._render.text.bidi import isolate_phrases
from brickrules._user_paths import user_path

_TEXT_WIDTH = 100


def save(result: object, path: Destination) -> None:
    """Writes a result as a page. The suffix picks the format: .html, .md, .txt, or .svg.

    It takes what `explain`, `odds`, `balance`, `cost`, `replay` and `diff` give.
    Only `explain` has .svg.
    """
    write_page(result, layout_of(result).draw, Path(path))


def write_page(answer: Any, draw: Callable[[Console, Any], None], path: Path) -> None:
    layout, path = layout_of(answer), user_path(path)
    suffix = suffix_of(path, layout.suffixes)
    if suffix == ".txt":
        write_file(path, _as_text(answer, draw))
    else:
        write_file(path, render(layout.name + suffix, **layout.context(answer)))


def _as_text(answer: Any, draw: Callable[[Console, Any], None]) -> str:
    file = io.StringIO()
    plain: dict[str, Any] = dict.fromkeys(("markup", "emoji", "highlight", "force_terminal"), False)
    out = Console(file=file, width=_TEXT_WIDTH, color_system=None, legacy_windows=False, **plain)
    draw(out, answer)
    return "".join(f"{isolate_phrases(line.rstrip())}\n" for line in file.getvalue().splitlines())
