"""The file format, as JSON Schema."""

from __future__ import annotations

from brickdsl.schema.schema_builders import (
    Schema,
    code,
    flag,
    ids,
    literal,
    many,
    record,
    steps,
    table,
    text,
    value,
    word,
)

_PRINTED = {
    "title": text("Its name in print."),
    "text": text("What it means, in words for players."),
    "source": text("The section of the rulebook that it comes from."),
}

_TYPE = word(
    "number, integer, boolean, text, dice, point, a kind, thing, or list of one of these.", "types"
)

BOUNDS = {
    "minimum": literal("The least that it may be.", type="number"),
    "maximum": literal("The most that it may be.", type="number"),
    "exclusiveMinimum": literal("It must be more than this.", type="number"),
    "exclusiveMaximum": literal("It must be less than this.", type="number"),
    "multipleOf": literal("It must be a multiple of this.", type="number", exclusiveMinimum=0),
    "minLength": literal("The fewest characters that it may have.", type="integer", minimum=0),
    "maxLength": literal("The most characters that it may have.", type="integer", minimum=0),
}
LIST_BOUNDS = {
    "minItems": literal("The fewest members that the list may have.", type="integer", minimum=0),
    "maxItems": literal("The most members that the list may have.", type="integer", minimum=0),
    "uniqueItems": flag("No member may be in the list twice."),
}
_VALUES = {"type": _TYPE, "enum": ids("The only values that it may take."), **BOUNDS}


def _attribute(noun: str, short: str) -> Schema:
    properties = {
        **_VALUES,
        "default": value("Its value unless another is given."),
        "items": record("list member", _VALUES, short="type")
        | {"description": "What each member of the list must be."},
        **LIST_BOUNDS,
        "quiet": flag("Keeps it out of the short trace."),
        "description": text("The same as text."),
        **_PRINTED,
    }
    return record(noun, properties, short=short)


FIELD = _attribute("field", "type")
STATE = _attribute("state", "default")
SETTING = _attribute("setting", "default")

RULE = record(
    "rule",
    {
        "rule": code("A modifier, counts as, forbid, ignore, before, instead of or after."),
        "do": steps("The steps of a before, instead of or after rule."),
        "as": ids("The roles in which its owner has this rule, or anyone for an aura.", "roles"),
        "follows": ids("Triggers that must run before this one.", "rules"),
        "stacks": flag("With false, only the strongest source of this rule counts."),
        "always": flag("It counts even when its owner's rules are not live."),
        "quiet": flag("Leaves it out of the short trace and cards."),
        **_PRINTED,
    },
    short="rule",
)
_RULES = table(RULE, "Its rules, each under a name of its own.")
_STATE = table(STATE, "What changes in play, each with its starting value.", "state")

KIND = record(
    "kind",
    {
        "section": word("The section that lists its entries."),
        "like": word("A kind whose fields, state, rules and other keys it takes.", "kinds"),
        "fields": table(FIELD, "What each entry gives."),
        "state": _STATE,
        "rules": _RULES,
        "holds": ids("The kinds that it may hold, besides those it bears.", "kinds"),
        "bearer": ids("The kind that its rules work for.", "kinds"),
        "live": code("A condition on self: when its rules count."),
        "equip": word("The action (holder, item) that adds a recipe's item.", "actions"),
        "check": word("The action (thing) whose prohibitions limit a finished build.", "actions"),
        "status": code('A line about self for the board, such as "{self.pips} pips".'),
        "down": code("A condition on self: when the board shows it as out of action."),
        **_PRINTED,
    },
)

_RECIPE = word("A recipe: an entry, then + and each thing that it holds.", "entries")

ENTRY = record(
    "entry",
    {
        "like": word("An entry that it inherits from, and is one of.", "entries"),
        "tags": ids("Its tags, besides those it inherits.", "tags"),
        "with": many(_RECIPE, "Recipes for what it starts holding."),
        "state": _STATE,
        "rules": _RULES,
        "without": ids("Inherited rules or tags that it drops.", "rules tags"),
        "symbol": word("Its character on the board."),
        **_PRINTED,
    },
    others=value(),
)

TAG = record(
    "tag",
    {
        "tags": ids("The tags that it implies.", "tags"),
        "state": _STATE,
        "rules": _RULES,
        **_PRINTED,
    },
    short="text",
)

_GIVEN = table(
    record(
        "role",
        {
            "type": _TYPE,
            "optional": flag("It may be left out, and is passed by name."),
            "enum": ids("The only values that it may take."),
            "default": code("An expression on earlier roles, used when it is left out."),
            "from": code("The list that a menu fills it from."),
            "shortlist": code("The only values that the computer tries. People may pick any."),
            "text": text("What it stands for."),
        },
        short="type",
    ),
    "Its roles in order, each with its type.",
)

STAT = record(
    "stat",
    {
        "given": _GIVEN,
        "base": code("The value before modifiers."),
        "type": _TYPE,
        "round": literal("How the result is rounded.", enum=["down", "up", "nearest"]),
        "quiet": flag("Leaves it out of the short trace and cards."),
        "boxes": flag("Cards print that many tick boxes."),
        "rules": _RULES,
        **_PRINTED,
    },
    short="base",
    required=("base",),
)

ACTION = record(
    "action",
    {
        "given": _GIVEN,
        "do": steps("Its steps."),
        "result": _TYPE | {"description": "The type that it returns."},
        "says": code('Its heading in the trace, such as "{a} greets {b}".'),
        "offered": ids("The menus that offer it.", "menus"),
        "label": code("Its line in a menu."),
        "prefer": code("Its score for the computer."),
        "consider": code("When the computer thinks of it at all. People may always pick it."),
        "forecast": table(code(), "Labelled expressions whose odds are shown before it is chosen."),
        "rules": _RULES,
        **_PRINTED,
    },
)

CONTEST = record(
    "contest",
    {
        "given": _GIVEN,
        "setup": steps("Steps run once."),
        "round": many(steps(), "Steps, or a list of them taken in turn."),
        "outcomes": table(code(), "Named conditions that end it."),
        "forecast": table(code(), "Labelled expressions whose odds at the end are charted."),
        **_PRINTED,
    },
    required=("round", "outcomes"),
)

GAME = record(
    "game section",
    {
        "state": _STATE,
        "stage": steps("Steps that give sides and places to things, the list of loose things."),
        "setup": steps("Steps run once the scenario's armies stand on the board."),
        "order": code("The sides, in this round's order."),
        "turn": steps("Steps for one turn of side."),
        "over": code("Whether the game has ended, checked after each turn."),
        "winner": code("The winning side, or none for a draw."),
        "invariants": table(code(), "Named conditions that must hold whenever anyone is asked."),
        "scenario": word("The default scenario.", "scenarios"),
        "contest": word("The contest for balance.", "contests"),
        "roster": many(_RECIPE, "The recipes for balance."),
    },
)

ARMY = record(
    "army",
    {
        "recruits": many(_RECIPE, "Recipes, each with a count if there are several."),
        "state": table(value(), "Starting state for its side."),
        **_PRINTED,
    },
    short="recruits",
)

_SCENE = {
    "map": value("The board, drawn in text under a |. A dot is open ground."),
    "key": table(value(), "What each character of the map is: a side, a name or a recipe."),
    "settings": table(value(), "Settings for this alone.", "settings"),
}

SCENARIO = record(
    "scenario",
    {
        "sides": table(
            many(word(names="armies entries")), "Each side's name, with an army or recipes."
        ),
        "rounds": literal("The most rounds that are played.", type="integer", minimum=1),
        **_SCENE,
        **_PRINTED,
    },
    required=("sides",),
)

EXAMPLE = record(
    "example",
    {
        "cast": table(_RECIPE, "Names, each with a recipe."),
        "sides": table(ids(""), "Each side's name, with a list of the cast."),
        "scenario": word("Starts from this scenario's sides and board.", "scenarios"),
        **_SCENE,
        "given": steps("Steps that set the scene."),
        "do": steps("The steps that are tested."),
        "dice": many(word(), "Every die that is rolled, in order."),
        "choose": many(word(), "Answers to the first choices, by name."),
        "then": many(code(), "Conditions that must hold afterwards."),
        "applies": ids("Rules that must have applied.", "rules"),
        "refused": ids("Rules that must have refused the cast or an action.", "rules"),
        **_PRINTED,
    },
)

DIE = record(
    "die",
    {"faces": many(word(), "Each face: a number, a symbol, or several joined by +."), **_PRINTED},
    short="faces",
    required=("faces",),
)
# Not among `SECTIONS`, since a ruleset's own section of this name comes first.
DICE_SECTION = table(DIE, "Dice with their own faces.")

IDENTITY = {
    "name": word("The ruleset's name, such as my-game."),
    "title": text("Its name in print."),
    "text": text("What the game is."),
    "credit": text("Whose work it is."),
    "aliases": ids("Other names for it."),
    "format": literal("The version of the file format.", type="integer", minimum=1),
    "extends": many(word(), "The rulesets that this is a fork of: names or paths."),
}

SECTIONS = {
    "settings": table(SETTING, "Switches and numbers. A fork gives them new values.", "settings"),
    "kinds": table(KIND, "The sorts of thing in this game."),
    "tags": table(TAG, "Labels for entries, which may carry rules and state."),
    "stats": table(STAT, "Calculations, open to modifiers."),
    "actions": table(ACTION, "Procedures, open to prohibitions and triggers."),
    "rules": table(RULE, "Rules that belong to nothing, and are always consulted."),
    "contests": table(CONTEST, "Questions for odds."),
    "armies": table(ARMY, "Who fights."),
    "scenarios": table(SCENARIO, "Who fights where."),
    "examples": table(EXAMPLE, "Tests, as data."),
}

# The schema of each sort of declaration, by its noun.
DECLARATIONS = {
    schema["title"]: schema
    for schema in (ENTRY, DIE, *(section["additionalProperties"] for section in SECTIONS.values()))
}

FILE = record(
    "ruleset",
    {
        **IDENTITY,
        **SECTIONS,
        "game": GAME | {"description": "How a whole game runs."},
        "change": table(value(), "A fork's patches, each under the id that it changes."),
        "remove": ids("The ids that a fork takes out.", "everything"),
    },
    others=table(ENTRY, "The entries of one kind."),
)
