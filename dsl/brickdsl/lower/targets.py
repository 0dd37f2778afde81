"""Reads an ability's `target`, such as `enemy within 4`, by the words that the game declares."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from brickdsl.code import Code
from brickdsl.declarations import AbilityRules, Declarations
from brickdsl.diagnostics import RulesError, listing, refusal, suggest
from brickdsl.lower.target_spellings import check_spelling
from brickdsl.types import NUMBER

_PHRASE = re.compile(
    r"(?P<who>.*?)(?:(?:^|\s+)within\s+(?P<range>.+?))?"
    r"(?:\s+where\s+(?P<where>.+?))?\s*",
    re.DOTALL,
)
_NOT_A_DISTANCE = re.compile(r"[0-9]+(-[0-9]| (?!if )[a-z]+ [a-z0-9])")
_ARTICLES = ("a", "an", "one", "1", "the")
_OTHER = ("other", "another")
ITSELF = "self"


@dataclass(frozen=True)
class TargetOption:
    """One side of an `or`, such as `undead enemy`."""

    # One of the game's words for targets, or `self`, or else an entry, a tag or a kind.
    noun: str
    # What it must be besides: entries, tags, or state that is true or false.
    traits: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((*self.traits, self.noun)).replace("-", " ")


@dataclass
class Target:
    options: list[TargetOption] = field(default_factory=list)
    within: Code | None = None
    where: Code | None = None
    # The steps are done to every such thing, and none is chosen.
    is_all: bool = False
    is_other: bool = False


def read_target(code: Code, rules: AbilityRules, decls: Declarations) -> Target:
    """Raises `RulesError`."""
    check_spelling(code, rules, decls)
    found = _PHRASE.fullmatch(_with_brackets_masked(code.text))
    assert found, "every part of the pattern may be empty"
    target = Target(within=_part(code, found, "range"), where=_part(code, found, "where"))
    if target.within and _NOT_A_DISTANCE.match(target.within.text):
        mend = "give one distance after within, and put any other condition after where"
        raise refusal("this is not a distance", target.within.span, mend, code="bad-target")
    if target.within and target.within.text == "0" and rules.ranges:
        word, distance = next(iter(rules.ranges.items()))
        mend = f"{word} means within {distance.text}; for the user, write self"
        raise refusal("nobody else is within 0", target.within.span, mend, code="bad-target")
    words = []
    who = code.text[: found.end("who")].lower()
    # Commas separate the options of `orc, wolf or yeti`, but the traits of `big, undead enemy`.
    who = re.sub(r",(\s*or\b)?", " or " if "or" in who.split() else " ", who)
    for word in who.split():
        if word in rules.ranges and not target.within:
            target.within = rules.ranges[word]
        elif word == "all":
            target.is_all = True
        elif word in _OTHER:
            target.is_other = True
        elif word not in _ARTICLES:
            words.append(word)
    for choice in " ".join(words).split(" or "):
        target.options.append(_read_option(choice.split(), code, rules, decls))
    if target.within and not rules.distance:
        user = rules.roles[0].id
        mend = (
            "leave the distance out, or add these lines under game:, with your own measure of how"
            f" far the target is from the {user}:\n"
            f"    abilities:\n      distance: {_likely_distance(user, rules, decls)}"
        )
        raise refusal("this game measures no distances", code.span, mend, code="bad-target")
    return target


def _likely_distance(user: str, rules: AbilityRules, decls: Declarations) -> str:
    """Straight across the map; or else along the user's first state that is a number."""
    states = decls.kinds[min(rules.roles[0].type.kinds)].state.values()
    numbers = sorted((one for one in states if one.type == NUMBER), key=lambda one: one.span.start)
    if decls.has_map or not numbers:
        return f"ruler-distance({user}, target)"
    return f"abs(target.{numbers[0].id} - {user}.{numbers[0].id})"


def _with_brackets_masked(text: str) -> str:
    """Text of the same length, in which a `where` inside brackets cannot be found."""
    while (masked := re.sub(r"\([^()]*\)", lambda found: "_" * len(found[0]), text)) != text:
        text = masked
    return text


def _part(code: Code, found: re.Match[str], name: str) -> Code | None:
    start, end = found.span(name)
    return Code(code.text[start:end], code.locate(start, end)) if found[name] else None


def _read_option(
    words: list[str], code: Code, rules: AbilityRules, decls: Declarations
) -> TargetOption:
    """The longest ending that the game has a word for is the noun: `fallen friend`."""
    sorts = {*decls.entries, *decls.tags, *decls.kinds}
    flags = {
        name
        for kind in decls.kinds.values()
        for name, attribute in (kind.fields | kind.state).items()
        if attribute.type.base == "boolean"
    }
    if len(words) > 1 and words[0] in rules.targets and "-".join(words) not in rules.targets:
        # In `enemy orc` and `enemy figure`, the first word is the noun.
        rest = (next((n for n in _singulars(w) if n in sorts), w) for w in words[1:])
        general = (*rules.targets, *(f"{word}s" for word in rules.targets))
        words = [*(word for word in rest if word in sorts or word not in general), words[0]]
    for known in ({*rules.targets, ITSELF}, sorts):
        for start in range(len(words)):
            noun = next((n for n in _singulars("-".join(words[start:])) if n in known), None)
            if noun is None:
                continue
            if unknown := [word for word in words[:start] if word not in sorts | flags]:
                message = f"{unknown[0]} is not an entry, a tag, or state that is true or false"
                mend = f"write it as a condition: target: {noun} where target.STATE > 0"
                if own := [w.replace("-", " ") for w in rules.targets if w.endswith(f"-{noun}")]:
                    mend = f"write {listing(own, 'or')}; or {mend}"
                raise refusal(message, code.span, mend, code="bad-target")
            return TargetOption(noun, tuple(words[:start]))
    raise _unknown(words[-1] if words else code.text.strip(), code, rules)


def _singulars(word: str) -> list[str]:
    return [word, word.removesuffix("s"), re.sub("ies$", "y", word)]


def _unknown(word: str, code: Code, rules: AbilityRules) -> RulesError:
    nouns = [*rules.targets, ITSELF]
    usual = nouns[0] + " within 4" * bool(rules.distance)
    mend = (
        f"write it like target: {usual}. A target is {listing(nouns, 'or', most=12)}, or an entry,"
        " a tag or a kind; put any other condition after where"
    )
    at = code.text.lower().find(word)
    span = code.locate(at, at + len(word)) if at >= 0 else code.span
    mend = suggest(word, [*nouns, *rules.ranges], mend)
    return refusal(f"this game has no target called {word}", span, mend, code="bad-target")
