import json
import re
from pathlib import Path

import pytest

import brickrules

FIXED = Path(__file__).parent / "fixed"
TUG = FIXED / "tug.yaml"
OLAF, GROK = "Olaf = viking + axe + horned-helmet", "Grok = orc + sword + shield"


def said(text):
    """The lines of a trace, without its branches and margins."""
    return [" ".join(re.sub("[│├└─]", "", line).split()) for line in text.splitlines()]


def test_a_fight_reads_aloud_on_one_screen(cli):
    status, out, _ = cli("explain", "bnb", "fight", OLAF, GROK, "--dice", "4,3")
    assert status == 0
    assert len(out.splitlines()) <= 23
    assert max(map(len, out.splitlines())) <= 80
    for line in (
        "Olaf fights Grok Bricks and Basilisks",
        "Olaf rolls 4 + 5 = 9",
        "+1 axe Weapons",
        "Grok rolls 3 + 3 = 6",
        "Olaf wins by 3 and deals 1 hit",
        "· natural six not applied: die is 4, not 6",
        "pips 0 → 1",
    ):
        assert line in said(out)


def test_all_gives_each_rule_consulted_with_its_clause_and_place(shipped):
    explanation = brickrules.explain(
        shipped("bnb"), "fight", OLAF, GROK, dice=[4, 3], everything=True
    )
    assert re.search(
        r"fighter.natural-six \(Olaf\) not applied: needs die == 6, but die is 4, not 6; "
        r"content/bricks-and-basilisks/\S+\.yaml:\d+",
        " ".join(said(str(explanation))),
    )


def test_a_game_that_says_nothing_still_tells_its_rolls_stats_and_changes():
    assert said(str(brickrules.explain(TUG, "heave", "giants", "gnomes", dice=[3, 3]))) == [
        "heave (giants, gnomes) tug",
        "d6 rolls 3 for heave",
        "pull (giants): 1",
        "d6 rolls 3 for heave",
        "pull (gnomes): 0",
        "gnomes's ground 3 → 2",
    ]


def test_a_new_monster_is_marked_as_the_forks():
    # The wolf's 2, against print 1, axe 1, dwarf's axe 1 and stare -1. A 5 is venomous.
    explanation = brickrules.explain(
        FIXED / "basilisk.yaml", "fight", "basilisk", "dwarf + axe", dice=[5, 4]
    )
    lines = said(str(explanation))
    assert "basilisk rolls 5 + 2 = 7" in lines
    assert "dwarf rolls 4 + 2 = 6" in lines
    assert "basilisk wins by 1 and deals 2 hits" in lines
    assert "+1 venom [basilisk]" in lines
    assert "-1 stare (basilisk) [basilisk]" in lines


def test_a_fork_changes_sets_and_removes():
    house = brickrules.load(FIXED / "house.yaml")
    assert brickrules.explain(house, "move", "dwarf").value == 7
    assert brickrules.explain(house, "hits", "fighter + sword", roles={"die": 6}).value == 3
    with pytest.raises(brickrules.RulesError, match="walktopus"):
        brickrules.show(house, "walktopus")


@pytest.mark.parametrize("name", ["tug", "basilisk", "house"])
def test_the_fixed_files_pass_check_and_test(cli, name):
    assert cli("check", FIXED / f"{name}.yaml").status == 0
    assert cli("test", FIXED / f"{name}.yaml").status == 0


def test_a_refused_action_lists_every_rule_that_forbids_it(cli):
    shot = ("explain", "bnb", "shoot", "hobbit + bow", "ninja", "--given", "at-range(30)")
    status, out, _ = cli(*shot, "--json")
    assert status == 1
    assert sorted(json.loads(out)["refused"]) == ["ninja.unseen", "shoot.too-far"]
    assert "is 30, above 18" in cli(*shot).out


def test_an_illegal_load_lists_every_rule_that_forbids_it(cli):
    status, _, err = cli("explain", "bnb", "fight", "goblin + musket", "orc + bow")
    assert status == 1
    assert "goblin cannot take musket" in err
    assert "orc cannot take bow" in err


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ("4", "the dice ran out: die 2 is a d6 for fight roll (Grok)"),
        ("4,7", "die 2 is a d6 for fight roll (Grok), and cannot show 7"),
        ("0,3", "die 1 is a d6 for fight roll (Olaf), and cannot show 0"),
        ("4,3,2", "nothing was rolled after 4 and 3"),
    ],
)
def test_wrong_dice_say_which_roll_was_wanted(cli, dice, message):
    status, out, err = cli("explain", "bnb", "fight", OLAF, GROK, "--dice", dice)
    assert status == 1
    assert message in err
    assert "Olaf fights Grok" in out


def test_a_random_run_says_how_to_repeat_it(cli):
    heave = ("explain", TUG, "heave", "giants", "gnomes")
    trace, _, advice = cli(*heave).out.rstrip().rpartition("\n")
    dice, seed = re.fullmatch(r"To repeat this, add --dice (\S+) or --seed (\d+)", advice).groups()
    assert cli(*heave, "--dice", dice).out.rstrip() == trace
    assert cli(*heave, "--seed", seed).out.startswith(trace)


def test_answers_given_steps_and_settings(shipped):
    bnb = shipped("bnb")
    calm = brickrules.explain(bnb, "fight", OLAF, GROK, dice=[4, 3], choose="no")
    assert "Olaf rolls 4 + 3 = 7" in said(str(calm))
    hurt = brickrules.explain(TUG, "heave", "giants", "gnomes", dice=[6, 1], given="b.ground = 1")
    assert hurt.to_json()["things"][1]["state"] == {"ground": 0}
    ogre = brickrules.show(bnb, "ogre", settings={"ogre-horns": 3})
    assert ogre.stats["endurance"] == 3


def test_names_are_found_however_they_are_spelt(shipped):
    spelt = brickrules.explain(shipped("bnb"), "Combat Rating", "Fighter + big_axe")
    assert spelt.value == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["heaev", "giants"], "did you mean heave?"),
        (["heave", "giants"], "heave needs its b"),
        (["heave", "giants", "gnomes", "gnomes"], "heave has no role left for gnomes"),
        (["heave", "giants", "gnomes", "--dice", "4", "3"], "join the dice with commas"),
        (["Al = giants", "gnomes"], "name the action or stat before the recipes"),
        (["heave", "giants", "--role", "c=gnomes"], "heave has no role c"),
        (["heave", "2 giants", "gnomes"], "one thing is wanted here"),
        (["heave", "giants + gnomes", "gnomes"], "giants cannot hold gnomes"),
        (["match", "giants", "gnomes"], "match is a contest"),
        (["pull", "giants", "--set", "mud=1"], "tug has no setting mud"),
        (["pull", "giants", "--given", "side.gruond = 1"], "did you mean ground?"),
        (["pull", "giants", "--choose", "yes"], "no choice was left for the answer yes"),
    ],
)
def test_a_request_that_does_not_fit_is_refused(cli, arguments, message):
    status, _, err = cli("explain", TUG, *arguments)
    assert (status, message in err) == (1, True)
    assert json.loads(cli("explain", TUG, *arguments, "--json").out)["ok"] is False


@pytest.mark.parametrize("option", [("--role", "a"), ("--colour",)])
def test_bad_usage_exits_with_2(cli, option):
    assert cli("explain", TUG, "heave", "giants", "gnomes", *option).status == 2
