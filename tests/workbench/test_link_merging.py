"""A club mate's link, written into the author's own files."""

import pytest
import yaml

from brickdsl.diagnostics import RulesError
from brickdsl.source.zips import PackedRuleset
from brickrules._authoring.share_link import SharedRules, encode_link
from brickrules._service.document_hosts import MemoryHost
from brickrules._service.link_merging import merge_link
from brickrules._service.workspace import ServiceCall, Workspace

GAME = """\
settings: {range: 3}
kinds:
  kid: {section: kids, fields: {aim: 3, pace: 1}}
tags: [tall, shy]
kids:
  ann: {tags: [tall]}
  bob: {}
stats:
  skill: {given: {kid: kid}, base: kid.aim}
"""
OURS = """\
extends: ../game.yaml
kids:
  cat:
    aim: 4  # steady
    tags: [tall]
    rules:
      keen: skill += 1
change:
  ann: {aim: 1}
"""


@pytest.fixture
def merged(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    host = MemoryHost(tmp_path / "ours")
    workspace = Workspace(lambda drafts: host.load("", drafts))
    workspace.set_text("ruleset.yaml", OURS)

    def merge(text):
        files = {"ruleset.yaml": f"title: Theirs\nextends: ours\n{text}"}
        link = encode_link(SharedRules(PackedRuleset("theirs", files), {}))
        return merge_link(ServiceCall(workspace, {"link": link}, print))["files"]["ruleset.yaml"]

    return merge


def test_a_number_changes_where_it_is_written(merged):
    assert merged("change: {cat: {aim: 6}}") == OURS.replace("aim: 4", "aim: 6")


@pytest.mark.parametrize(
    ("theirs", "path", "expected"),
    [
        ("change: {ann: {pace: 2}}", "change.ann", {"aim": 1, "pace": 2}),
        ("change: {kids: {bob: {pace: 2}}}", "change.bob", {"pace": 2}),
        ("change: {cat: {tags: {add: shy, remove: tall}}}", "kids.cat.tags", ["shy"]),
        ("change: {ann: {tags: {add: shy}}}", "change.ann.tags", {"add": ["shy"]}),
        ("change: {cat: {rules: {keen: skill += 2}}}", "kids.cat.rules", {"keen": "skill += 2"}),
        ("kids: {dan: {like: cat}}", "kids.dan", {"like": "cat"}),
        ("settings: {range: 5}", "settings", {"range": 5}),
        ("remove: [bob]", "remove", ["bob"]),
        ("remove: [cat.keen]", "kids.cat.rules", None),
    ],
)
def test_each_sort_of_change(merged, theirs, path, expected):
    found = yaml.safe_load(merged(theirs))
    assert "title" not in found
    for key in path.split("."):
        found = found.get(key)
    assert (found or None) == expected


def test_rules_that_do_not_fit_are_refused(merged):
    with pytest.raises(RulesError, match="eve"):
        merged("change: {eve: {aim: 2}}")
