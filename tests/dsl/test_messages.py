"""Each case in messages/ is a file, then exactly what its author is told.

UPDATE_SNAPSHOTS=1 writes the messages afresh. Read them before you keep them.
"""

import os
import re
from pathlib import Path

import pytest

from brickdsl.diagnostics import RulesError

PAGES = sorted((Path(__file__).parent / "messages").glob("*.txt"))
CODE_PAGES = ("grammar", "checker")
CASE = re.compile(r"^=== (.*)\n((?:(?!=== |--- says).*\n)*)(?:--- says\n(?:(?!=== ).*\n)*)?", re.M)
JARGON = re.compile(r"\b(None|str|dict|Fraction|token|scalar|mapping|node|schema|properties)\b")


def files_of(written):
    text, *others = re.split(r"^--- (\w+)\.yaml\n", written, flags=re.M)
    text = text.replace("<tab>", "\t").replace("<nbsp>", "\xa0").replace("<bell>", "\a")
    return {"mine": text, **dict(zip(others[::2], others[1::2], strict=True))}


def diagnostics_of(read, files, with_code):
    others = {name: text for name, text in files.items() if name != "mine"}
    try:
        return read(files["mine"], with_code, **others)[1]
    except RulesError as error:
        return error.diagnostics


def said(read, written, with_code):
    diagnostics = diagnostics_of(read, files_of(written), with_code)
    assert diagnostics, written
    for diagnostic in diagnostics:
        assert diagnostic.span, diagnostic
        assert not JARGON.search(f"{diagnostic.message} {diagnostic.mend}"), diagnostic
    lines = "\n".join(map(str, diagnostics)).replace("\a", "?").split("\n")
    return "".join(f"{line.rstrip()}\n" for line in lines)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_messages(page, read):
    kept = page.read_text(encoding="utf-8")
    fresh = "\n".join(
        f"=== {title}\n{written}--- says\n{said(read, written, page.stem in CODE_PAGES)}"
        for title, written in CASE.findall(kept)
    )
    if os.environ.get("UPDATE_SNAPSHOTS"):
        page.write_text(fresh, encoding="utf-8")
    else:
        assert fresh == kept


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_each_fix_clears_its_diagnostic(page, read):
    with_code, fixes = page.stem in CODE_PAGES, 0
    for title, written in CASE.findall(page.read_text(encoding="utf-8")):
        files = files_of(written)
        for found in diagnostics_of(read, files, with_code):
            if found.fix:
                fixes += 1
                fixed = files | {Path(found.fix.span.source.name).stem: found.fix.applied()}
                left = [(d.message, d.span.line) for d in diagnostics_of(read, fixed, with_code)]
                assert (found.message, found.span.line) not in left, title
    assert fixes or with_code
