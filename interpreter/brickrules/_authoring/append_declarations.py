"""Adds declarations to a user's ruleset. Not a byte that was there is changed."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from brickdsl.diagnostics import RulesError, refusal
from brickdsl.source.bundle import Bundle, File, RulesetFiles
from brickdsl.source.decoding import decode
from brickdsl.source.folders import is_zip
from brickrules._atomic_write import create_files, write_file, writing
from brickrules._authoring import yaml_writer as y
from brickrules._ruleset.load import Ruleset, builtin_rulesets
from brickrules._shell_quoting import shell_quoted

Sections: TypeAlias = Mapping[str, y.Lines]

SCHEMA_FILE = "ruleset.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}"

_WIDE_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")


class PendingAddition:
    """Text to be added to a ruleset. Nothing is written before `save`.

    For a folder it goes in a file in that folder, and for a YAML file in that file. Anything else,
    such as a built-in ruleset, is left alone and extended by a new file.
    """

    def __init__(self, ruleset: Ruleset, typed: str, name: str, shared_file: str = "") -> None:
        """A new file is called `name`. In a folder, it may go in `shared_file` with others."""
        self._bundle, home = ruleset._bundle, path_of(ruleset)
        self._extends = not is_editable(home)
        self._header: y.Lines = []
        # The command-line argument that names the ruleset once it has the addition.
        self.ruleset = typed
        if self._extends:
            self.ruleset = self.shown = f"{name}.yaml"
            self.path = Path(self.shown)
            self._header = [f"extends: {y.scalar(path_to(ruleset, Path.cwd()))}"]
        elif home.is_dir():
            self.path = home / (shared_file or f"{name}.yaml")
            self.shown = Path(typed, self.path.name).as_posix()
            self._header = [SCHEMA_LINE] * (home / SCHEMA_FILE).exists()
        else:
            self.path, self.shown = home, self._bundle.parts[-1].files[0].shown
        self.is_new = not os.path.lexists(self.path)
        if self._extends and not self.is_new:
            mend = f"choose another name; or, to add to it, write {self.shown} in place of {typed}"
            raise refusal(
                f"there is already a file called {self.shown}", mend=mend, code="file-exists"
            )
        with writing(self.shown):
            self._old = b"" if self.is_new else self.path.read_bytes()
        self._new = self._old

    def try_with(self, sections: Sections) -> Ruleset:
        """Loads the ruleset with these sections added. `save` writes the last that loaded."""
        faults = []
        for data in self._versions(sections):
            try:
                ruleset = Ruleset(self._bundle_with(decode(data)))
            except RulesError as error:
                faults.append(error)
            else:
                self._new = data
                return ruleset
        raise faults[-1]

    def save(self) -> None:
        if self.is_new:
            create_files({self.path: self._new})
            return
        with writing(self.shown):
            if self.path.read_bytes() != self._old:
                raise refusal(
                    f"{self.shown} was changed just now", mend="run this again", code="file-changed"
                )
        write_file(self.path, self._new, self.shown)

    def _versions(self, sections: Sections) -> Iterator[bytes]:
        if self.is_new:
            blocks = [self._header] + [y.under(key, lines) for key, lines in sections.items()]
            yield ("\n\n".join("\n".join(block) for block in blocks if block) + "\n").encode()
            return
        encoding, errors = _encoding(self._old)
        try:
            text = self._old.decode(encoding, errors)
        except UnicodeError:
            raise refusal(
                f"{self.shown} is damaged", mend="save it again as UTF-8", code="unreadable-file"
            ) from None
        yield _merged_into_sections(text, sections).encode(encoding, errors)
        # The fallback, which works for any layout: append a second YAML document.
        whole = ["---", *(line for key, lines in sections.items() for line in y.under(key, lines))]
        yield _inserted(_LINE.findall(text), None, whole).encode(encoding, errors)

    def _bundle_with(self, text: str) -> Bundle:
        *parents, own = self._bundle.parts
        if self._extends:
            file = File(self.shown, text, self.shown)
            return Bundle((*parents, own, RulesetFiles(self.path.stem, (file,), (len(parents),))))
        home = self._bundle.paths[0]
        name = f"{home.name}/{self.path.name}" if home.is_dir() else home.name
        others = [file for file in own.files if file.name != name]
        return Bundle((*parents, replace(own, files=(*others, File(name, text, self.shown)))))


def path_of(ruleset: Ruleset) -> Path:
    """The file or folder that was asked for, which is always the first to be read."""
    return ruleset._bundle.paths[0]


def refuse_zip(home: Path) -> None:
    if is_zip(home):
        message = f"{home.name} is a zip, which can be read but not changed or extended"
        mend = f"unpack it first: brickrules unpack {shell_quoted(home.name)}"
        raise refusal(message, mend=mend, code="zipped-ruleset")


def is_editable(home: Path) -> bool:
    refuse_zip(home)
    return not builtin_rulesets().name_at(home) and (
        home.is_dir() or home.suffix.lower() != ".json"
    )


def path_to(ruleset: Ruleset, folder: Path) -> str:
    """What a file in `folder` writes after `extends`."""
    home = path_of(ruleset)
    refuse_zip(home)
    if name := builtin_rulesets().name_at(home):
        return name
    try:
        return Path(os.path.relpath(home, os.path.realpath(folder))).as_posix()
    except ValueError:
        # On Windows, there is no relative path to another drive.
        return home.as_posix()


def _encoding(data: bytes) -> tuple[str, str]:
    """An encoding and error handler that round-trip the bytes, with any byte order mark."""
    for mark, encoding in _WIDE_ENCODINGS:
        if data.startswith(mark):
            return encoding, "surrogatepass"
    for zeros, encoding in ((data[1:400:2], "utf-16-le"), (data[:400:2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return encoding, "surrogatepass"
    return "utf-8", "surrogateescape"


def _merged_into_sections(text: str, sections: Sections) -> str:
    """Each section's lines go at the end of the section of that name, if the file has one."""
    for key, added in sections.items():
        lines = _LINE.findall(text)
        start = _section_start(lines, key)
        if start is None:
            # Examples stay last, with the comments above them.
            end = _section_start(lines, "examples") or None
            while end and lines[end - 1].startswith("#"):
                end -= 1
            section = y.under(key, added)
            text = _inserted(lines, end or None, [*section, ""] if end else ["", *section])
            continue
        end, depth = start + 1, 0
        for at, line in enumerate(lines[end:], end):
            is_content = line.strip()[:1] not in ("", "#")
            if line.startswith(" ") and line.strip():
                end = at + 1
                depth = depth or is_content * (len(line) - len(line.lstrip(" ")))
            elif is_content:
                break
        text = _inserted(lines, end, [""] * (end > start + 1) + y.indented(added, depth or 2))
    return text


def _section_start(lines: list[str], key: str) -> int | None:
    heading = re.compile(rf"\ufeff?{re.escape(key)}:\s*(\s#.*\s*)?")
    return next((at for at, line in enumerate(lines) if heading.fullmatch(line)), None)


def _inserted(lines: list[str], at: int | None, added: y.Lines) -> str:
    """Inserts lines at `at`, or at the end if it is None, using the file's own line endings."""
    ending = (lines and lines[0][len(lines[0].rstrip("\r\n")) :]) or "\n"
    before, after = "".join(lines[:at]), "" if at is None else "".join(lines[at:])
    if before and not before.endswith(("\r", "\n")):
        before += ending
    return before + "".join(line + ending for line in added) + after
