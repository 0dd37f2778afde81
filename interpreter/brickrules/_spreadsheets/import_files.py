"""Imports a sheet from disk into a fork on disk."""

from __future__ import annotations

from pathlib import Path

from brickdsl import limits
from brickdsl.diagnostics import refusal
from brickdsl.source.loader import load_bundle
from brickrules._atomic_write import write_file
from brickrules._authoring.append_declarations import is_editable, path_of
from brickrules._ruleset.load import Ruleset, builtin_rulesets, bundle_at, load
from brickrules._spreadsheets.import_sheet import ForkFiles, SheetImport, plan_import, section_for


def import_file(fork: str, sheet: Path, section: str | None, write: bool) -> SheetImport:
    """Nothing is written unless every row is sound and the fork loads with them."""
    ruleset = load(fork)
    home, own = path_of(ruleset), bundle_at(ruleset).parts[-1].files
    if not is_editable(home):
        mend = f"make a fork first, and import into that: brickrules fork {fork} our-rules"
        raise refusal(f"{fork} cannot be changed", mend=mend, code="not-editable")
    try:
        with sheet.open("rb") as opened:
            data = opened.read(limits.SHEET_BYTES + 1)
    except OSError as error:
        message = f"cannot read {sheet}: {(error.strerror or 'it failed').lower()}"
        raise refusal(
            message, mend="name a .csv, .xlsx or .ods file", code="unreadable-sheet"
        ) from None
    is_folder = home.is_dir()
    paths = {file.shown: home.parent / file.name if is_folder else home for file in own}

    def new_file(name: str) -> str:
        if not is_folder:
            return own[0].shown
        path = home / f"{name}.yaml"
        shown = next((key for key in paths if paths[key] == path), Path(fork, path.name).as_posix())
        paths[shown] = path
        return shown

    def load_with(texts: dict[str, str]) -> Ruleset:
        drafts = {paths[name]: text for name, text in texts.items()}
        return Ruleset(load_bundle(fork, builtin_rulesets(), drafts))

    files = ForkFiles({file.shown: file.text for file in own}, new_file, load_with)
    section = section or section_for(ruleset, data, sheet.name)
    plan = plan_import(ruleset, files, section, data, sheet.name)
    if write:
        _write_all({paths[name]: text for name, text in plan.texts.items()})
    return plan


def _write_all(texts: dict[Path, str]) -> None:
    """If one file cannot be written, those before it are put back."""
    before: dict[Path, bytes | None] = {}
    try:
        for path, text in texts.items():
            old = path.read_bytes() if path.exists() else None
            write_file(path, text.replace("\n", "\r\n") if old and b"\r\n" in old else text)
            before[path] = old
    except BaseException:
        for path, old in before.items():
            if old is None:
                path.unlink()
            else:
                write_file(path, old)
        raise
