"""A ruleset's declarations, once forks are applied and `like` is resolved.

Nothing here is parsed yet: rules and steps are `Code`. Every mapping keyed by id is sorted by id,
so that how entries are spread over files can change no result. Roles, outcomes, sides and casts
keep the order in which they were written.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from brickdsl.code import Code
from brickdsl.diagnostics import Span
from brickdsl.dice_pools import Handful
from brickdsl.types import Type
from brickdsl.values import Point

SIDE = "side"
GAME = "game"
# The periods that a game with a `turn` has without declaring them.
TURN, ROUND = "turn", "round"
# In `Declarations.broken` when the game's `abilities` had an error.
ABILITY_RULES = "game.abilities"
# The stat that `lower` makes of the game's `later-gain`.
LATER_GAIN = "abilities_later"


class Ref(NamedTuple):
    """An id, at the place where something mentions it."""

    id: str
    span: Span


@dataclass(frozen=True)
class Layer:
    """One ruleset in a chain of forks. The base has depth 0."""

    name: str
    title: str
    depth: int


@dataclass(kw_only=True, eq=False)
class Declaration:
    id: str
    span: Span
    layer: Layer
    changed_by: tuple[Layer, ...] = ()
    # The author's title, or else the id's last part with spaces for hyphens.
    title: str
    text: str = ""
    # Where the text quotes numbers: the same, with its fields and settings still in braces.
    template: str = ""
    source: str = ""
    # True for what `lower` made, which is never listed or printed.
    generated: bool = False

    @property
    def fork(self) -> Layer | None:
        """The fork that added or last changed this, if one did."""
        last = self.changed_by[-1] if self.changed_by else self.layer
        return last if last.depth else None


@dataclass(kw_only=True, eq=False)
class Attribute(Declaration):
    """A field, a piece of state, or a setting."""

    type: Type
    # An int, Fraction, bool, str, Dice, Point or tuple of them; None for `none` or no default.
    default: Any = None
    schema: dict[str, Any] = field(default_factory=dict)
    quiet: bool = False
    # State that an entry declares, and its kind does not.
    on_entry: bool = False
    # A keyword's value that has no default.
    is_required: bool = False


class Limit(NamedTuple):
    """What follows `uses` or `lasts`."""

    # A number, or the name of a value that the owner is `given`.
    most: int | str
    # As written, so perhaps a plural. Empty if none was.
    period: str
    owner: str
    span: Span
    # For `uses`: how many periods pass before it is ready again.
    every: int = 1
    # For `lasts`: `most` is dice, such as `d3`.
    is_rolled: bool = False


class Counter(NamedTuple):
    """The generated state that counts up to a `Limit`."""

    state: str
    # A number, or the state that holds it.
    most: int | str
    # The ability or trigger that it limits; empty for a duration.
    title: str
    unit: str
    # The dice of a duration that is rolled. Until it is, `most` holds 0.
    dice: str = ""
    # For uses that come back only after several periods: the state that counts them, how many it
    # takes, and the period.
    wait: tuple[str, int, str] | None = None


@dataclass(kw_only=True, eq=False)
class Ability:
    do: Code
    target: Code | None = None
    when: Code | None = None
    says: Code | None = None
    label: Code | None = None
    prefer: Code | None = None
    forecast: dict[str, Code] = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    # The id of its action, once it is lowered.
    action: str = ""


@dataclass(kw_only=True, eq=False)
class NamedDie(Declaration):
    """A die with its own faces."""

    value: Handful

    @property
    def faces(self) -> list[int]:
        return self.value.groups[0].faces


@dataclass(kw_only=True, eq=False)
class Rule(Declaration):
    # The entry, tag or kind that carries it. None for a free rule, even one beside an action.
    owner: str | None
    rule: Code | None
    do: Code | None = None
    roles: tuple[Ref, ...] = ()
    follows: tuple[Ref, ...] = ()
    stacks: bool = True
    always: bool = False
    quiet: bool = False
    uses: Limit | None = None
    # An ability is kept as a rule, so that it is inherited, patched and removed as one.
    ability: Ability | None = None
    # Set by `lower`: a further condition, and a step to run before `do`.
    guard: Code | None = None
    first_step: Code | None = None
    # Set by `lower`: each value that the owner is `given`, with its state and its type.
    parameters: tuple[tuple[str, str, Type], ...] = ()

    @property
    def keys_as_written(self) -> dict[str, str]:
        """Its `rule` and `do`, or an ability's keys, in the author's own text."""
        codes = {"rule": self.rule, "do": self.do}
        if it := self.ability:
            codes = {"target": it.target, "when": it.when, "prefer": it.prefer, "do": it.do}
        uses = {"uses": self.uses.span.text} if self.uses else {}
        return uses | {key: code.text.strip() for key, code in codes.items() if code}


@dataclass(frozen=True)
class Recipe:
    """`Olaf = viking(pips=1) + 2 axe`. Its ids exist, and its state has the declared types."""

    entry: str
    span: Span
    name: str = ""
    count: int = 1
    state: tuple[tuple[str, Any], ...] = ()
    parts: tuple[Recipe, ...] = ()
    text: str = ""

    def walk(self) -> Iterator[Recipe]:
        """This recipe, then its parts at any depth, in the order that they are written."""
        yield self
        for part in self.parts:
            yield from part.walk()


class Victory(NamedTuple):
    """A way to win. Both see `self` and `side`."""

    when: Code
    says: Code | None


@dataclass(kw_only=True, eq=False)
class CardLine(Declaration):
    value: Code | None
    says: Code | None
    when: Code | None
    # The ids of the stats and fields that it stands in for.
    hides: tuple[str, ...]


@dataclass(kw_only=True, eq=False)
class Kind(Declaration):
    """Every key already includes what `like` gives."""

    section: str | None = None
    # Itself, then the kinds that it is like, nearest first.
    lineage: tuple[str, ...] = ()
    fields: dict[str, Attribute] = field(default_factory=dict)
    # Also the state that its entries and all tags declare. Where only an entry declares it, the
    # default here is the type's empty value (0, false, none).
    state: dict[str, Attribute] = field(default_factory=dict)
    rules: tuple[str, ...] = ()
    # Both include the kinds that are `like` the named ones. `holds` also includes every kind that
    # names this one as its `bearer`.
    holds: frozenset[str] = frozenset()
    bearer: frozenset[str] = frozenset()
    live: Code | None = None
    equip: Ref | None = None
    check: Ref | None = None
    status: Code | None = None
    down: Code | None = None
    price: Code | None = None
    victory: dict[str, Victory] = field(default_factory=dict)
    # The id of the scenario whose own rules, state and victory it carries, if it was made for one.
    scenario: str = ""
    card: dict[str, CardLine] = field(default_factory=dict)


class Origin(NamedTuple):
    """Where a field's value was written: on which entry or kind, in which ruleset."""

    owner: str
    layer: Layer
    span: Span


@dataclass(kw_only=True, eq=False)
class Entry(Declaration):
    """Every key but `title` and `text` already includes what `like` gives."""

    kind: str
    # Itself, then the entries that it is like, nearest first.
    lineage: tuple[str, ...] = ()
    # A value for every field of the kind.
    fields: dict[str, Any] = field(default_factory=dict)
    origins: dict[str, Origin] = field(default_factory=dict)
    # Only the starting values that it or its parents give.
    state: dict[str, Any] = field(default_factory=dict)
    # As written on it and its parents; the tags that these imply are not added.
    tags: tuple[str, ...] = ()
    # Its own and its parents' rules. Those of its tags and kind are not added.
    rules: tuple[str, ...] = ()
    # The rules (by full id) and tags that it drops, whether from a parent, a tag or its kind.
    without: frozenset[str] = frozenset()
    holding: tuple[Recipe, ...] = ()
    symbol: str = ""
    # The values that it is `given`, and those that it gives its tags, by the state that holds them.
    parameters: dict[str, Attribute] = field(default_factory=dict)
    arguments: dict[str, Any] = field(default_factory=dict)
    lasts: Limit | None = None
    # What creating a second one in the same holder does: "renews", "ignored", or else it stacks.
    second_dose: str = ""
    # The arguments for `Bundle.picture`. It is not inherited.
    picture: tuple[int, str] | None = None

    @property
    def like(self) -> str:
        """The id of its parent. Empty if it has none."""
        return self.lineage[1] if len(self.lineage) > 1 else ""


@dataclass(kw_only=True, eq=False)
class Tag(Declaration):
    quiet: bool = False
    parameters: dict[str, Attribute] = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()


@dataclass(kw_only=True, eq=False)
class Role:
    id: str
    span: Span
    type: Type
    text: str = ""
    # Also true when the role has a default.
    optional: bool = False
    default: Code | None = None
    options: Code | None = None
    shortlist: Code | None = None
    # If its type names entries or tags: what fills it must be one of these.
    traits: tuple[str, ...] = ()


@dataclass(kw_only=True, eq=False)
class Stat(Declaration):
    roles: tuple[Role, ...] = ()
    base: Code
    type: Type | None = None
    rounding: str | None = None
    quiet: bool = False
    boxes: bool = False
    # As written: when a plain number for it on an entry counts, or `false` if none may be given.
    plain: str = ""


@dataclass(kw_only=True, eq=False)
class Action(Declaration):
    quiet: bool = False
    roles: tuple[Role, ...] = ()
    do: Code | None = None
    result: Type | None = None
    says: Code | None = None
    offered: tuple[Ref, ...] = ()
    tags: tuple[str, ...] = ()
    # In place of `prefer`: a stat that scores the change in the game's `evaluation` in dry runs.
    scored_by: str = ""
    label: Code | None = None
    prefer: Code | None = None
    consider: Code | None = None
    forecast: dict[str, Code] = field(default_factory=dict)


@dataclass(frozen=True)
class Row:
    """A row of a table. The ends of a range are included, and may be infinite."""

    label: str
    span: Span
    ranges: tuple[tuple[float, float], ...]
    words: tuple[str, ...]
    text: str
    do: Code | None
    value: Code | None

    @property
    def is_else(self) -> bool:
        return not (self.ranges or self.words)


@dataclass(kw_only=True, eq=False)
class Table(Declaration):
    roles: tuple[Role, ...]
    # The dice, or the value to look up.
    key: Code
    is_rolled: bool
    rows: tuple[Row, ...]
    result: Type | None


@dataclass(kw_only=True, eq=False)
class Contest(Declaration):
    roles: tuple[Role, ...] = ()
    setup: Code | None = None
    round: tuple[Code, ...]
    outcomes: dict[str, Code]
    forecast: dict[str, Code] = field(default_factory=dict)


@dataclass(kw_only=True, eq=False)
class Army(Declaration):
    recruits: tuple[Recipe, ...] = ()
    state: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Marker:
    """What one character of a map stands for.

    `side` alone: a place for its recruits. `name` alone: that recruit, or member of the cast.
    `recipe`: a new thing at each such point, for `side` if that is given too.
    """

    span: Span
    side: str | None = None
    name: str | None = None
    recipe: Recipe | None = None


@dataclass(frozen=True)
class Map:
    """`rows` are all one width, and every character is in `key` but `.` and those of zones."""

    rows: tuple[str, ...]
    key: dict[str, Marker]
    span: Span


class Zone(NamedTuple):
    symbol: str
    points: tuple[Point, ...]
    # Its characters and blocks of points, as written. Empty for an edge of the map.
    areas: tuple[str, ...]


@dataclass(kw_only=True, eq=False)
class Scenario(Declaration):
    sides: dict[str, Army]
    map: Map | None = None
    rounds: int = 100
    zones: dict[str, Zone] = field(default_factory=dict)
    # Made once the armies stand: first its own kind, if it has one. A `Ref` in a recipe's state is
    # the name of a side, a recruit or a thing on the map.
    objectives: tuple[Recipe, ...] = ()
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass(kw_only=True, eq=False)
class Example(Declaration):
    cast: dict[str, Recipe] = field(default_factory=dict)
    sides: dict[str, tuple[str, ...]] = field(default_factory=dict)
    map: Map | None = None
    zones: dict[str, Zone] = field(default_factory=dict)
    objectives: tuple[Recipe, ...] = ()
    scenario: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    given: Code | None = None
    do: Code | None = None
    dice: tuple[int | str, ...] = ()
    choose: tuple[str, ...] = ()
    then: tuple[Code, ...] = ()
    applies: tuple[Ref, ...] = ()
    refused: tuple[Ref, ...] = ()


class TargetWord(NamedTuple):
    """What a game means by a word such as `enemy` in an ability's `target`."""

    type: Type
    options: Code
    forecast: dict[str, Code]


@dataclass(kw_only=True, eq=False)
class AbilityRules:
    """`abilities` in the `game` section. The first role is the user.

    `lower` fills in `roles`, `offered` and the targets' types, where the author left them out.
    """

    span: Span
    roles: tuple[Role, ...] = ()
    offered: tuple[Ref, ...] = ()
    text: str = ""
    when: Code | None = None
    pay: Code | None = None
    targets: dict[str, TargetWord] = field(default_factory=dict)
    distance: Code | None = None
    ranges: dict[str, Code] = field(default_factory=dict)
    prefer: Code | None = None
    later_gain: Code | None = None
    forbidden_with: tuple[str, ...] = ()
    forecast: dict[str, Code] = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    counted_by: Ref | None = None


@dataclass(kw_only=True, eq=False)
class Passage(Declaration):
    """A part of `how-to-play`, or a term with its meaning."""

    # The id of the example that is printed under it.
    example: str = ""


@dataclass(kw_only=True, eq=False)
class GameRules:
    """The `game` section. Its state is on the kind `game`, which every ruleset has."""

    stage: Code | None = None
    setup: Code | None = None
    order: Code | None = None
    turn: Code | None = None
    over: Code | None = None
    winner: Code | None = None
    reason: Code | None = None
    ready: Code | None = None
    round_end: Code | None = None
    ends_after_round: Code | None = None
    invariants: dict[str, Code] = field(default_factory=dict)
    scenario: str | None = None
    contest: str | None = None
    roster: tuple[Recipe, ...] = ()
    evaluation: Code | None = None
    # For each period, the moments that end it: "before" or "after", and an action.
    periods: dict[str, tuple[tuple[str, Ref], ...]] = field(default_factory=dict)
    # Set by `lower`: the steps that end a turn of `side`, and a round, where `periods` has none.
    after_turn: Code | None = None
    after_round: Code | None = None
    abilities: AbilityRules | None = None
    how_to_play: dict[str, Passage] = field(default_factory=dict)
    terms: dict[str, Passage] = field(default_factory=dict)


@dataclass(kw_only=True, eq=False)
class Declarations:
    """Everything that a ruleset declares."""

    name: str
    title: str
    text: str = ""
    credit: str = ""
    aliases: tuple[str, ...] = ()
    # Bases first; the last is the ruleset that was asked for.
    layers: tuple[Layer, ...]
    settings: dict[str, Attribute] = field(default_factory=dict)
    dice: dict[str, NamedDie] = field(default_factory=dict)
    # The symbols on the faces of those dice.
    symbols: frozenset[str] = frozenset()
    kinds: dict[str, Kind] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    tags: dict[str, Tag] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    stats: dict[str, Stat] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    contests: dict[str, Contest] = field(default_factory=dict)
    armies: dict[str, Army] = field(default_factory=dict)
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    examples: dict[str, Example] = field(default_factory=dict)
    game: GameRules = field(default_factory=GameRules)
    # Ids that a fork removed, and where, for the error on a rule that still uses one.
    removed: dict[str, Span] = field(default_factory=dict)
    # The names of the files that belong to released rulesets, which are the shipped ones.
    released_files: frozenset[str] = frozenset()
    # Ids whose declaration had an error and is missing above; mentions of them are not errors.
    broken: frozenset[str] = frozenset()
    tables: dict[str, Table] = field(default_factory=dict)
    # The actions that have each tag.
    action_tags: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Each state with `resets`: its owner, the state and the period.
    resets: tuple[tuple[str, Attribute, Ref], ...] = ()
    # Set by `lower`: the counter of each rule with `uses` and each entry with `lasts`.
    counters: dict[str, Counter] = field(default_factory=dict)
    # Set by `lower`: the declarations that these were made from.
    written: Declarations | None = None

    @property
    def as_written(self) -> Declarations:
        """The author's own declarations, with nothing generated. List and print from these."""
        return self.written or self

    @property
    def has_map(self) -> bool:
        return any(one.map for part in (self.scenarios, self.examples) for one in part.values())

    @property
    def default_scenario(self) -> Scenario | None:
        """The one that the game names, or else the first."""
        return self.scenarios.get(self.game.scenario or next(iter(self.scenarios), ""))

    def rules_named(self, name: str) -> set[str]:
        """The ids that a name under `refused` stands for: an ability's covers its prohibitions."""
        rule = self.rules.get(name)
        if not (rule and rule.ability):
            return {name}
        return {id for id in self.rules if id.rpartition(".")[0] == name}

    @property
    def dice_by_name(self) -> dict[str, Handful]:
        return {id: die.value for id, die in self.dice.items()}


def is_hidden_name(name: str) -> bool:
    """Whether lowering made it up. An author's name never has an underscore."""
    return "_" in name
