"""A short, seeded run of the fuzzers of the service's requests and of the newer formats."""

import random

import pytest
from fuzz import formats, service_requests
from fuzz.service_requests import SAMPLES, Client

from brickrules._service.request_table import WORKBENCH_REQUESTS


def test_every_request_has_a_sample():
    own = {f"brickrules/{name}" for names in WORKBENCH_REQUESTS.values() for name in names}
    assert set(SAMPLES) == own | set(Client().service.language.methods)


@pytest.mark.parametrize("seed", range(3))
def test_no_request_gives_an_internal_error(seed):
    service_requests.session(seed, random.Random(seed).sample([*SAMPLES], len(SAMPLES)))


@pytest.mark.parametrize(
    "name", ["dice", "abilities", "tables", "csv", "xlsx", "ods", "links", "zips"]
)
def test_damaged_input_is_read_or_refused(name):
    chance, seeds = random.Random(name), formats.seeds(name)
    for _ in range(10):
        data, other = chance.choice(seeds), chance.choice(seeds)
        at, start = chance.randrange(len(data)), chance.randrange(len(other))
        getattr(formats, name)(data[:at] + other[start : start + 3] + data[at + 1 :])


@pytest.mark.parametrize(
    ("method", "params", "said"),
    [
        ("entry", {}, "params needs id"),
        ("entry", ["wolf"], "params cannot be a list"),
        ("cards", {"subjects": ["wolf", 1]}, "params.subjects.1 cannot be 1"),
        ("move_odds", {"place": True}, "params.place cannot be True"),
        ("open_zip", {"name": "a", "data": "A", "nearby": []}, "params.data cannot be 'A'"),
        ("move_odds", {"place": 99}, "that move is no longer offered"),
        ("full_odds", {"place": 99}, "that move is no longer offered"),
        ("turn_log", {"turn": 99}, "the game has not got that far"),
        ("earlier_position", {"stop": 99}, "the game has not got that far"),
        ("new_entry", {"section": "gone", "title": "A"}, "gone"),
        ("why_not_offered", {"action": "gone", "target": ""}, "gone"),
        ("add_rule", {"id": "hold", "pattern": "ability"}, "nothing to fill in such a rule"),
    ],
)
def test_a_request_that_cannot_be_answered_says_why(method, params, said):
    client = Client()
    client.begin()
    client.ask(f"brickrules/{method}", params)
    error = client.sent[-1]["error"]
    assert said in error["message"]
    assert error["code"] == (-32602 if said.startswith("params") else -32803)
