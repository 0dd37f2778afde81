"""Writes each sort of function: a stat, an action, a rule's test, a rule's steps, a menu's lines.

A stat or `can` takes its roles; an action takes the depth of nesting, then its roles. A rule's
functions take the thing that carries it and a tuple of the roles.
"""

from __future__ import annotations

from collections.abc import Callable

from brickdsl import limits
from brickdsl.checked import CheckedCode, Hook, Signature
from brickdsl.syntax import tree as s
from brickdsl.types import Type
from brickrules._codegen.expression_writer import ExpressionWriter, steps_in
from brickrules._codegen.statement_writer import StatementWriter, charge_steps
from brickrules._codegen.unit import Unit

# In place of a role's position: free rules and auras, which are always consulted.
EVERYONE = -1
_EMPTY = {"number": "0", "dice": "0", "boolean": "False", "text": "''", "list": "()"}


def stat(unit: Unit, name: str, traced: bool) -> None:
    checked = unit.symbols.checked.stats[name]
    roles = _begin(unit, name, checked.signature)
    is_hooked = name in unit.symbols.checked.hooks_on
    is_costly = is_hooked or any(
        isinstance(node, s.Each | s.Call | s.Can) or getattr(node, "meaning", "") == "stat"
        for part in (checked.base, *checked.signature.defaults.values())
        for node in part.walk()
    )
    if traced:
        _untraced_once_full(unit, "stat", name, roles)
    elif is_costly:
        _return_if_memoized(unit, name, roles, steps_in([checked.base]))
    _fill_defaults(unit, checked.signature)
    if traced:
        unit.line(f"event = recorder.open_stat({unit.constant(checked.declared)}, {roles})")
    unit.line(f"value = {ExpressionWriter(unit, traced).of(checked.base)}", checked.base)
    if traced:
        unit.line("event.base = value")
    if _open_hooks_block(unit, name, checked.signature, s.MODIFIERS, traced):
        unit.line("    value = modify(value, found, roles)")
    if rounding := checked.declared.rounding:
        if traced:
            unit.line("event.unrounded = value")
        unit.line(f"value = rounded(value, {unit.constant(rounding)})", checked.base)
    if traced:
        unit.line("recorder.close(value)")
    elif is_costly:
        unit.line("memo[key] = value")
    unit.line("return value")


def can(unit: Unit, name: str, traced: bool) -> None:
    checked = unit.symbols.checked.actions[name]
    roles = _begin(unit, name, checked.signature)
    if not _hooks(unit, name, ("forbid",)):
        unit.line("return True")
        return
    if not traced:
        _return_if_memoized(unit, name, roles)
    _fill_defaults(unit, checked.signature)
    if traced:
        unit.line(f"roles = {roles}")
        unit.line(f"recorder.open_action({unit.constant(checked.declared)}, roles, asked=True)")
    _open_hooks_block(unit, name, checked.signature, ("forbid",), traced)
    if traced:
        unit.line("return recorder.close(not recorder.forbidden_by_all(found, roles))")
    else:
        unit.line("    for test, carrier, rule in found:")
        unit.line("        if test(carrier, roles) is not PASS:")
        unit.line("            rule.applied, memo[key] = True, False")
        unit.line("            return False")
        unit.line("memo[key] = True")
        unit.line("return True")


def action(unit: Unit, name: str, traced: bool) -> None:
    checked = unit.symbols.checked.actions[name]
    signature, empty = checked.signature, _empty(checked.declared.result)
    roles = _begin(unit, name, signature, "depth")
    leave = "return recorder.close({})" if traced else "return {}"
    if traced:
        _untraced_once_full(unit, "action", name, f"(depth, {roles[1:]}")
    unit.line(f"if (depth := depth + 1) > {limits.CALL_DEPTH}: raise TooDeep()")
    unit.line(charge_steps(steps_in(checked.steps)))
    _log_rolls_if_asked(unit, name)
    _fill_defaults(unit, signature)
    if traced:
        unit.line(f"recorder.open_action({unit.constant(checked.declared)}, {roles})")
    if traced and _open_hooks_block(unit, name, signature, ("forbid",), traced):
        unit.line(f"    if recorder.forbidden_by_all(found, roles): {leave.format(empty)}")
    elif _hooks(unit, name, ("forbid",)):
        unit.line(f"if not {unit.callee('can', name, False)}{roles}: return {empty}")
    if _open_hooks_block(unit, name, signature, ("before",), traced):
        unit.line(f"    if (roles := fire(found, roles, depth)) is None: {leave.format(empty)}")
        unit.line(f"    {roles} = roles")
    if not traced and not _hooks(unit, name, ("instead of", "after")):
        StatementWriter(unit, traced, empty).body(checked.steps)
        return
    if _hooks(unit, name, ("after",)):
        unit.line("destructions = state.destructions")
    own_steps = f"{unit.callee('action_steps', name, traced)}(depth, {roles[1:]}"
    own_steps = own_steps if checked.steps else empty
    if not traced and not _hooks(unit, name, ("instead of",)) and not _returns(checked.steps):
        # With no `return` to get past, the steps need no function of their own.
        StatementWriter(unit, traced, empty).whole_block(checked.steps)
        own_steps = empty
    elif _open_hooks_block(unit, name, signature, ("instead of",), traced):
        unit.line("other = found and replacement(found, roles)")
        own_steps = f"other[2].steps(other[1], roles, depth) if other else {own_steps}"
    unit.line(f"value = {own_steps}")
    if _open_hooks_block(unit, name, signature, ("after",), traced):
        unit.line("    if destructions == state.destructions: roles = fire(found, roles, depth)")
        unit.line("    else: roles = fire_after(found, roles, depth, destructions)")
        unit.line("    value = roles[-1]")
    unit.line(leave.format("value"))


def _log_rolls_if_asked(unit: Unit, name: str) -> None:
    """If the action or a trigger on it asks what was `rolled`, opens a block that keeps faces."""
    code: list[s.Node] = [*unit.symbols.checked.actions[name].steps]
    for hook in _hooks(unit, name, s.TRIGGERS):
        code += [*hook.steps, *s.clauses(hook.condition)]
    asked = [node for part in code for node in part.walk() if isinstance(node, s.Rolled)]
    if values := [face.value for node in asked for face in node.faces]:
        symbols = [v.value for v in values if isinstance(v, s.Constant) and v.type.base == "text"]
        wanted = frozenset(symbols) if len(symbols) == len(values) else None
        unit.line(f"with roll_log.during_action({unit.constant(wanted)}):")
        unit.indent += 1


def _returns(steps: s.Block) -> bool:
    nodes = (node for statement in steps for node in statement.walk())
    return any(isinstance(node, s.Leave) and node.keyword != "stop" for node in nodes)


def action_steps(unit: Unit, name: str, traced: bool) -> None:
    checked = unit.symbols.checked.actions[name]
    _begin(unit, name, checked.signature, "depth")
    StatementWriter(unit, traced, _empty(checked.declared.result)).body(checked.steps)


def hook_test(
    unit: Unit, hook: Hook, live: CheckedCode | None, conditional: bool, traced: bool
) -> None:
    """Returns the rule's amount, or PASS if the rule does not apply.

    `conditional` is true if a `counts as` condition decides whether the thing has the rule at all.
    """
    write = ExpressionWriter(unit, False)
    line = [part for part in (hook.condition, hook.amount) if part]
    _begin_hook(unit, hook, [*hook.needs, *line], "")
    if conditional and hook.rule.owner:
        unit.line(f"if not {write.is_trait('source', hook.rule.owner)}: return PASS")
    for need in hook.needs:
        unit.line(f"if {write.of(need)} is None: return PASS")
    if live:
        unit.variables[live.parameters[0]] = "source"
        unit.line(f"if not {write.of(live.expression)}: return PASS", live.expression)
    for clause in s.clauses(hook.condition):
        unit.line(f"if not {write.of(clause)}: return PASS", clause)
    amount = ExpressionWriter(unit, traced).of(hook.amount)
    unit.line(f"return {'-' * (hook.form == '-=')}{amount}", hook.amount)


def hook_value(unit: Unit, hook: Hook, value: s.Expression) -> None:
    """Evaluates one part of a rule's condition, so that a trace can say why it failed."""
    _begin_hook(unit, hook, [value], "")
    unit.line(f"return {ExpressionWriter(unit, False).of(value)}", value)


def hook_steps(unit: Unit, hook: Hook, traced: bool) -> None:
    nodes = [node for statement in hook.steps for node in statement.walk()]
    sets_a_role = any(
        isinstance(node, s.Assign) and getattr(node.target, "variable", None) in _roles_of(hook)
        for node in nodes
    )
    _begin_hook(unit, hook, None if sets_a_role else [*hook.steps], ", depth")
    unit.line("global fuel")
    unit.line(charge_steps(steps_in(hook.steps)))
    gives = "roles"
    if hook.form == "instead of":
        gives = _empty(unit.symbols.checked.decls.actions[hook.target].result)
    elif sets_a_role:
        names = "".join(f"{unit.variable(variable)}, " for variable in _roles_of(hook))
        gives = f"({names})"
    StatementWriter(unit, traced, gives).body(hook.steps)


def other_code(unit: Unit, code: CheckedCode, traced: bool) -> None:
    _begin(unit, "", Signature(code.parameters))
    if not isinstance(code.body, tuple):
        unit.line(f"return {ExpressionWriter(unit, traced).of(code.body)}", code.body)
        return
    unit.line("depth = 0")
    kept = "".join(f"{unit.variable(variable)}, " for variable in code.keeps or ())
    StatementWriter(unit, traced, f"({kept})").body(code.body)


def defaults(unit: Unit, signature: Signature) -> None:
    """Returns the roles, with defaults in place of those left out."""
    roles = _begin(unit, "", signature)
    _fill_defaults(unit, signature)
    unit.line(f"return {roles}")


def fillings(unit: Unit, name: str, given: int, shortlisted: bool = False) -> None:
    """Lists every way to fill the roles that a menu leaves open, permitted or not.

    With `shortlisted`, it lists only those that the computer considers.
    """
    checked = unit.symbols.checked
    signature, consider = checked.actions[name].signature, checked.decls.actions[name].consider
    write = ExpressionWriter(unit, False)
    _begin(unit, name, Signature(signature.variables[:given]))
    tests = s.clauses(checked.other_code[consider].expression) if shortlisted and consider else []

    def tests_before(open_roles: tuple[s.Variable, ...]) -> list[s.Expression]:
        """Takes the leading clauses that read none of these roles, so that each is tested early."""
        ready = []
        while tests and not any(
            isinstance(node, s.Name) and node.variable in open_roles for node in tests[0].walk()
        ):
            ready.append(tests.pop(0))
        return ready

    for test in tests_before(signature.variables[given:]):
        unit.line(f"if not {write.of(test)}: return ()", test)
    loops = []
    for position, variable in enumerate(signature.variables[given:], given + 1):
        default = f"({write.of(signature.defaults.get(variable))},)"
        if listed := signature.options.get(variable):
            options = write.of(listed) + f" or {default}" * variable.optional
        elif variable.optional:
            options = default
        elif variable.type.base == "thing":
            options = f"state.of_kinds({unit.constant(variable.type.kinds)})"
        else:
            options = unit.constant(variable.type.choices or (False, True))
        if shortlisted and (few := signature.shortlists.get(variable)):
            options = f"among({write.of(few)}, lambda: counted({options}))"
        loops.append(f" for {unit.variable(variable)} in counted({options})")
        loops += [f" if {write.of(test)}" for test in tests_before(signature.variables[position:])]
    place = next(iter(signature.options.values()), None)
    unit.line(f"return [{_tuple_of(unit, signature)}{''.join(loops)}]", place)


def _begin(unit: Unit, about: str, signature: Signature, *first: str) -> str:
    """Writes the `def` line. Returns the source of a tuple of the roles."""
    unit.about = about
    unit.line(f"def {unit.name}({', '.join([*first, *map(unit.variable, signature.variables)])}):")
    unit.indent += 1
    unit.line("global fuel")
    return _tuple_of(unit, signature)


def _tuple_of(unit: Unit, signature: Signature) -> str:
    return f"({''.join(f'{unit.variable(variable)}, ' for variable in signature.variables)})"


def _roles_of(hook: Hook) -> tuple[s.Variable, ...]:
    return (*hook.variables, hook.result) if hook.result else hook.variables


def _begin_hook(unit: Unit, hook: Hook, parts: list[s.Node] | None, more: str) -> None:
    """Unpacks the roles that `parts` read, or all of them."""
    unit.about = hook.rule.id
    unit.line(f"def {unit.name}(source, roles{more}):")
    unit.indent += 1
    if hook.me:
        unit.variables[hook.me] = "source"
    read = {n.variable for part in parts or () for n in part.walk() if isinstance(n, s.Name)}
    for position, variable in enumerate(_roles_of(hook)):
        if parts is None or variable in read:
            unit.line(f"{unit.variable(variable)} = roles[{position}]")


def _untraced_once_full(unit: Unit, write: str, name: str, values: str) -> None:
    unit.line(f"if recorder.is_full: return {unit.callee(write, name, False)}{values}")


def _return_if_memoized(unit: Unit, name: str, roles: str, steps: int = 1) -> None:
    """An answer is remembered until some state that it reads changes, or a thing moves."""
    symbols = unit.symbols
    unit.line(f"memo = memos[{symbols.memo_of[name]}]")
    unit.line(f"key = ({symbols.number(name)}, {roles[1:]}")
    unit.line("if (value := memo.get(key, PASS)) is not PASS: return value")
    unit.line(charge_steps(steps + 1))


def _fill_defaults(unit: Unit, signature: Signature) -> None:
    write = ExpressionWriter(unit, False)
    for variable, default in signature.defaults.items():
        name = unit.variable(variable)
        unit.line(f"if {name} is None: {name} = {write.of(default)}", default)


def _hooks(unit: Unit, target: str, forms: tuple[str, ...]) -> list[Hook]:
    return [hook for hook in unit.symbols.checked.hooks_on.get(target, ()) if hook.form in forms]


def _open_hooks_block(
    unit: Unit, target: str, signature: Signature, forms: tuple[str, ...], traced: bool
) -> bool:
    """Writes `if found := <the rules to consult>:`, and sets `roles` for them inside that block.

    Writes nothing, and returns False, if the ruleset has no such rules.
    """
    hooks = _hooks(unit, target, forms)
    if not hooks:
        return False
    listed, ordered = _candidates(unit, signature, hooks, traced)
    unit.line(f"if found := {listed}:")
    roles = _tuple_of(unit, signature)
    unit.line(f"    roles = {roles[:-1] + 'value,)' if forms == ('after',) else roles}")
    unit.line(f"    fuel -= len(found){'; found = in_order(found)' * ordered}")
    if exceptions := _hooks(unit, target, ("ignore",)):
        listed, ordered = _candidates(unit, signature, exceptions, False)
        other = "in_order(other)" if ordered else "other"
        unit.line(f"    if other := {listed}: found = rules.unignored(found, {other}, roles)")
    return True


def _candidates(
    unit: Unit, signature: Signature, hooks: list[Hook], traced: bool
) -> tuple[str, bool]:
    """The source of a tuple of the rules to consult, and whether it must then be sorted."""
    first = hooks[0]
    terms = []
    for position in sorted({place for hook in hooks for place in hook.roles or (EVERYONE,)}):
        here = [hook for hook in hooks if position in (hook.roles or (EVERYONE,))]
        hook_point = unit.symbols.hook_point(here, traced, first.target, first.form, position)
        if position == EVERYONE:
            terms.append(f"state.auras[{hook_point}]")
            continue
        variable = signature.variables[position]
        name = unit.variable(variable)
        term = f"({name}.hooks or rules.hooks_of({name}))[{hook_point}]"
        terms.append(f"(() if {name} is None else {term})" if variable.optional else term)
    order_matters = first.form in s.TRIGGERS or any(
        len(hook.roles) > 1 or (hook.amount and hook.amount.type.base == "list") for hook in hooks
    )
    return " + ".join(terms), len(terms) > 1 and order_matters


def _empty(result: Type | None) -> str:
    return _EMPTY.get(result.base, "None") if result else "None"


WRITERS: dict[str, Callable[..., None]] = {
    write.__name__: write
    for write in (
        *(stat, can, action, action_steps, fillings, defaults),
        *(hook_test, hook_value, hook_steps, other_code),
    )
}
