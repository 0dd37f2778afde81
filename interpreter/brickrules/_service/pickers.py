"""A sentence made of words and pickers, which the workbench draws as they are listed."""

from __future__ import annotations

import re
from collections.abc import Mapping

from brickdsl.checked import Checked
from brickdsl.declarations import Declaration, Entry, Role
from brickrules._runtime.value_text import flat
from brickrules._service.workspace import Json


class NothingToPick(Exception):
    """The game has nothing for a picker to offer."""


class Sentence:
    def __init__(self, entry: Entry, checked: Checked, picks: Mapping[str, str]) -> None:
        self.entry, self.checked, self.decls = entry, checked, checked.decls
        self.parts: list[Json] = []
        self._picks = picks
        self._words: list[str] = []
        bearers = self.decls.kinds[entry.kind].bearer
        # Whom its rules work for: the kinds, the name in code, and the name in a sentence.
        self.kinds = bearers or frozenset({entry.kind})
        self.name, self.pronoun = ("bearer", "its bearer") if bearers else ("self", "it")

    def can_fill(self, role: Role) -> bool:
        return bool(role.type.kinds & self.kinds)

    def say(self, words: str) -> None:
        self.parts.append({"type": "words", "value": words})
        self._words.append(words)

    def pick(
        self,
        key: str,
        label: str,
        choices: Mapping[str, str],
        default: str = "",
        silent: str = "-",
        about: Mapping[str, Declaration] = {},
    ) -> str:
        """`choices` has the words for each value. The `silent` one is left out of the text.

        `about` has the declaration of a value, whose text explains it.
        """
        if not choices:
            raise NothingToPick
        wanted = [self._picks[key]] if key in self._picks else []
        value = next(one for one in (*wanted, default or None, *choices) if one in choices)
        assert value is not None
        offered = [
            {"id": id, "title": title, "text": flat(about[id].text) if id in about else ""}
            for id, title in choices.items()
        ]
        self.parts.append(
            {"type": "choice", "key": key, "label": label, "value": value, "choices": offered}
        )
        self._words += [choices[value]] * (value != silent)
        return value

    def amount(self, key: str, label: str, default: str) -> str:
        """A number, or dice."""
        value = self._picks.get(key, default).strip() or default
        self.parts.append({"type": "amount", "key": key, "label": label, "value": value})
        self._words.append(value)
        return value

    def restart_text(self) -> None:
        """Leaves what has been said so far out of the text, since a card prints it anyway."""
        self._words.clear()

    def text(self) -> str:
        text = re.sub(r" (?=[,.:])", "", " ".join(self._words))
        return f"{text[:1].upper()}{text[1:]}."
