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
STATE["properties"]["resets"] = word("The period after which it starts again, such as turn.")
SETTING = _attribute("setting", "default")

_USES = word("How often it works: 3, or 1 per turn, round, game or other period.")

RULE = record(
    "rule",
    {
        "rule": code("A modifier, counts as, forbid, ignore, before, instead of or after."),
        "do": steps("The steps of a before, instead of or after rule."),
        "as": ids("The roles in which its owner has this rule, or anyone for an aura.", "roles"),
        "follows": ids("Triggers that must run before this one.", "rules"),
        "uses": _USES,
        "stacks": flag("With false, only the strongest source of this rule counts."),
        "always": flag("It counts even when its owner's rules are not live."),
        "quiet": flag("Leaves it out of the short trace and cards."),
        **_PRINTED,
    },
    short="rule",
)
_RULES = table(RULE, "Its rules, each under a name of its own.")
_STATE = table(STATE, "What changes in play, each with its starting value.", "state")

ABILITY = record(
    "ability",
    {
        "target": code("Whom or where it is used on, such as enemy within 4."),
        "uses": _USES,
        "when": code("A condition on using it."),
        "do": steps("Its steps. self is the thing that has it."),
        "tags": ids("Tags that rules may name, besides those of every ability.", "tags"),
        "says": code("Its heading in the trace."),
        "label": code("Its line in a menu."),
        "prefer": code("Its score for the computer, which otherwise tries it out."),
        "forecast": table(code(), "Labelled expressions whose odds are shown before it is chosen."),
        **_PRINTED,
    },
    short="do",
)
_ABILITIES = table(ABILITY, "What its owner can choose to do, each under a name of its own.")
_VALUES_GIVEN = table(FIELD, "The values that it takes in brackets, as in tough(3).")
# An entry takes each of these unless its kind has a field of that name.
NEWER_ENTRY_KEYS = {
    "abilities": _ABILITIES,
    "given": _VALUES_GIVEN,
    "lasts": word("How long it stays in play, such as 2 turns."),
    "second-dose": word("What a second one does to the same holder: renews, stacks or ignored."),
    "picture": word("A PNG, JPEG, GIF or WebP file in the ruleset's folder, for its card."),
}

_VICTORY = table(
    record(
        "victory",
        {
            "when": code("A condition on side, checked after each turn."),
            "says": code('Why the game ended, such as "{side} has lit the beacon".'),
        },
        short="when",
    ),
    "Ways to win, each named by what the side has done, such as holds the hill.",
)

_CARD_LINE = record(
    "card line",
    {
        "value": code("A number about self, printed with the line's name."),
        "says": code('Words about self, such as "reloads on {reload-target(self)}".'),
        "when": code("A condition on self: when the line is printed."),
        "hides": ids("The stats and fields that are then left off.", "stats"),
        "title": _PRINTED["title"],
    },
    short="value",
)

KIND = record(
    "kind",
    {
        "section": word("The section that lists its entries."),
        "like": word("A kind whose fields, state, rules and other keys it takes.", "kinds"),
        "fields": table(FIELD, "What each entry gives."),
        "state": _STATE,
        "rules": _RULES,
        "abilities": _ABILITIES,
        "holds": ids("The kinds that it may hold, besides those it bears.", "kinds"),
        "bearer": ids("The kind that its rules work for.", "kinds"),
        "live": code("A condition on self: when its rules count."),
        "equip": word("The action (holder, item) that adds a recipe's item.", "actions"),
        "check": word("The action (thing) whose prohibitions limit a finished build.", "actions"),
        "status": code('A line about self for the board, such as "{self.pips} pips".'),
        "card": table(_CARD_LINE, "More lines for its cards, and for those of its holders."),
        "down": code("A condition on self: when the board shows it as out of action."),
        "price": code("The game's own price for self, without what it holds."),
        "victory": _VICTORY,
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
        "quiet": flag("Cards and rulebooks do not list it among what a thing is."),
        "given": _VALUES_GIVEN,
        "abilities": _ABILITIES,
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
        "plain-number": code("When an entry's plain number counts: when CONDITION, or never."),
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
        "quiet": flag("It is a shortcut or bookkeeping, which rulebooks do not print as a rule."),
        "says": code('Its heading in the trace, such as "{a} greets {b}".'),
        "offered": ids("The menus that offer it.", "menus"),
        "tags": ids("Tags by which a rule may name it, with other actions.", "tags"),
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

_ROW = record(
    "row",
    {
        "text": text("What happens, in words for players."),
        "do": steps("Its steps."),
        "value": code("What the table gives."),
    },
    short="text",
)

TABLE = record(
    "table",
    {
        "given": _GIVEN,
        "roll": code("The dice that pick a row."),
        "look-up": code("The value that picks a row."),
        "rows": table(_ROW, "Each row, under 3, 2-5, 6 or more, a word, or else."),
        "result": _TYPE | {"description": "The type of the rows' values."},
        **_PRINTED,
    },
)

_FORECAST = table(code(), "Labelled expressions whose odds are shown before one is chosen.")
_TARGET = record(
    "target",
    {"from": code("The list of them."), "type": _TYPE, "forecast": _FORECAST},
    short="from",
)
_ABILITY_RULES = record(
    "set of ability rules",
    {
        "given": _GIVEN | {"description": "The roles that the menus fill. The first is the user."},
        "offered": ids("The menus that offer abilities.", "menus"),
        "when": code("When the user may use one."),
        "text": text("The same, in words for players."),
        "pay": steps("Steps that pay for using one."),
        "targets": table(_TARGET, "The words for targets, such as enemy."),
        "distance": code("How far target is from the user, for within."),
        "ranges": table(code(), "Words for distances, such as adjacent."),
        "prefer": code("The computer's score, from the gain in the game's evaluation."),
        "later-gain": code("What made, the list of things that one creates, will be worth later."),
        "forbidden-with": ids("A fork's rule that forbids all these forbids abilities.", "actions"),
        "forecast": _FORECAST,
        "tags": ids("Tags that every ability has.", "tags"),
        "counted-by": word("A stat that gets 1 for each ability that is not used up.", "stats"),
    },
)

_PASSAGE = record(
    "passage",
    {**_PRINTED, "example": word("An example to print under it, worked through.", "examples")},
    short="text",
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
        "reason": code("Why it ended, as text that may use {winner}."),
        "ready": code("Whether side takes another turn in this round. The sides alternate."),
        "round-end": steps("Steps run after the last turn of each round."),
        "ends-after-round": code("The round at whose end the game is over, and winner decides."),
        "invariants": table(code(), "Named conditions that must hold whenever anyone is asked."),
        "evaluation": code("How well side stands, for the computer. More is better."),
        "periods": table(ids("", "moments"), "When each period ends, as in turn: after end-turn."),
        "abilities": _ABILITY_RULES | {"description": "How abilities are used."},
        "how-to-play": table(_PASSAGE, "The passages that open the rulebook, in order."),
        "terms": table(_PASSAGE, "Words that the rules use, each with its meaning."),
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
    "zones": table(many(word()), "Each zone's character on the map, or points such as c2-e4."),
    "objectives": many(_RECIPE, "The game's objectives that win it, each with its values."),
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
        "state": _STATE | {"description": "Its own state, which its rules read from self."},
        "rules": _RULES | {"description": "Rules that count in this scenario alone."},
        "victory": _VICTORY,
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
    for schema in (
        ENTRY,
        DIE,
        TABLE,
        *(section["additionalProperties"] for section in SECTIONS.values()),
    )
}

# A ruleset has each of these unless one of its kinds has a section of that name.
NEWER_SECTIONS = {
    "dice": DICE_SECTION,
    "tables": table(TABLE, "Tables to roll on, or to look a value up in."),
}

# A ruleset may say this unless one of its kinds has a section of that name.
QUOTE_NUMBERS = "quote-numbers"
QUOTE_NUMBERS_FLAG = flag("Its texts may quote numbers in braces, as in: It adds {amount}.")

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
