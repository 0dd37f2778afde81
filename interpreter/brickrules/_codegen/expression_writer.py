"""Writes an expression as Python."""

from __future__ import annotations

from collections.abc import Iterable

from brickdsl.syntax import tree as s
from brickdsl.types import Type
from brickrules._codegen.unit import Unit

# Python's parser gives up on brackets nested much deeper than this many levels produce.
_DEPTH_IN_ONE_FUNCTION = 16
# About how many parts of an expression can be worked out in the time of one step.
_PARTS_IN_A_STEP = 24

_FUNCTIONS = {
    "floor": "floor",
    "ceil": "ceil",
    "abs": "abs",
    "last": "last",
    "dice": "dice",
    "point": "point",
    "grid-distance": "grid_distance",
    "walk-distance": "walk_distance",
    "ruler-distance": "ruler_distance",
    "on-board": "board.on_board",
    "around": "board.around",
    "ray": "board.ray",
    "things-at": "board.things_at",
    "things-between": "board.things_between",
    "reachable": "board.reachable",
    "route-length": "board.route_length",
}
_COMPARISONS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "==": "eq", "!=": "ne"}


class ExpressionWriter:
    """With `traced`, the stats and actions that it calls record what they do."""

    def __init__(self, unit: Unit, traced: bool) -> None:
        self.unit, self.traced = unit, traced
        self.program = unit.program
        # What rolls, asks and moves things: the plain one, or the one that also records.
        self.effects = "tracing_effects" if traced else "effects"
        self._level = 0

    def quietly(self) -> ExpressionWriter:
        quiet = ExpressionWriter(self.unit, False)
        quiet._level = self._level
        return quiet

    def of(self, node: s.Expression | None) -> str:
        if node is None:
            return "None"
        if self._level == _DEPTH_IN_ONE_FUNCTION and node.depth > 2:
            return self._in_a_helper(node)
        self._level += 1
        try:
            return self._write(node)
        finally:
            self._level -= 1

    def _in_a_helper(self, node: s.Expression) -> str:
        parts = list(node.walk())
        bound = {part.variable for part in parts if isinstance(part, s.Selection)}
        free = [p.variable for p in parts if isinstance(p, s.Name) and p.variable not in bound]
        names = [self.unit.variable(variable) for variable in dict.fromkeys(free) if variable]
        source = ExpressionWriter(self.unit, self.traced).of(node)
        call = f"{self.unit.name}_part{len(self.unit.helpers)}"
        call += f"({', '.join(['depth'] * s.has_effects(node) + names)})"
        self.unit.helpers.append((f"def {call}: return {source}", node))
        return call

    def _write(self, node: s.Expression) -> str:
        of, unit, effects = self.of, self.unit, self.effects
        match node:
            case s.Name():
                return self._name(node)
            case s.Constant():
                return unit.constant(node.value)
            case s.FieldAccess(target, s.Word("contents")):
                return f"contents({of(target)})"
            case s.FieldAccess():
                return f"({of(node.target)}).{self.program.slot(node.word.id)}"
            case s.Call(meaning="function"):
                return self._function(node)
            case s.Call(meaning="stat"):
                return self._call("stat", node)
            case s.Call():
                return self._call("action", node, "depth")
            case s.Can():
                return self._call("can", node.call)
            case s.Binary():
                return self._binary(node)
            case s.Unary():
                return f"({node.operator} {of(node.operand)})"
            case s.Conditional():
                return f"({of(node.value)} if {of(node.condition)} else {of(node.otherwise)})"
            case s.Is(word=s.Word("none")):
                return f"({of(node.subject)} {'is not' if node.negated else 'is'} None)"
            case s.Is():
                return f"({'not ' * node.negated}{self._is(node.subject, node.word.id)})"
            case s.Has() if self._is_fixed(node.word.id):
                return f"has_surely({of(node.subject)}, {self.program.number(node.word.id)})"
            case s.Has():
                return f"rules.has({of(node.subject)}, {unit.constant(node.word.id)})"
            case s.Every():
                every = "those_that_may_be" if self._is_fixed(node.word.id) else "every"
                return f"state.{every}({unit.constant(node.word.id)})"
            case s.Each():
                return _built(f"tuple([{self.each(node)}])", node)
            case s.ListOf():
                return _built(f"({''.join(f'{of(member)}, ' for member in node.members)})", node)
            case s.Template() if all(isinstance(part, str) for part in node.parts):
                return unit.constant("".join(map(str, node.parts)))
            case s.Template():
                parts = (unit.constant(p) if isinstance(p, str) else of(p) for p in node.parts)
                return f"scanned(join_text({', '.join(parts)}))"
            case s.Roll():
                return f"{effects}.{'roll_each' if node.each else 'roll'}({of(node.dice)})"
            case s.Whether():
                score = f"lambda: {self.quietly().of(node.prefer)}" if node.prefer else "None"
                question = self.question(node.question)
                return f"{effects}.whether({of(node.chooser)}, {score}, {question})"
            case s.MenuChoice():
                given = "".join(f"{of(argument.value)}, " for argument in node.call.arguments)
                menu = unit.constant(node.call.word.id)
                return f"{effects}.menu({of(node.chooser)}, {menu}, ({given}), depth)"
            case s.Create():
                holder = f", {of(node.holder)}" if node.holder else ""
                return f"{effects}.create({unit.constant(node.word.id)}{holder})"
        raise AssertionError(node)

    def question(self, template: s.Template | None) -> str:
        return f"lambda: {self.quietly().of(template)}" if template else "None"

    def _name(self, name: s.Name) -> str:
        match name.meaning:
            case "variable":
                return self.unit.variable(name.variable)
            case "of self":
                return f"{self.unit.variable(name.variable)}.{self.program.slot(name.id)}"
            case "setting":
                return f"setting{self.program.number(name.id)}"
            case "game":
                return "game"
        unfilled = ["None"] * len(self.program.checked.decls.stats[name.id].roles)
        return f"{self.unit.callee('stat', name.id, self.traced)}({', '.join(unfilled)})"

    def _call(self, write: str, call: s.Call, *first: str) -> str:
        callee = self.unit.callee(write, call.word.id, self.traced)
        return f"{callee}({', '.join([*first, *map(self.of, call.filled)])})"

    def _is_fixed(self, name: str) -> bool:
        return name not in self.program.doubtful and name not in self.program.flags

    def _is(self, subject: s.Expression, name: str) -> str:
        thing, decls = self.of(subject), self.program.checked.decls
        if not isinstance(subject, s.Name) or subject.meaning == "stat":
            return f"rules.is_a({thing}, {self.unit.constant(name)})"
        tests = []
        if name in self.program.checked.kinds_of or any(
            name in kind.fields for kind in decls.kinds.values()
        ):
            tests.append(self.is_trait(thing, name))
        if name in self.program.flags:
            tests.append(f"getattr({thing}, {self.program.slot(name)!r}, False) is True")
        return f"({thing} is not None and ({' or '.join(tests)}))"

    def is_trait(self, thing: str, name: str) -> str:
        number = self.program.number(name)
        surely = f"{number} in {thing}.isa"
        if name not in self.program.doubtful:
            return surely
        decided = f"rules.decide({thing}, {self.unit.constant(name)})"
        return f"({surely} or {number} in {thing}.may and {decided})"

    def _binary(self, node: s.Binary) -> str:
        operator = node.operator
        if operator in _COMPARISONS and (decided := self._decided_by_a_roll(node)):
            return decided
        if operator in ("in", "not in", "==", "!="):
            return f"({self.of(node.left)} {operator} {self._searched(node.right)})"
        return arithmetic(self.of(node.left), operator, self.of(node.right), node.left.type)

    def _searched(self, node: s.Expression, count: str = "scanned") -> str:
        """A value that is looked through, unless making it has already counted as much."""
        if node.type.base != "list" or isinstance(node, s.Each | s.ListOf):
            return self.of(node)
        return f"{'weighed' if node.type.member.base == 'list' else count}({self.of(node)})"

    def _decided_by_a_roll(self, node: s.Binary) -> str | None:
        """`roll d6 + 1 >= 4` asks the door only whether it passed, which keeps exact odds small."""
        roll = node.left
        bonus: s.Binary | None = None
        if isinstance(roll, s.Binary) and roll.operator in ("+", "-"):
            bonus = roll
            roll = bonus.left
        others = [node.right, bonus.right] if bonus else [node.right]
        if not isinstance(roll, s.Roll) or roll.each:
            return None
        if any(other.type.base != "number" or s.has_effects(other) for other in others):
            return None
        dice = self.of(roll.dice)
        if bonus:
            dice += f" {bonus.operator} {self.of(bonus.right)}"
        return (
            f"{self.effects}.passes({dice}, {_COMPARISONS[node.operator]}, {self.of(node.right)})"
        )

    def members(self, selection: s.Selection) -> str:
        """A selection's members, tested and sorted before any is used."""
        name = self.unit.variable(selection.variable)
        members = self.unsorted(selection)
        if selection.prefer:
            return f"ranked({members}, lambda {name}: {self.score(selection.prefer)})"
        return members

    def score(self, prefer: s.Expression) -> str:
        return _paid(self.quietly().of(prefer), prefer)

    def unsorted(self, selection: s.Selection) -> str:
        name = self.unit.variable(selection.variable)
        return f"[{name} {self._loop(selection)}]" if selection.where else self._source(selection)

    def each(self, node: s.Each) -> str:
        selection, value = node.selection, _paid(self.of(node.value), node.value)
        if not selection.prefer:
            return f"{value} {self._loop(selection)}"
        name = self.unit.variable(selection.variable)
        return f"{value} for {name} in {self.members(selection)}"

    def _source(self, selection: s.Selection) -> str:
        return f"counted({self.of(selection.source)})"

    def _loop(self, selection: s.Selection) -> str:
        test = f" if {_paid(self.of(selection.where), selection.where)}" if selection.where else ""
        return f"for {self.unit.variable(selection.variable)} in {self._source(selection)}{test}"

    def _function(self, call: s.Call) -> str:
        name, first = call.word.id, call.arguments[0].value
        if name in ("any", "all", "first", "sum", "count"):
            if not isinstance(first, s.Each):
                is_quick = name in ("first", "count")
                members = self.of(first) if is_quick else self._searched(first, "counted")
            elif name in ("sum", "count") or s.has_effects(first):
                members = f"[{self.each(first)}]"
            else:
                members = f"({self.each(first)})"
            if name == "first":
                return f"next(iter({members}), None)"
            return f"{ {'sum': 'total', 'count': 'len'}.get(name, name) }({members})"
        write = self._searched if name in ("min", "max") else self.of
        values = [write(value) for value in call.filled if value]
        if name in ("take", "plural"):
            return f"scanned({name}({', '.join(values)}))"
        if name == "average":
            return f"average({values[0]}, burn)"
        if name == "range":
            return f"tuple(counted(counting({', '.join(values)})))"
        if name not in ("min", "max"):
            return f"{_FUNCTIONS[name]}({', '.join(values)})"
        stars = ["*" * (argument.value.type.base == "list") for argument in call.arguments]
        numbers = "".join(f"{star}{value}, " for star, value in zip(stars, values, strict=True))
        return f"extreme({name}, ({numbers}))" if all(stars) else f"{name}(({numbers}))"


def steps_in(nodes: Iterable[s.Node]) -> int:
    """What one run of some code counts as, apart from its calls and its lists."""
    return 1 + sum(1 for node in nodes for _ in node.walk()) // _PARTS_IN_A_STEP


def _paid(source: str, node: s.Expression) -> str:
    """An expression that is worked out for each member of a list, and is too long for one step."""
    steps = steps_in([node])
    return f"(burn({steps}) or {source})" if steps > 2 else source


def _built(source: str, node: s.Expression) -> str:
    return f"weighed({source})" if node.type.member.base == "list" else source


def arithmetic(left: str, operator: str, right: str, type: Type) -> str:
    """`operator` is one of the grammar's, and all but these mean the same in Python."""
    if operator in ("*", "/"):
        return f"combine({operator!r}, {left}, {right})"
    count = "weighed" if type.member.base == "list" else "counted"
    if type.base == "list" and operator == "+":
        return f"{count}({left} + {right})"
    if type.base == "list" and operator == "-":
        return f"without({count}({left}), {count}({right}), burn)"
    return f"({left} {operator} {right})"
