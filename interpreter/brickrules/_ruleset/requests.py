"""Turns a typed request into a world that is set up, with a value for each role."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickdsl.checked import Signature
from brickdsl.code import Code
from brickdsl.declarations import Action, Contest, Declarations, Recipe, Role, Stat
from brickdsl.diagnostics import Diagnostic, RulesError, as_id, listing, refusal, suggest
from brickdsl.resolve import read_recipe, read_value
from brickdsl.types import Type
from brickrules._ruleset.load import Ruleset, declarations_of, new_world
from brickrules._runtime.decisions import DecisionSource
from brickrules._runtime.things import Thing, contents
from brickrules._world.builder import WorldBuilder
from brickrules._world.world import World


@dataclass(frozen=True)
class Request:
    """`arguments` fill the roles in order, and `roles` by name. `given` are steps to run first."""

    arguments: Sequence[object] = ()
    roles: Mapping[str, object] = field(default_factory=dict)
    given: Sequence[str] = ()
    settings: Mapping[str, object] = field(default_factory=dict)
    # Every recipe makes a new thing, even one that names a thing that already exists.
    always_new: bool = False


def typed(value: object, where: str) -> Code:
    """The text that a user would type for a Python value, such as `true` for True."""
    if isinstance(value, list | tuple):
        return Code.typed(", ".join(typed(member, where).text for member in value), where)
    return Code.typed(
        str(value).lower() if value is None or type(value) is bool else str(value), where
    )


def several(values: str | Sequence[str]) -> Sequence[str]:
    return [values] if isinstance(values, str) else values


def find_id(name: str, known: Mapping[str, object], sort: str, decls: Declarations) -> str:
    """The id that was meant, however it was spelt."""
    for spelling in (name, as_id(name)):
        if spelling in known:
            return spelling
    otherwise = "" if len(known) <= 12 else "see them all with: brickrules list RULESET"
    mend = suggest(name, known, otherwise) or "it has none"
    entry = as_id(name.rpartition("=")[2].partition("+")[0].strip())
    if sort.endswith("action or stat") and entry in decls.entries:
        contest = next((f", such as {id}," for id in decls.contests if id in known), "")
        mend = f"name the {sort}{contest} before the recipes"
    raise refusal(f"{decls.title} has no {sort} {name}", mend=mend, code="unknown-name")


def read_settings(decls: Declarations, settings: Mapping[str, object]) -> dict[str, Any]:
    values = {}
    for name, value in settings.items():
        setting = decls.settings[find_id(name, decls.settings, "setting", decls)]
        values[setting.id] = read_value(
            typed(value, "--set"), setting.type, setting.schema, name, decls.dice_by_name
        )
    return values


def read_one(text: str, decls: Declarations) -> Recipe:
    recipe = read_recipe(Code.typed(text, "recipe"), decls)
    if recipe.count != 1:
        raise refusal(
            "one thing is wanted here", recipe.span, "leave out the count", code="count-not-allowed"
        )
    return recipe


def set_up_request(
    ruleset: Ruleset, asked: Stat | Action | Contest, request: Request, decisions: DecisionSource
) -> tuple[WorldBuilder, tuple[Any, ...]]:
    """The builder has a variable for each role, which `given` steps and questions can use."""
    world = new_world(ruleset, decisions, read_settings(declarations_of(ruleset), request.settings))
    return set_up_request_in(world, asked, request)


def set_up_request_in(
    world: World, asked: Stat | Action | Contest, request: Request
) -> tuple[WorldBuilder, tuple[Any, ...]]:
    """Like `stage`, in an empty world that already has the settings."""
    decls, builder = world.decls, WorldBuilder(world)
    texts = texts_by_role(asked, request)
    values, faults = [], list[Diagnostic]()
    for role in asked.roles:
        try:
            if request.always_new and role.id in texts:
                values.append(builder.cast(read_one(texts[role.id].text, decls)))
            else:
                values.append(_value(texts.get(role.id), role, builder))
        except RulesError as error:
            faults += error.diagnostics
    if faults:
        raise RulesError(faults)
    builder.finish()
    for role, value in zip(asked.roles, values, strict=True):
        builder.name(role.id, value, role.type)
    for steps in request.given:
        builder.run(Code.typed(steps, "--given"))
    with builder.world.running(undo=False):
        return builder, builder.world.linker.function("defaults", signature_of(builder, asked))(
            *values
        )


def signature_of(builder: WorldBuilder, asked: Stat | Action | Contest) -> Signature:
    checked = builder.world.checked
    if isinstance(asked, Contest):
        return checked.contests[asked.id]
    return (checked.stats.get(asked.id) or checked.actions[asked.id]).signature


def texts_by_role(asked: Stat | Action | Contest, request: Request) -> dict[str, Code]:
    names = [role.id for role in asked.roles]
    described = ", ".join(f"{r.id} ({r.type}{', optional' * r.optional})" for r in asked.roles)
    usage = f"its roles are {described}" if names else "it has no roles"
    texts = {}
    for name, value in request.roles.items():
        if as_id(name) not in names:
            raise refusal(
                f"{asked.id} has no role {name}",
                mend=suggest(name, names, usage),
                code="unknown-role",
            )
        texts[as_id(name)] = typed(value, f"--role {name}")
    unfilled = [name for name in names if name not in texts]
    if len(request.arguments) > len(unfilled):
        extra = request.arguments[len(unfilled)]
        mend = f'put a recipe with spaces in quotes, "like + this"; {usage}'
        if str(extra).strip(",").isdigit() and "+" not in request.arguments:
            mend = f"if it is a die, join the dice with commas and no spaces: 4,3; {usage}"
        raise refusal(
            f"{asked.id} has no role left for {extra}", mend=mend, code="too-many-arguments"
        )
    for name, value in zip(unfilled, request.arguments, strict=False):
        texts[name] = typed(value, name)
    if missing := [role.id for role in asked.roles if not role.optional and role.id not in texts]:
        raise refusal(f"{asked.id} needs its {listing(missing)}", mend=usage, code="missing-role")
    return texts


def _value(code: Code | None, role: Role, builder: WorldBuilder) -> Any:
    if code is None or (role.optional and as_id(code.text) == "none"):
        return None
    if role.type.base == "thing":
        return _thing(code.text, role.id, role.type, builder)
    if role.type.member.base == "thing":
        recipes = filter(str.strip, split_outside_brackets(code.text))
        return tuple(_thing(text, role.id, role.type.member, builder) for text in recipes)
    return read_value(code, role.type, what=role.id, dice=builder.world.decls.dice_by_name)


def _thing(text: str, role: str, wanted: Type, builder: WorldBuilder) -> Thing:
    """The existing thing with this name or entry, or else a new one made from the recipe."""
    name = as_id(text)
    held = (
        item for thing in builder.loose for item in contents(thing) if item.prototype.id == name
    )
    thing: Thing | None = builder.names.get(name) or next(held, None)
    if thing is None:
        thing = builder.cast(read_one(text, builder.world.decls))
    if (kind := thing.prototype.kind.id) not in wanted.kinds:
        message = f"the {role} must be {wanted}, and {thing.name} is of the kind {kind}"
        raise refusal(
            message,
            mend="a recipe starts with the thing itself, then adds what it holds",
            code="role-mismatch",
        )
    return thing


def split_outside_brackets(text: str) -> list[str]:
    parts, depth = [""], 0
    for character in text.strip().removeprefix("[").removesuffix("]"):
        depth += (character == "(") - (character == ")")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return parts
