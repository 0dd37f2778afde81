"""Runs every stage from a bundle of files to a checked ruleset."""

from __future__ import annotations

from brickdsl import disk_cache
from brickdsl.checked import Checked
from brickdsl.diagnostics import Diagnostic, Report
from brickdsl.source import Bundle
from brickdsl.source.gc_pause import gc_paused
from brickdsl.warning_suppression import is_allowed

# The rulesets that this process has put in the disk cache, by their first file's name.
_stored: set[str] = set()


def check_with_cache(bundle: Bundle) -> tuple[Checked, tuple[Diagnostic, ...]]:
    """Like `check_or_raise`, but takes the result from the disk cache when it is there."""
    # Messages name the files as the user typed them, so those names are part of the key.
    shapes = [
        (
            part.name,
            part.parents,
            [(picture.name, picture.fault) for picture in part.pictures],
            [(f.name, f.shown, bool(f.fault), len(f.text)) for f in part.files],
        )
        for part in bundle.parts
    ]
    origin = bundle.is_saved, [str(warning) for warning in bundle.warnings]
    texts = "".join(file.text for part in bundle.parts for file in part.files)
    key = f"checked {shapes} {origin} {texts}"
    with gc_paused():
        found: tuple[Checked, tuple[Diagnostic, ...]] | None = disk_cache.fetch(key)
        if found is None:
            found = check_or_raise(bundle)
            # Storing takes longer than checking a small edit, so a watcher stores only once.
            if (name := bundle.parts[-1].files[0].shown) not in _stored:
                _stored.add(name)
                disk_cache.store(key, found)
    return found


def check_or_raise(bundle: Bundle) -> tuple[Checked, tuple[Diagnostic, ...]]:
    """The checked ruleset and its warnings. Raises `RulesError` if there is any error."""
    report = Report()
    checked = check_bundle(bundle, report)
    report.raise_errors()
    return checked, tuple(found for found in report.diagnostics if not is_allowed(found))


def check_bundle(bundle: Bundle, report: Report) -> Checked:
    """Reports every error. The result can be run only if there was none."""
    # These are slow to import, and a ruleset from the disk cache needs none of them.
    from brickdsl.check import check_declarations
    from brickdsl.resolve.resolver import resolve
    from brickdsl.resolve.unreadable_files import FollowOnFilter

    with gc_paused():
        decls = resolve(bundle, report)
        if all(file.tree().whole for part in bundle.parts for file in part.files):
            return check_declarations(decls, report)
        return check_declarations(decls, FollowOnFilter(report, bundle, decls))
