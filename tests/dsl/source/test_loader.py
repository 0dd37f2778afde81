import json
import pickle
import shutil
from pathlib import Path

import pytest

from brickdsl import limits
from brickdsl.diagnostics import RulesError
from brickdsl.source import Builtin, Bundle, bundle_of, load_bundle

BUILT_IN = ["rulesets/tug-of-war/ruleset.yaml", "content/tug-of-war/teams.yaml"]


def shown(bundle):
    return [[file.shown for file in part.files] for part in bundle.parts]


def link(name, target):
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("this system does not let us make links")


def test_the_built_in_list_has_games_before_forks(builtin_rulesets):
    assert builtin_rulesets.listing() == [
        Builtin("tug-of-war", "Rope and Mud", ("tow", "rope"), "Two teams\npull.", ()),
        Builtin("icy", "icy", (), "", ("tow",)),
    ]


@pytest.mark.parametrize("typed", ["tug-of-war", "Tug_of_War", "TOW", "rope & mud"])
def test_a_built_in_by_name_alias_or_title(builtin_rulesets, typed):
    assert shown(load_bundle(typed, builtin_rulesets)) == [BUILT_IN]


def test_a_built_in_by_its_folder_brings_its_content(builtin_rulesets):
    assert shown(
        load_bundle(builtin_rulesets.root / "rulesets" / "tug-of-war", builtin_rulesets)
    ) == [BUILT_IN]


def test_a_folder_hides_a_built_in_only_if_it_holds_a_ruleset(builtin_rulesets, write):
    write({"tow/cards.html": "", "rope/mine.yaml": "extends: rope"})
    assert shown(load_bundle("tow", builtin_rulesets)) == [BUILT_IN]
    assert shown(load_bundle("rope", builtin_rulesets)) == [BUILT_IN, ["rope/mine.yaml"]]


def test_which_files_of_a_folder_are_read(builtin_rulesets, write):
    read = ["a.yaml", "b.YAML", "c.yml", "d.json", "deep/er/e.yaml", "notepad.yaml.txt"]
    skipped = [".a.yaml", "a.yaml~", "#a.yaml#", "a.yaml.bak", "~$a.yaml", ".git/x.yaml"]
    skipped += ["__MACOSX/a.yaml", "game.schema.json", "saved.jsonl", "README.md"]
    write({f"mine/{name}": "" for name in read + skipped})
    assert shown(load_bundle("mine/", builtin_rulesets)) == [[f"mine/{name}" for name in read]]


def test_paths_start_from_the_file_that_extends(builtin_rulesets, write):
    write(
        {
            "forks/top/main.yaml": "extends: [../a.yaml, '..\\b']",
            "forks/a.yaml": "extends: tow",
            "forks/b.yaml": "extends: tug-of-war",
        }
    )
    bundle = load_bundle("forks/top", builtin_rulesets)
    assert shown(bundle) == [BUILT_IN, ["forks/a.yaml"], ["forks/b.yaml"], ["forks/top/main.yaml"]]
    assert [part.parents for part in bundle.parts] == [(), (0,), (0,), (1, 2)]
    assert {Path("forks/top").resolve(), Path("forks/b.yaml").resolve()} <= set(bundle.paths)


def test_a_parent_or_fork_kept_inside_the_other(builtin_rulesets, write):
    write({"a/main.yaml": "extends: base", "a/base/x.yaml": "extends: tow"})
    write({"b/x.yaml": "", "b/forks/f.yaml": "extends: .."})
    assert shown(load_bundle("a", builtin_rulesets)) == [
        BUILT_IN,
        ["a/base/x.yaml"],
        ["a/main.yaml"],
    ]
    assert shown(load_bundle("b/forks/f.yaml", builtin_rulesets)) == [
        ["b/x.yaml"],
        ["b/forks/f.yaml"],
    ]


def test_text_in_place_of_a_file(builtin_rulesets):
    assert shown(bundle_of("extends: icy", builtin_rulesets, name="x.yaml"))[1:] == [
        ["rulesets/icy/ruleset.yaml"],
        ["x.yaml"],
    ]


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("mnie.yaml", r"called mnie\.yaml\n  did you mean mine\.yaml\?"),
        ("tug-of-wart", "did you mean tug-of-war"),
        ("zzz", "or one of tug-of-war or icy"),
        ("", "there is no ruleset"),
        ("a\0b", "there is no ruleset"),
        ("x" * 5000, "there is no ruleset"),
        ("papers", "there is no ruleset in the folder papers"),
        ("mine.yaml", r"papers/notes\.txt is not a ruleset file"),
        ("me.yaml", r"me\.yaml extends me\.yaml"),
    ],
    ids=range(9),
)
def test_what_cannot_be_gathered(builtin_rulesets, write, target, message):
    write({"mine.yaml": "extends: papers/notes.txt", "papers/notes.txt": ""})
    write({"me.yaml": "extends: me.yaml"})
    with pytest.raises(RulesError, match=message):
        load_bundle(target, builtin_rulesets)


@pytest.mark.parametrize(("name", "target"), [("x.yaml", "../out/x.yaml"), ("more", "../out")])
def test_no_link_is_followed_out_of_a_folder(builtin_rulesets, write, name, target):
    write({"out/x.yaml": "", "fork/main.yaml": ""})
    link(f"fork/{name}", target)
    with pytest.raises(RulesError, match=f"fork/{name} is a link that leads out"):
        load_bundle("fork", builtin_rulesets)


def test_no_link_is_followed_out_through_extends(builtin_rulesets, write):
    write({"out/x.yaml": "", "fork/main.yaml": "extends: .base"})
    link("fork/.base", "../out")
    with pytest.raises(RulesError, match="is a link that leads out"):
        load_bundle("fork/main.yaml", builtin_rulesets)


def test_links_inside_a_folder_add_nothing(builtin_rulesets, write):
    write({"fork/main.yaml": ""})
    link("fork/again.yaml", "main.yaml")
    link("fork/loop", ".")
    assert shown(load_bundle("fork", builtin_rulesets)) == [["fork/main.yaml"]]


def test_the_depth_of_extends(builtin_rulesets, write):
    write({"f0.yaml": "", **{f"f{n}.yaml": f"extends: f{n - 1}" for n in range(1, 18)}})
    write({"wide.yaml": "extends: [f8, f16]"})
    assert len(load_bundle("f16.yaml", builtin_rulesets).parts) == 17
    for target in ("f17.yaml", "wide.yaml"):
        with pytest.raises(RulesError, match="more than 16 deep"):
            load_bundle(target, builtin_rulesets)


@pytest.mark.parametrize(
    ("count", "size", "message"),
    [(1001, 0, "1,000 files"), (1, limits.FILE_BYTES + 1, "2 MB"), (11, 1_900_000, "20 MB")],
)
def test_the_limits_on_files(builtin_rulesets, write, count, size, message):
    write({f"big/{n}.yaml": b"#" * size for n in range(count)})
    with pytest.raises(RulesError, match=message):
        load_bundle("big", builtin_rulesets)


def test_a_bundle_travels_without_the_disk(builtin_rulesets, write, tmp_path):
    write({"fork/a.yaml": "extends: tow\r\ntitle: 龍\r\n"})
    bundle = load_bundle(Path("fork").resolve(), builtin_rulesets)
    saved = json.dumps(bundle.to_json())
    shutil.rmtree("fork")
    assert tmp_path.name not in saved
    for copy in (Bundle.from_json(json.loads(saved)), pickle.loads(pickle.dumps(bundle))):
        assert copy == bundle
        assert copy.digest == bundle.digest
        assert copy.parts[1].files[0].tree().documents[0].values["title"].text == "龍"


def test_the_digest_follows_the_text_and_not_the_place(builtin_rulesets, write):
    write({"a/f/x.yaml": "title: A\n", "b/f/x.yaml": "title: A\r\n", "c/f/x.yaml": "title: B\n"})
    one, same, other = (load_bundle(f"{home}/f", builtin_rulesets).digest for home in "abc")
    assert one == same != other


def saved(**changes):
    part = {"name": "a", "extends": [], "files": [{"name": "a.yaml", "text": ""}]}
    return {"format": 1, "rulesets": [part | changes]}


@pytest.mark.parametrize(
    "data",
    [
        None,
        [],
        {"format": 1, "rulesets": []},
        saved(extends=[0]),
        saved(extends=[-1]),
        saved(files=[]),
        saved(files=[{"name": "a.yaml", "text": 3}]),
        saved(name=None),
    ],
)
def test_a_damaged_bundle(data):
    with pytest.raises(RulesError, match="damaged"):
        Bundle.from_json(data)


def test_a_bundle_from_a_later_release():
    with pytest.raises(RulesError, match="saved in format 2"):
        Bundle.from_json(saved() | {"format": 2})
