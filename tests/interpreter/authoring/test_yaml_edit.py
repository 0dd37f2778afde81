import pytest

from brickdsl.diagnostics import RulesError
from brickrules._authoring.yaml_edit import remove_value, set_value, value_at

FILE = """\
# Our monsters.
creatures:
  orc:
    move: 4   # slow
    text: "Green."
    tags:
      - big

  imp: {like: orc, move: 6}

# The end.
change:
  # wolf: {move: 9}
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("creatures.orc.move", 5, "move: 4 ", "move: 5 "),
        ("creatures.orc.text", "a: b", '"Green."', '"a: b"'),
        ("creatures.orc.tags", ["big", "mean"], "- big\n", "- big\n      - mean\n"),
        ("creatures.orc.tags", [], "tags:\n      - big", "tags: []"),
        ("creatures.orc.flies", True, "- big\n", "- big\n    flies: true\n"),
        ("creatures.orc.move", "a\nb", "4   # slow", "|   # slow\n      a\n      b"),
        ("creatures.imp.move", 7, "move: 6}", "move: 7}"),
        ("creatures.imp.rules.sly", "x, y", "move: 6}", 'move: 6, rules: {sly: "x, y"}}'),
        ("creatures.elf", {"like": "orc"}, "6}\n", "6}\n\n  elf:\n    like: orc\n"),
        ("change.wolf.move", 8, "change:\n", "change:\n  wolf:\n    move: 8\n"),
        ("remove", ["wolf"], "change:\n", "change:\n\nremove: [wolf]\n"),
    ],
)
def test_setting_a_value_changes_only_its_own_text(path, value, old, new):
    assert set_value(FILE, path.split("."), value).applied() == FILE.replace(old, new)


@pytest.mark.parametrize(
    ("path", "gone"),
    [
        ("creatures.orc.move", "    move: 4   # slow\n"),
        ("creatures.orc.tags", "    tags:\n      - big\n"),
        ("creatures.imp.like", "like: orc, "),
        ("creatures.imp.move", ", move: 6"),
        ("creatures.imp", "\n  imp: {like: orc, move: 6}\n"),
    ],
)
def test_removing_a_value_takes_only_its_own_text(path, gone):
    assert remove_value(FILE, path.split(".")).applied() == FILE.replace(gone, "")


def test_parents_left_empty_are_removed_too():
    text, path = "name: x\nchange:\n  orc:\n    move: 5\n", ["change", "orc", "move"]
    assert remove_value(text, path).applied() == "name: x\n"
    assert remove_value(text, path, keep=1).applied() == "name: x\nchange:\n"
    assert remove_value(text, ["change", "elf"]) is None


@pytest.mark.parametrize(
    "text", ["", "# only a comment", "{}", '{"name": "x"}', "a: |\n  b\n  # c"]
)
def test_a_value_can_be_added_to_any_file(text):
    after = set_value(text, ["tags", "big", "text"], "Large.").applied()
    assert value_at(after, ["tags", "big"]) == {"text": "Large."}


def test_a_shared_value_is_overridden_or_refused():
    text = "a: &base {move: 4}\nb:\n  <<: *base\nc: *base\n"
    assert set_value(text, ["b", "move"], 5).applied() == text.replace("e\nc", "e\n  move: 5\nc")
    for path in (["a", "move"], ["c", "move"]):
        with pytest.raises(RulesError, match="without changing something else"):
            set_value(text, path, 5)


def test_broken_yaml_is_not_edited():
    with pytest.raises(RulesError):
        set_value("a: [1,\nb: 2\n", ["b"], 3)
