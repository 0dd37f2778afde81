import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import brickrules


def labels(game):
    return [option.label for option in game.pending.options]


def pick(game, seed, number):
    """Mostly the computer's pick, so that games end; the same for the same decision of a game."""
    chance = random.Random(f"{seed}/{number}")
    question = game.pending
    return chance.choice(question.options) if chance.random() < 0.2 else question.preferred


def saved(game):
    game.save("kept.jsonl")
    return Path("kept.jsonl").read_text().splitlines()[1:]


@pytest.mark.parametrize(("name", "seed"), [("bnb", 1), ("b3", 2), ("p3b4", 3)])
def test_copies_undos_and_saves_along_the_way_change_nothing(shipped, name, seed):
    straight, asked = brickrules.start(shipped(name), seed=seed), []
    while straight.pending:
        asked.append(straight.pending)
        straight.answer(pick(straight, seed, len(asked)))

    game, chance, number = brickrules.start(shipped(name), seed=seed), random.Random(seed), 0
    resume_at = chance.sample(range(len(asked)), 2)
    while game.pending:
        assert game.pending == asked[number]
        if number in resume_at:
            resume_at.remove(number)
            game.save("game.jsonl")
            game = brickrules.resume("game.jsonl")
        elif (detour := chance.random()) < 0.15:
            game, other = chance.sample([game, game.copy()], 2)
            for _ in range(chance.randrange(8)):
                if other.pending:
                    other.answer(chance.choice(other.pending.options))
        elif detour < 0.25:
            for _ in range(chance.randrange(4)):
                number -= game.undo()
        else:
            number += 1
            game.answer(pick(game, seed, number))
    assert number == len(asked) > 20
    assert (game.outcome, game.winner) == (straight.outcome, straight.winner)
    assert game.view() == straight.view()
    assert saved(game) == saved(straight)


def test_it_plays_the_game_that_the_terminal_plays(play):
    play(None, "--as", "none", "--seed", 4, "--set", "aim=1")
    game = brickrules.start("snowballs.yaml", seed=4, settings={"aim": 1}, people="none")
    assert game.pending is None
    assert saved(game) == Path("game.jsonl").read_text().splitlines()[1:]


def test_it_asks_every_side_in_plain_data():
    game = brickrules.start("snowballs.yaml", settings={"aim": 0})
    question = game.pending
    assert (question.side, question.question) == ("red", "What does Ann do?")
    assert sorted(labels(game)) == ["rest", "throw at Bob"]
    assert question.preferred.label == "throw at Bob"
    assert pickle.loads(pickle.dumps(question)) == question
    game.answer(json.loads(json.dumps(question.preferred)))
    assert (game.pending.side, game.outcome, game.winner) == ("blue", "unfinished", None)


def test_real_dice_are_asked_for():
    game = brickrules.start("snowballs.yaml", people="red", real_dice=True)
    game.answer("Throw at Bob")
    assert (game.pending.type, game.pending.dice) == ("roll", "d6")
    with pytest.raises(brickrules.RulesError, match="d6 cannot roll"):
        game.answer([7])
    game.answer([4])
    game.answer(3)
    assert (game.pending, game.outcome, game.winner) == (None, "win", "blue")
    with pytest.raises(brickrules.RulesError, match="no question is waiting"):
        game.answer(0)
    assert game.undo()
    assert (game.pending.type, game.winner) == ("roll", None)


@pytest.mark.parametrize("wrong", [2, -1, "dance", 1.5, True, ("a",)])
def test_an_answer_that_does_not_fit_changes_nothing(wrong):
    game = brickrules.start("snowballs.yaml")
    question = game.pending
    with pytest.raises(brickrules.RulesError, match="is not an option when Ann is asked"):
        game.answer(wrong)
    assert game.pending == question
    assert not game.undo()


def test_an_option_of_an_earlier_question_is_refused():
    game = brickrules.start("snowballs.yaml", settings={"aim": 0})
    earlier = game.pending.preferred
    game.answer(earlier)
    with pytest.raises(brickrules.RulesError, match="throw at Bob is not an option"):
        game.answer(earlier)


def test_a_view_shows_the_middle_of_a_turn(fork):
    ruleset = fork('change: {rest: {do: "thrower.at = point(2, 2)\\nlet n = roll d6"}}')
    game = brickrules.start(ruleset, real_dice=True)
    game.answer("rest")
    view = game.view("Blue")
    assert (view["side"], view["round"], view["turn"]) == ("blue", 1, "red")
    assert view["board"] == {"b2": "Ann", "d1": "tree", "d2": "Bob"}
    with pytest.raises(brickrules.RulesError, match="no side green"):
        game.view("green")


def test_a_game_whose_rules_fail_can_be_undone(fork):
    game = brickrules.start(fork("change: {rest: {do: thrower.rests = 1 / thrower.rests}}"))
    with pytest.raises(brickrules.RulesError, match="divides by zero"):
        game.answer("rest")
    assert (game.pending, game.outcome) == (None, "unfinished")
    assert game.undo()
    assert "rest" in labels(game)


def test_only_save_writes_and_it_replaces_only_a_saved_game(folder):
    game = brickrules.start("snowballs.yaml")
    game.save("game.jsonl")
    before = Path("game.jsonl").read_bytes()
    resumed = brickrules.resume("game.jsonl")
    resumed.answer("rest")
    assert Path("game.jsonl").read_bytes() == before
    resumed.save("game.jsonl")
    assert brickrules.resume("game.jsonl").pending.side == "blue"
    with pytest.raises(brickrules.RulesError, match="is not a saved game"):
        game.save("snowballs.yaml")


def test_copies_may_go_to_other_threads():
    game = brickrules.start("snowballs.yaml", "crowd", seed=5, settings={"aim": 1})

    def finish(copy):
        while copy.pending:
            copy.answer(None)
        return copy.view()

    with ThreadPoolExecutor(4) as threads:
        views = list(threads.map(finish, [game.copy() for _ in range(8)]))
    assert views == [finish(game)] * 8
