"""Writes a random, well-typed ruleset that uses the whole language."""

from dataclasses import replace

from random_code import ENTRIES, LISTS, TAGS, TYPES, Procedure, Writer

CAST = ["Ann = wolf + axe + (sack + charm)", "Bo = elf + 2 axe", "Cy = warg + charm"]
STAGE = """\
let column = 1
for thing in things:
  put thing in (create side)
  thing.at = point(column, 1)
  column += 2
"""
# Sets state and moves nothing, since a move drops every remembered answer.
STIR = """\
game.tide += 1
for figure in every creature:
  figure.pips = roll d6
  figure.down = roll d6 > 4
  figure.marks = roll each 2d4
  figure.at = point(roll d6, roll d6)
for thing in every item:
  thing.uses = roll d6
  thing.broken = roll d6 > 4
"""
GAME = {
    "turn": "for figure in side.items where figure is creature: side chooses from deeds(figure)",
    "over": "any(figure.pips > 9 for figure in every creature)",
    "winner": "first(figure.side for figure in every creature prefer figure.pips)",
}
SCENARIO = {
    "sides": {"red": CAST[:1], "blue": CAST[1:]},
    "map": "r.b.b\n.....\n",
    "key": {"r": "red", "b": "blue"},
    "rounds": 3,
}


def random_rules(chance, risk=None):
    """As plain data, ready to be dumped as YAML."""
    return _Author(chance, chance.choice([0, 0, 0.1, 0.5]) if risk is None else risk).ruleset()


def _declared(type):
    return f"list of {LISTS[type]}" if type in LISTS else type


class _Author:
    """A stat or prohibition asks only about those written before it, so there is no circle."""

    def __init__(self, chance, risk):
        self.chance, self.pick = chance, chance.choice
        self.writer = Writer(chance, risk)
        self.procedures, self.rule_ids = [], {}
        self.data = {"name": "random", "stats": {}, "actions": {}, "rules": {}} | self.things()

    def sometimes(self, share=0.5):
        return self.chance.random() < share

    def things(self):
        early = replace(self.writer, tags=("wild",))
        creature = {
            "section": "creatures",
            "fields": {
                "pace": 4,
                "brave": False,
                "bite": {"type": "dice", "default": "d4"},
                "size": {"enum": ["small", "large"], "default": "small"},
            },
            "state": {
                "pips": {"type": "number", "default": 0} | self.pick([{}, {}, {"maximum": 30}]),
                "down": False,
                "prey": {"type": "creature"},
                "marks": {"type": "list of number", "default": []},
                "motto": {"type": "text", "default": "ho"},
                "pool": {"type": "dice", "default": "d6"},
            },
        }
        item = {"section": "items", "bearer": "creature", "holds": "item"}
        item |= {"fields": {"weight": 1}, "state": {"uses": 0, "broken": False}}
        for name, kind, usual in (("creature", creature, "down"), ("item", item, "broken")):
            if self.sometimes():
                unusual = early.knowing("self", name).of("boolean")
                kind["live"] = self.pick([f"self is not {usual}", unusual])
        return {
            "settings": {"horns": 2, "gore": True},
            "dice": {"omen": [0, 2, "skull", "1 + skull"]},
            "kinds": {"creature": creature, "item": item, "side": {"state": {"gold": 1}}},
            "tags": {"wild": {}, "shy": {}, "grim": {"tags": ["fey"]}, "fey": {}},
            "creatures": {
                "wolf": {"tags": ["wild", "shy"], "pace": 6},
                "warg": {"like": "wolf", "size": "large", "tags": ["grim"], "with": "sack"},
                "elf": {"brave": True, "bite": "d6 + 1"},
            },
            "items": {"axe": {"weight": 1.5}, "sack": {"tags": ["grim"]}, "charm": {"tags": TAGS}},
        }

    def ruleset(self):
        for _ in range(self.chance.randint(0, 3)):
            self.counts_as()
        for number in range(self.chance.randint(3, 7)):
            self.procedure(number, is_stat=number == 0 or (number != 2 and self.sometimes(0.6)))
        menu = "for figure in every creature: figure chooses from deeds(figure)"
        self.data["game"] = {"state": {"tide": 0}, "stage": STAGE} | GAME
        self.data["scenarios"] = {"clash": SCENARIO}
        self.data["actions"]["rest"] = {"given": {"a": "creature"}, "offered": "deeds"}
        self.data["actions"]["stir"] = {"do": STIR}
        self.data["actions"]["everyone"] = {"do": menu}
        self.data["actions"]["bout"] = {"given": dict.fromkeys("abc", "creature")} | self.bout()
        self.designers_words()
        return self.data

    def designers_words(self):
        """Abilities, limits, keywords and tables, which are lowered to the rest."""
        data, pick = self.data, self.pick
        data["game"] |= {
            "periods": {"turn": pick(["after rest", "before rest"]), "round": "after everyone"},
            "evaluation": "sum((-1 if f.side == side else 1) * f.pips for f in every creature)",
            "abilities": {
                "given": {"a": "creature"},
                "offered": "deeds",
                "when": "a is not down",
                "targets": {"enemy": "f for f in every creature where f.side != a.side"},
                "distance": "grid-distance(a, target)",
            },
        }
        data["kinds"]["creature"]["state"]["wind"] = {"default": "self.pace", "resets": "turn"}
        data["items"]["hex"] = {
            "given": {"n": {"type": "integer", "default": 1}},
            "lasts": pick(["1 turn", "2 rounds", "n rounds", "d3 turns"]),
            "second-dose": pick(["renews", "stacks", "ignored"]),
            "rules": {"sting": {"rule": "before rest", "do": "a.pips += n", "uses": 1}},
        }
        data["creatures"]["elf"]["with"] = "hex(2)"
        writer = replace(self.writer, names={"a": "creature"}, asks=tuple(self.procedures))
        rows = {"1": {"do": "a.pips += total"}, "2 or more": {"text": "Hm.", "do": "a.wind -= 1"}}
        data["tables"] = {
            "mishap": {"given": {"a": "creature"}, "roll": "d3", "rows": rows},
            "toll": {"given": {"n": "number"}, "rows": {"1 or less": 0, "2-4": 1, "5+": 2}},
        }
        steps = ["mishap(target)", "create hex in target", "target.pips += toll(a.wind)"]
        for owner in self.chance.sample(["wolf", "elf", "axe", "wild"], self.chance.randint(1, 2)):
            ability = {
                "target": pick(["enemy", "enemy within 2", "all enemies within 3", "self"]),
                "uses": pick(
                    [1, "2 per game", "once per turn", "1 per round", "once every 3 turns"]
                ),
                "do": "\n".join(self.chance.sample(steps, 2)),
            }
            if self.sometimes(0.3):
                ability["when"] = writer.of("boolean")
            if self.sometimes(0.3):
                ability["prefer"] = writer.of("number")
            section = next(data[s] for s in ("creatures", "items", "tags") if owner in data[s])
            section[owner]["abilities"] = {"knack": ability}

    def bout(self):
        """Steps in which what is rolled goes on to matter."""
        names, asks = dict.fromkeys("abc", "creature"), tuple(self.procedures)
        does = tuple(procedure for procedure in asks if not procedure.is_stat)
        writer = replace(self.writer, names=names, asks=asks, does=does)
        writer = writer.knowing("luck", "number", settable=True)
        steps = ["let luck = roll d4", "a.pips += roll d3", *writer.block(1), "b.pips += luck"]
        return {"do": "\n".join(steps)}

    def add_rule(self, owner, rule):
        section = next((s for s in self.data.values() if isinstance(s, dict) and owner in s), None)
        rules = section[owner].setdefault("rules", {}) if owner else self.data["rules"]
        name = f"{self.pick('abc')}{len(self.rule_ids)}"
        rules[name] = rule
        full = f"{owner}.{name}" if owner else name
        self.rule_ids[full] = rule
        return full

    def counts_as(self):
        kind, level = self.pick(list(ENTRIES)), self.pick([1, 2, 3])
        writer = replace(self.writer, tags=tuple(TAGS[:level])).knowing("self", kind)
        rule = f"{self.pick(['', '', 'never '])}counts as {TAGS[level]}"
        owner = self.pick([kind, *ENTRIES[kind]])
        # Some creature and some item must still be able to have each tag.
        if owner not in ("elf", "axe") or self.sometimes():
            rule += f" when {writer.of('boolean')}"
        self.add_rule(owner, {"rule": rule})

    def procedure(self, number, is_stat):
        writer = replace(self.writer, asks=tuple(self.procedures))
        roles, given = [], {}
        is_offered = not is_stat and self.sometimes(0.7)
        for name in "abcd"[: self.chance.randint(1, 4)]:
            type = "creature" if name == "a" else self.pick(["creature", *TYPES])
            optional = name != "a" and (roles[-1][2] or self.sometimes(0.4))
            given[name] = {"type": _declared(type), "optional": optional}
            if optional and self.sometimes():
                given[name]["default"] = writer.of(type, 1)
            if is_offered and name != "a" and type != "creature":
                given[name]["from"] = f"[{writer.of(type, 1)}, {writer.of(type, 1)}]"
            if not optional or "default" in given[name] or self.sometimes(writer.risk):
                writer = writer.knowing(name, type)
            roles.append((name, type, optional))
        gives = self.pick(TYPES if is_stat else [*TYPES, *[None] * 8])
        made = Procedure(f"{'stat' if is_stat else 'deed'}{number}", is_stat, roles, gives)
        if is_stat:
            declared = {"type": _declared(gives), "base": writer.of(gives)}
            if gives in ("number", "dice") and self.sometimes():
                declared["round"] = self.pick(["down", "up", "nearest"])
        else:
            declared = self.action(made, writer, is_offered)
        self.data["stats" if is_stat else "actions"][made.id] = {"given": given} | declared
        self.rules_on(made, writer)
        self.procedures.append(made)

    def doer(self, writer, made, leaves):
        does = [p for p in self.procedures if not p.is_stat] + [made] * self.sometimes(0.05)
        return replace(writer, does=tuple(does), asks=(*writer.asks, made), leaves=leaves)

    def action(self, made, writer, is_offered):
        leave = f"return <{made.gives}>" if made.gives else "return"
        doer = self.doer(writer, made, (leave,))
        declared = {"do": "\n".join([*doer.block(), doer.fill(leave)])}
        if made.gives:
            declared["result"] = _declared(made.gives)
        if self.sometimes():
            declared["says"] = writer.fill("{a} acts for {<number>}")
        if is_offered:
            declared |= {"offered": "deeds", "prefer": writer.of("number")}
        return declared

    def rules_on(self, made, writer):
        writer = replace(writer, names={name: type for name, type, _ in made.roles})
        hooked = []
        for _ in range(self.chance.randint(0, 5)):
            kind = self.pick([None, "creature", "creature", "item", "item", "tag"])
            owner = kind and self.pick(TAGS if kind == "tag" else [kind, *ENTRIES[kind]])
            own = writer.knowing("self", kind) if kind in ENTRIES else writer
            own = own.knowing("bearer", "creature") if kind == "item" else own
            if hooked and self.sometimes(0.25):
                ignored = self.pick([self.pick(hooked), self.pick(["item", "wolf", *TAGS])])
                rule = {"rule": f"ignore {ignored} for {made.id}"}
            else:
                rule = self.modifier(made, own) if made.is_stat else self.trigger(made, own)
            if self.sometimes(0.7) or rule["rule"].startswith("forbid"):
                rule["rule"] += f" when {own.of('boolean')}"
            if owner:
                fitting = [name for name, type, _ in made.roles if type == "creature"]
                rule["as"] = self.pick(["a", "anyone", fitting, fitting[-1]])
                rule |= {"stacks": self.sometimes(0.6), "always": self.sometimes(0.2)}
            moment = rule["rule"].split()[0]
            earlier = [id for id in hooked if self.rule_ids[id]["rule"].split()[0] == moment]
            if "do" in rule and earlier and self.sometimes():
                rule["follows"] = self.pick(earlier)
            id = self.add_rule(owner, rule)
            hooked += [id] * (moment != "ignore")

    def modifier(self, made, writer):
        type = made.gives
        forms = [f"= <{type}>"] + [f"+= <{type}>"] * 3 * (type in ("number", "dice", *LISTS))
        if type in ("number", "dice"):
            forms += [f"-= <{type}>", "*= <number>", "at least <number>", "at most <number>"]
        return {"rule": f"{made.id} {writer.fill(self.pick(forms))}"}

    def trigger(self, made, writer):
        moment = self.pick(["forbid", "before", "before", "after", "after", "instead of"])
        if moment == "forbid":
            return {"rule": f"forbid {made.id}"}
        leaves = ("return",)
        if moment == "before":
            leaves, writer = ("cancel",), replace(writer, settable=tuple(r[0] for r in made.roles))
        elif made.gives and moment == "after":
            writer = writer.knowing("result", made.gives, settable=True)
        elif made.gives:
            leaves = (f"return <{made.gives}>",)
        steps = self.doer(writer, made, leaves).block(1)
        return {"rule": f"{moment} {made.id}", "do": "\n".join(steps)}
