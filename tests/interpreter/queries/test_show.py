import json
from pathlib import Path

import pytest

import brickrules

FIXED = Path(__file__).parent / "fixed"


@pytest.fixture(scope="module")
def basilisk():
    return brickrules.load(FIXED / "basilisk.yaml")


def test_stats_are_worked_out_for_a_recipe(shipped):
    # 6, less an axe, a beard and a shield, is 3; but a dwarf always manages 4.
    stats = brickrules.show(shipped("bnb"), "dwarf + axe + beard + shield").stats
    assert (stats["move"], stats["combat-rating"]) == (4, 5)


def test_conditional_bonuses_are_listed(basilisk):
    conditional = brickrules.show(basilisk, "fighter + dwarf-bane").to_json()["conditional"]
    assert {
        "stat": "combat-rating",
        "rule": "dwarf-bane.bane",
        "effect": "+2 to combat rating",
        "when": "when the foe is dwarf",
    } in conditional


def test_each_value_has_its_origin(basilisk):
    origins = brickrules.show(basilisk, "basilisk").to_json()["origins"]
    assert (origins["move"]["from"], origins["move"]["ruleset"]) == ("basilisk", "basilisk")
    assert (origins["reach"]["from"], origins["reach"]["ruleset"]) == (
        "wolf",
        "bricks-and-basilisks",
    )


def test_a_rule_is_read_back(basilisk):
    assert brickrules.show(basilisk, "basilisk.stare").to_json()["readings"] == [
        "-1 to combat rating when the basilisk is the foe and the figure has no shield"
    ]


def test_a_stat_has_its_roles_and_its_rules_in_order(basilisk):
    move = brickrules.show(basilisk, "move").to_json()
    signs = [rule["rule"].split()[1] for rule in move["rules"]]
    assert move["roles"][0] == {"id": "figure", "type": "creature", "optional": False}
    assert signs.index("-=") < signs.index("at")


def test_list(cli):
    builtin_rulesets = json.loads(cli("list", "--json").out)["rulesets"]
    assert {"bricks-and-basilisks", "basic-block-battles", "p3b4"} <= {
        one["name"] for one in builtin_rulesets
    }
    assert "heave(a, b)" in cli("list", FIXED / "tug.yaml", "actions").out
    assert "giants and gnomes" in cli("list", FIXED / "tug.yaml").out
    assert "did you mean teams?" in cli("list", FIXED / "tug.yaml", "taems").err


def test_list_puts_quiet_stats_last_and_by_name_alone(cli, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("stats: {aim: {base: 1, quiet: true, text: Hidden.}, zeal: {base: 2}}")
    first, _, heading, names = cli("list", path, "stats").out.splitlines()
    assert (first, heading[:10], names) == ("zeal()", "Fine print", "aim")


@pytest.mark.parametrize("name", ["b3", "p3b4"])
def test_everything_with_an_id_can_be_shown(shipped, name, capsys):
    from brickrules._queries.show import contents_of
    from brickrules._render.terminal.console import console
    from brickrules._render.terminal.show_report import print_description

    for section, declared in contents_of(shipped(name)).sections.items():
        apart = f"{section}." * (section in ("armies", "scenarios", "examples"))
        for one in declared[:12]:
            description = brickrules.show(shipped(name), apart + one.id)
            assert json.loads(json.dumps(description.to_json()))["id"] == one.id
            print_description(console(), description)
            assert capsys.readouterr().out
