import textwrap

import pytest

# Small enough to work out by hand. In a bout the first wins a round with chance
# (21 - 6) / 36 at equal strength, and every round that is not tied decides it.
BRAWL = """\
name: brawl
settings:
  swing: {type: integer, minimum: 0, default: 1, text: What a club adds.}
kinds:
  brawler:
    section: brawlers
    fields:
      strength: {type: integer, minimum: 0, default: 0, text: What it adds to its die.}
      stance: {enum: [high, low], text: How it stands.}
    state: {down: false, bruises: 0}
  tool:
    section: tools
    bearer: brawler
    fields:
      weight: {type: integer, minimum: 2, maximum: 9}  # brickrules: allow unread-field
brawlers:
  ann: {stance: high}
  bob: {stance: low}
  cub: {like: bob}
tools:
  club:
    weight: 3
    rules:
      heft: {text: A club adds its swing., rule: power += swing}
stats:
  power:
    given: {brawler: brawler}
    base: brawler.strength
actions:
  clash:
    given: {a: brawler, b: brawler}
    says: "{a} meets {b}"
    result: integer
    do: |
      let margin = (roll d6 + power(a)) - (roll d6 + power(b))
      if margin != 0: floor-it(b if margin > 0 else a)
      return margin
    rules:
      fair: {text: Nobody hits the fallen., rule: forbid clash when b is down}
  floor-it:
    given: {loser: brawler}
    do: |
      loser chooses tool or none in loser.items asking "Drop what?"
      if tool is not none: destroy tool
      loser.down = true
      loser.bruises += 1
contests:
  bout:
    given: {a: brawler, b: brawler}
    round: clash(a, b)
    outcomes: {first: b is down, second: a is down}
game:
  contest: bout
  roster: [ann, bob, ann + club]
examples:
  club-helps:
    text: A club adds 1.
    cast: {ann: ann + club}
    then: [power(ann) == 1]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, which has brawl.yaml in it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "brawl.yaml").write_text(BRAWL)
    return tmp_path


@pytest.fixture
def fork_of(folder):
    """Writes a fork of brawl.yaml, and gives its name."""

    def write(text, name="fork.yaml", parent="brawl.yaml"):
        (folder / name).write_text(f"extends: {parent}\n{textwrap.dedent(text)}")
        return name

    return write
