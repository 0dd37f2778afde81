"""Writes random expressions and steps that are well typed, for the world of random_rules.py."""

from dataclasses import dataclass, field, replace

ENTRIES = {"creature": ["wolf", "warg", "elf"], "item": ["axe", "sack", "charm"]}
# Only `counts as` gives the later tags, and a condition for one may ask only about earlier ones.
TAGS = ["wild", "shy", "grim", "fey"]
STATE = {
    "creature": {
        "pips": "number",
        "down": "boolean",
        "prey": "creature",
        "marks": "numbers",
        "motto": "text",
        "pool": "dice",
        "at": "point",
        "name": "text",
    },
    "item": {"uses": "number", "broken": "boolean"},
}
LISTS = {"numbers": "number", "creatures": "creature", "items": "item", "points": "point"}
TYPES = ["number"] * 4 + ["boolean", "creature"] * 2 + ["item", "dice", "text", "point", *LISTS]

# <type> is filled with an expression. A form that starts with ! may well fail as it runs.
FORMS = {
    "number": "<number> + <number>; <number> - <number>; <number> * <number>; <number> / 2;"
    "-<number>; !<number> / <number>; <creature>.pips; <creature>.pips; <creature>.pace;"
    "<item>.uses; <item>.weight; count(<creatures>); count(<items>); sum(<numbers>);"
    "max(0, <numbers>); !min(<numbers>); min(<number>, <number>); floor(<number>); ceil(<number>);"
    "abs(<number>); average(<dice>); <point>.x; <point>.y; grid-distance(<point>, <creature>);"
    "walk-distance(<creature>, <point>); ruler-distance(<point>, <point>); !first(<numbers>);"
    "route-length(<creature>, <point>, <points>); !last(<numbers>); game.tide; game.round;"
    "remainder(<number>, 3); !remainder(<number>, <number>); !nth(<numbers>, <number>);"
    "!<creature>.side.gold; !<item>.holder.uses",
    "boolean": "<number> >= <number>; <number> < <number>; <number> == <number>; <dice> != <dice>;"
    "<text> == <text>; <creature> == <creature>; <creature>.at == <point>; not <boolean>;"
    "<boolean> and <boolean>; <boolean> or <boolean>; <number> in <numbers>; on-board(<point>);"
    "<creature> not in <creatures>; <creature> in <points>; <creature> is down; <item> is broken;"
    "<creature> is not <tag>; <item> is <tag>; <creature> is wolf; <creature> is brave;"
    "<creature> has axe; <creature> has <tag>; <creature> has broken; <creature>.prey is none;"
    '<item>.bearer is not none; <creature>.size == "large"; <creature>.side == <creature>.side;'
    "some(<creatures>); no(<items>); no(x in <numbers> where x > 1);"
    "some(corner-pairs(<point>, <point>));"
    "any(<booleans>); all(<booleans>); <numbers> == <numbers>; !first(<booleans>)",
    "text": '"{<creature>} has {<items>}"; "{<number>}, {<dice>} at {<point>}"; <creature>.name;'
    '<creature>.motto; plural(<number>, "hit"); plural(<dice>, <text>, <text>); "{<boolean>}"',
    "dice": "<dice> + <number>; <number> - <dice>; <dice> + <dice>; <dice> * <number>; -<dice>;"
    "<dice> / 2; !<number> / <dice>; !dice(<number>, <number>); dice(count(<items>), 4); <number>;"
    "3d4 keep highest 2; !<dice> keep lowest; !<dice> drop lowest <number>; 2d6 reroll 1 or 2;"
    "!<dice> explode; (d4 + d6 explode) keep highest; !<dice> count <number> or more; 3d4 count 4;"
    "omen; 2 omen reroll skull; dice(count(<items>), omen) count skull or 2; omen explode on skull;"
    "<creature>.bite; <creature>.pool; sum([<dice>, <dice>])",
    "point": "point(floor(<number>), 2); !point(<number>, <number>); !first(<points>);"
    "<creature>.at",
    "creature": "!<creature>.prey; !<item>.bearer; !last(<creatures>); !<item>.holder;"
    "first(<creatures> + [<creature>]); !first([<creature>, <item>])",
    "item": "!first(<items>); last([<item>] + <items>)",
    "numbers": "[<number>, <number>]; <numbers> + <numbers>; <numbers> - <numbers>; range(3);"
    "remove-one(<numbers>, <number>); [x in <numbers> where x > 0 prefer x];"
    "!range(<number>, <number>); take(<numbers>, 2); <creature>.marks; !first([<numbers>])",
    "creatures": "[<creature>]; <creatures> - [<creature>]; every wolf; every down;"
    "[x in things-in(<points>) where x is creature];"
    "!take(<creatures>, <number>); [x for x in things-at(<point>) where x is creature];"
    "[x for x in things-between(<point>, <creature>) where x is creature]",
    "items": "<creature>.items; <creature>.contents; <item>.items; every axe; <items> + <items>;"
    "[x for x in every <tag> where x is item]",
    "points": "cone(<point>, <point>, 2); around(<point>, 1); ray(<creature>, <point>, <number>);"
    "reachable(<point>, 2, <creatures>); reachable(<point>, 1, <points> + <creatures>)",
}
FORMS = {type: [form.strip() for form in forms.split(";")] for type, forms in FORMS.items()}
EFFECTS = {
    "number": ["roll <dice>", "roll d6 + <number>", "roll ([1] + <numbers>)"],
    "boolean": [
        "roll <dice> >= <number>",
        "roll d6 - <number> < <number>",
        "<whether>",
        "any(f is skull for f in roll each 2 omen)",
        "rolled skull or 1",
        "rolled count 3 or more > <number>",
    ],
    "numbers": ["roll each 3d4", "roll each (d4 + 2d6)", "roll each 3 omen reroll 0 drop lowest"],
    "item": ["roll (every item)", "create <entry>", "create <entry> in <creature>"],
}
PLAIN = {
    "number": ["0", "1", "2", "3", "1.5", "horns"],
    "boolean": ["true", "false", "gore"],
    "text": ['"hit"', '""'],
    "dice": ["d6", "2d4"],
    "point": ["point(1, 1)", "point(4, 2)"],
    "creature": ["first(every creature)", "last(every creature)"],
    "item": ["first(every item)", "last(every item)"],
    "numbers": ["[1, 2]"],
    "creatures": ["(every creature)"],
    "items": ["(every item)"],
    "points": ["[point(2, 1)]"],
}


@dataclass(frozen=True)
class Procedure:
    id: str
    is_stat: bool
    # Each is a name, a type, and whether it may be left out.
    roles: list
    gives: str | None


@dataclass(frozen=True)
class Writer:
    """What may be written at one place. `risk` is the share of forms that may fail."""

    chance: object
    risk: float
    names: dict = field(default_factory=dict)
    settable: tuple = ()
    asks: tuple = ()
    does: tuple = ()
    tags: tuple = tuple(TAGS)
    effects: bool = False
    leaves: tuple = ()

    def knowing(self, name, type, settable=False):
        return replace(
            self, names=self.names | {name: type}, settable=self.settable + (name,) * settable
        )

    def pure(self):
        return replace(self, effects=False)

    def fill(self, form, depth=2):
        writer = self.pure() if "{" in form else self
        before, bracket, rest = form.partition("<")
        if not bracket:
            return form
        if not rest[0].isalpha():
            return f"{before}<{self.fill(rest, depth)}"
        type, _, after = rest.partition(">")
        return before + writer.of(type, depth) + writer.fill(after, depth)

    def of(self, type, depth=2):
        pick, luck = self.chance.choice, self.chance.random()
        if type in ("tag", "entry"):
            return pick(self.tags if type == "tag" else ENTRIES["item"])
        if type == "whether":
            prefer = self.pure().of(pick(["number", "boolean"]), depth)
            return f'({self.of("creature", 0)} chooses whether "Go on?" prefer {prefer})'
        if type == "booleans" or (type in LISTS and depth and luck > 0.75):
            selection, inner = self.selection(depth)
            return f"[{inner.of(LISTS.get(type, 'boolean'), max(0, depth - 1))} for {selection}]"
        named = [name for name, known in self.names.items() if known == type]
        if depth <= 0 or luck < (0.6 if type in STATE else 0.15):
            return pick(named if named and (type in STATE or luck < 0.6) else PLAIN[type])
        depth, luck = depth - 1, self.chance.random()
        if luck < 0.08:
            other = "none" if self.chance.random() < self.risk else self.of(type, depth)
            return f"({self.of(type, depth)} if {self.of('boolean', depth)} else {other})"
        callable = [p for p in self.asks if p.is_stat] + list(self.does) * self.effects
        if luck < 0.45 and (fitting := [p for p in callable if p.gives == type]):
            return self.call(pick(fitting), depth)
        actions = [p for p in self.asks if not p.is_stat]
        if luck < 0.55 and type == "boolean" and actions:
            return f"(can {self.call(pick(actions), depth)})"
        if luck > 0.7 and self.effects and type in EFFECTS:
            return f"({self.fill(pick(EFFECTS[type]), depth)})"
        is_bold = self.chance.random() < self.risk
        form = pick([form for form in FORMS[type] if is_bold or form[0] != "!"])
        return f"({self.fill(form.lstrip('!'), depth)})"

    def call(self, procedure, depth=1):
        values = [
            f"{name} = " * optional + self.of(type, depth)
            for name, type, optional in procedure.roles
            if not optional or self.chance.random() < 0.6
        ]
        return f"{procedure.id}({', '.join(values)})"

    def selection(self, depth, between=""):
        listed, name = self.chance.choice(list(LISTS)), self.fresh()
        inner = self.knowing(name, LISTS[listed])
        text = f"{name}{between} in {self.of(listed, max(0, depth - 1))}"
        for word, type in (("where", "boolean"), ("prefer", "number")):
            if self.chance.random() < 0.4:
                text += f" {word} {inner.pure().of(type, min(depth, 1))}"
        return text, inner

    def fresh(self):
        return f"v{len(self.names)}"

    def block(self, depth=2):
        writer, lines = replace(self, effects=True), []
        for _ in range(self.chance.randint(1, 2 + depth)):
            more, writer = writer.step(depth)
            lines += more
        return lines

    def under(self, header, depth):
        return [f"{header}:", *(f"  {line}" for line in self.block(depth - 1))]

    def step(self, depth):
        """The lines of one step, and the writer for the steps after it."""
        pick, name = self.chance.choice, self.fresh()
        sorts = ["set"] * 5 + ["let", "call", "move"] * 2 + ["change", "choose", "say", "leave"]
        match pick(sorts + ["if", "if", "for", "while"] * bool(depth)):
            case "let":
                type = pick(TYPES)
                lines = [f"let {name} = {self.of(type)}"]
                if type in LISTS and self.chance.random() < 0.3:
                    lines = [f"let {name} = []", f"{name} = {name} + {self.of(type)}"]
                return lines, self.knowing(name, type, settable=type != "dice")
            case "change" if self.settable:
                name = pick(self.settable)
                return [self.assignment(name, self.names[name])], self
            case "call" if self.does:
                return [self.call(pick(self.does))], self
            case "move":
                forms = ["put <item> in <creature>", "create <entry> in <creature>"]
                forms += ["destroy <item>", "create sack in <item>", "game.tide += 1"]
                forms += ["<creature> becomes warg", "<item> becomes <entry>"]
                forms += ["create d2 <entry> in <creature>", "create elf next to <creature>"]
                forms += ["<creature> chooses up to 2 few in <items> prefer few.uses"]
                if self.chance.random() < self.risk:
                    forms = ["put <item> in <item>", "destroy <creature>", "create wolf"]
                return [self.fill(pick(forms), 1)], self
            case "choose":
                is_bold = self.chance.random() < self.risk
                selection, inner = self.selection(2, " or none" * is_bold)
                asking = self.fill(' asking "Which of {<number>}?"') * pick([0, 1])
                line = f"{self.of('creature', 0)} chooses {selection}{asking}"
                return [line], inner if is_bold else self.knowing(name, "unused")
            case "say":
                return [self.fill(f'say "{{<{pick(TYPES)}>}}, {{<number>}}"')], self
            case "leave" if self.leaves:
                return [self.fill(f"if <boolean>: {pick(self.leaves)}")], self
            case "if":
                headers = ["if <boolean>", "else if <boolean>", "else"][: pick([1, 2, 3])]
                return [line for h in headers for line in self.under(self.fill(h), depth)], self
            case "for":
                selection, inner = self.selection(2)
                looping = replace(inner, leaves=(*self.leaves, "stop"))
                return looping.under(f"for {selection}", depth), self
            case "while":
                return self.under(self.fill("while roll d6 > 4 and <boolean>"), depth), self
        kind = pick(["creature", "creature", "item"])
        state, type = pick([*STATE[kind].items(), *list(STATE[kind].items())[:2] * 2])
        return [self.assignment(f"{self.of(kind, 1)}.{state}", type)], self

    def assignment(self, target, type):
        signs = {"number": ["=", "+=", "-=", "*="], "dice": ["=", "+="]}
        sign = self.chance.choice(signs.get(type, ["=", "+=", "-="] if type in LISTS else ["="]))
        return f"{target} {sign} {self.of(type)}"
