"""`--sweep`: repeats one question for each value of a setting."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from brickdsl.declarations import Declarations
from brickdsl.diagnostics import refusal
from brickrules._ruleset.requests import find_id, read_settings
from brickrules._runtime.value_text import as_json

MOST_VALUES = 100


class _Answer(Protocol):
    def to_json(self) -> dict[str, Any]: ...


A = TypeVar("A", bound=_Answer)


@dataclass(frozen=True)
class Sweep(Generic[A]):
    """`answers` go with `values`, and are fewer if Ctrl-C cut the sweep short."""

    setting: str
    values: Sequence[Any]
    answers: Sequence[A]

    def to_json(self) -> dict[str, Any]:
        rows = zip(self.values, self.answers, strict=False)
        return {
            "setting": self.setting,
            "sweep": [{"value": as_json(value), **answer.to_json()} for value, answer in rows],
        }


def read_sweep(
    decls: Declarations, typed: str, settings: Mapping[str, object]
) -> tuple[str, list[Any], list[dict[str, object]]]:
    """For `NAME=2..6` or `NAME=a,b,c`: the setting, its values, and the settings of each run."""
    name, _, listed = typed.partition("=")
    setting = find_id(name.strip(), decls.settings, "setting", decls)
    if setting in read_settings(decls, settings):
        raise refusal(
            f"{setting} is both set and swept", mend="leave out its --set", code="set-and-swept"
        )
    texts = [text for part in listed.split(",") for text in _spelt_out(part.strip())]
    if not texts:
        mend = f"write {setting}=2..6, or list them: {setting}=a,b,c"
        raise refusal(f"the sweep gives {setting} no values", mend=mend, code="empty-sweep")
    if len(texts) > MOST_VALUES:
        message = f"this sweep is past the limit of {MOST_VALUES} values"
        raise refusal(message, mend=f"list fewer, such as {setting}=10,20,50", code="past-limit")
    values = [read_settings(decls, {setting: text})[setting] for text in texts]
    return setting, values, [{**settings, setting: text} for text in texts]


def _spelt_out(part: str) -> list[str]:
    if ends := re.fullmatch(r"([-+]?[0-9]{1,18}) *\.\.\.? *([-+]?[0-9]{1,18})", part):
        first, last = map(int, ends.groups())
        step = 1 if first <= last else -1
        return [str(number) for number in range(first, last + step, step)[: MOST_VALUES + 1]]
    return [part] if part else []
