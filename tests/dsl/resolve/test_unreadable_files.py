"""A file that cannot be read hides no fault in the others, and causes none."""

from dataclasses import replace
from pathlib import Path

import pytest

from brickdsl.diagnostics import Report
from brickdsl.pipeline import check_bundle
from brickdsl.source import load_bundle
from brickrules._ruleset.load import bundle_at

HEAD = "extends: quest\ntags: [scaly]\ncreatures:\n  newt: {move: 2}\n"
# One fault in a declaration and one in a rule, among sound uses of the other file's names.
OTHER = """
creatures:
  eft: {like: newt, tags: scaly}
  toad: {move: fast}
rules:
  slither: speed += 1 when figure is scaly
  hop: speed += "far"
armies:
  pond: [2 newt]
"""


def faults(bundle):
    report = Report()
    check_bundle(bundle, report)
    return report.diagnostics


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "other.yaml").write_text(OTHER)
    return tmp_path


def places(folder, builtin_rulesets):
    found = faults(load_bundle(folder, builtin_rulesets))
    return [(Path(d.span.source.name).name, d.span.line) if d.span else d.code for d in found]


def test_bad_yaml_leaves_the_other_files_checked_against_the_parent(folder, builtin_rulesets):
    (folder / "head.yaml").write_text(HEAD.replace("  newt", "\tnewt"))
    expected = [("head.yaml", 4), ("other.yaml", 4), ("other.yaml", 7)]
    assert places(folder, builtin_rulesets) == expected


def test_so_does_a_file_that_is_not_text(folder, builtin_rulesets):
    (folder / "fork.yaml").write_text("extends: quest")
    (folder / "head.yaml").write_bytes(bytes(range(1, 9)))
    expected = [("head.yaml", 1), ("other.yaml", 4), ("other.yaml", 7)]
    assert places(folder, builtin_rulesets) == expected


def test_so_does_a_file_that_the_system_cannot_read(folder, builtin_rulesets):
    (folder / "fork.yaml").write_text("extends: quest")
    (folder / "head.yaml").symlink_to("gone.yaml")
    expected = ["unreadable-file", ("other.yaml", 4), ("other.yaml", 7)]
    assert places(folder, builtin_rulesets) == expected


def test_any_one_unreadable_file_of_a_game_gives_one_error():
    bundle = bundle_at("p3b4")
    [part] = bundle.parts
    for file in (file for file in part.files if "examples" not in file.name):
        files = (replace(f, text=f"\t{f.text}\n\t:") if f is file else f for f in part.files)
        found = faults(replace(bundle, parts=(replace(part, files=tuple(files)),)))
        assert {fault.span.source.name for fault in found} == {file.shown}
