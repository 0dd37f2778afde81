"""Builds a rule from pickers, so that nobody need type the language.

A pattern is a function that lays out a sentence of pickers, each offering the game's own words, and
writes the YAML for whatever they now hold. Later pickers may depend on earlier ones.
"""

from __future__ import annotations

from collections.abc import Callable

from brickdsl.diagnostics import refusal
from brickrules._service import rule_patterns
from brickrules._service.entry_edits import free_id
from brickrules._service.entry_form import find_entry
from brickrules._service.entry_text import FileEdit, entry_path
from brickrules._service.pickers import NothingToPick, Sentence
from brickrules._service.positions import problem_json
from brickrules._service.workspace import Json, ServiceCall

_PATTERNS: dict[str, tuple[str, Callable[[Sentence], Json]]] = {
    "ability": ("Ability", rule_patterns.ability),
    "bonus": ("Bonus", rule_patterns.bonus),
    "trigger": ("Reaction", rule_patterns.trigger),
    "ban": ("Ban", rule_patterns.ban),
}


def build_rule(call: ServiceCall) -> Json:
    """The pickers of a `pattern`, holding these `picks`, and any problem with the result."""
    entry, checked = find_entry(call)
    patterns = []
    for id, (title, write) in _PATTERNS.items():
        try:
            write(Sentence(entry, checked, {}))
        except NothingToPick:
            continue
        patterns.append({"id": id, "title": title})
    if not patterns:
        return {"patterns": [], "pattern": "", "parts": [], "text": "", "problems": []}
    pattern = call.params.get("pattern") or patterns[0]["id"]
    sentence, body, edit = _written(call, pattern)
    known = {found.message for found in call.workspace.analysis.diagnostics}
    found = call.workspace.analyze(call.workspace.drafts | {edit.name: edit.text}).diagnostics
    return {
        "patterns": patterns,
        "pattern": pattern,
        "parts": sentence.parts,
        "text": body["text"],
        "problems": [
            problem_json(one)
            for one in found
            if one.severity == "error" and one.message not in known
        ],
    }


def add_rule(call: ServiceCall) -> Json:
    """Takes what `build_rule` takes, and a `title` and `text` for the rule."""
    return _written(call, call.params["pattern"])[2].to_json()


def _written(call: ServiceCall, pattern: str) -> tuple[Sentence, Json, FileEdit]:
    (entry, checked), params = find_entry(call), call.params
    sentence = Sentence(entry, checked, params.get("picks", {}))
    try:
        body = _PATTERNS[pattern][1](sentence)
    except NothingToPick:
        message = f"this game has nothing to fill in such a rule for {entry.title}"
        mend = "choose another sort of rule, or write it in the text"
        raise refusal(message, mend=mend, code="cannot-edit") from None
    body = {"text": params.get("text", "").strip() or sentence.text(), **body}
    edit = FileEdit(call.workspace, entry_path(call.workspace, entry, checked.decls))
    taken = {id.partition(".")[2] for id in entry.rules}
    taken |= {name for key in ("rules", "abilities") for name in edit.get(key) or ()}
    title = " ".join(params.get("title", "").split())
    name = free_id(title, pattern, taken)
    if title and title.lower() != name.replace("-", " "):
        body = {"title": title, **body}
    edit.set(["abilities" if pattern == "ability" else "rules", name], body)
    return sentence, body, edit
