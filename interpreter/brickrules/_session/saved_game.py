"""A saved game: a line of JSON with its rules, then a line for each answer, only ever added to."""

from __future__ import annotations

import itertools
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from brickdsl.diagnostics import Diagnostic, RulesError, refusal
from brickdsl.source import Bundle
from brickrules._atomic_write import is_full, write_from
from brickrules._ruleset.load import Ruleset, Target, bundle_at
from brickrules._ruleset.requests import typed
from brickrules._runtime.decisions import SeededDecisions, new_seed
from brickrules._session.answers import Answer, read_answer
from brickrules._session.game_loop import GameLoop
from brickrules._session.game_setup import ENGINE, GameSetup, find_setup
from brickrules._shallow_json import parse_json
from brickrules._shell_quoting import shell_quoted
from brickrules._user_paths import user_path

FORMAT = 1
SUFFIX = ".jsonl"
_MARK = "saved game"
# Room for the largest ruleset, and for a million answers.
_MOST_BYTES = 200_000_000


class LogError(RulesError):
    """A saved game cannot be read or written, through no fault of its rules."""


class GameLog:
    """`answers` leaves out what was undone. With no `path`, nothing is kept on disk."""

    def __init__(self, setup: GameSetup, seed: int) -> None:
        self.setup, self.seed = setup, seed
        self.answers: list[Answer] = []
        self.people: tuple[str, ...] = ()
        self.real_dice = False
        self.path: Path | None = None
        # New answers are then kept in memory only.
        self.is_read_only = False
        # Whether the file's last line was unfinished, and so left out.
        self.was_cut_off = False
        # If it is a list, each new line is put there too, for a caller that keeps the file itself.
        self.new_lines: list[bytes] | None = None
        self._lines: list[int] = []
        # The file as we last saw it: its size, the end of its last entry, and a missing newline.
        self._size, self._end, self._missing_newline = 0, 0, b""

    def add(self, answer: Answer) -> None:
        self._append(answer.to_json())
        self.answers.append(answer)

    def undo(self, count: int) -> None:
        self._append({"undo": count})
        del self.answers[-count:]

    def seat(self, people: tuple[str, ...], real_dice: bool) -> None:
        if (people, real_dice) != (self.people, self.real_dice):
            self._append({"people": list(people), "real_dice": real_dice})
            self.people, self.real_dice = people, real_dice

    def copy(self) -> GameLog:
        """The same game so far, kept in no file."""
        other = GameLog(self.setup, self.seed)
        other.answers, other.people, other.real_dice = [*self.answers], self.people, self.real_dice
        return other

    def to_bytes(self) -> bytes:
        setup = self.setup
        header = {
            "brickrules": _MARK,
            "format": FORMAT,
            "scenario": setup.scenario_id,
            "settings": {name: typed(value, name).text for name, value in setup.settings.items()},
            **({"armies": dict(setup.armies)} if setup.armies else {}),
            "seed": self.seed,
            "engine": setup.engine,
            "ruleset": bundle_at(setup.ruleset).to_json(),
        }
        seats = {"people": list(self.people), "real_dice": self.real_dice}
        return b"".join(map(_line, [header, seats, *(a.to_json() for a in self.answers)]))

    def save_as(self, path: Path | None) -> None:
        """Starts a new file, and never replaces one. With no path, it finds a free name."""
        data = self.to_bytes()
        for name in [user_path(path)] if path else file_names(self.setup):
            with _saving(name):
                try:
                    file = name.open("xb")
                except FileExistsError:
                    continue
                try:
                    with file:
                        file.write(data)
                except BaseException:
                    name.unlink(missing_ok=True)
                    raise
            self.path, self._size, self._end = name, len(data), len(data)
            self._missing_newline, self._lines = b"", list(range(3, 3 + len(self.answers)))
            return
        mend = f"choose another name, or go on with that game: brickrules play {shell_quoted(path)}"
        raise _error(f"{path} is there already", mend if is_log(path) else "choose another name")

    def mismatch(self, place: int, wanted: str) -> LogError:
        """The error for a saved answer that is not the one that the rules ask for."""
        found = f"line {self._lines[place]} has {self.answers[place]}"
        message = f"{self.path} does not fit its rules: {found}, but {wanted}"
        return _error(message, _recovery_hint(self._lines[place]))

    def _append(self, entry: dict[str, Any]) -> None:
        if self.new_lines is not None:
            self.new_lines.append(_line(entry))
        if self.path is None or self.is_read_only:
            return
        with _saving(self.path), self.path.open("r+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END) != self._size:
                mend = (
                    f"close it anywhere else, then go on: brickrules play {shell_quoted(self.path)}"
                )
                raise _error(f"something else has changed {self.path}", mend)
            self._size = self._end
            write_from(file, self._end, self._missing_newline + _line(entry))
            self._size = self._end = file.tell()
            self._missing_newline = b""

    def _read(self, entry: object, line: int) -> bool:
        match entry:
            case {"undo": int(count)} if 0 < count <= len(self.answers):
                del self.answers[-count:], self._lines[-count:]
            case {"people": [*people], "real_dice": bool(real_dice)}:
                self.people = tuple(side for side in self.setup.scenario.sides if side in people)
                self.real_dice = real_dice
            case _ if answer := read_answer(entry):
                self.answers.append(answer)
                self._lines.append(line)
            case _:
                return False
        return True


def is_log(path: str | Path | None) -> bool:
    """Whether the file is a saved game, judged by its name or else by how it starts."""
    return path is not None and (str(path).lower().endswith(SUFFIX) or starts_as_log(path))


def starts_as_log(path: str | Path) -> bool:
    try:
        with user_path(path).open("rb") as file:
            return _MARK.encode() in file.read(40).partition(b'{"brickrules"')[2]
    except (OSError, ValueError):
        return False


def new_log(
    ruleset: Target,
    scenario: str | None,
    settings: Mapping[str, object],
    seed: int | None,
    armies: Mapping[str, object] = {},
) -> GameLog:
    """A person has the first side. An illegal army is refused here, before anything is saved."""
    setup = find_setup(ruleset, scenario, settings, armies)
    log = GameLog(setup, new_seed() if seed is None else seed)
    GameLoop(setup, SeededDecisions(log.seed)).deploy()
    log.people = tuple(setup.scenario.sides)[:1]
    return log


def open_log(path: Path) -> GameLog:
    path = user_path(path)
    return read_log(path, read_saved(path))


def read_log(path: Path, data: bytes, loaded: Ruleset | None = None) -> GameLog:
    """If the game was played under the `loaded` rules, they need not be checked again."""
    first, *others = data.split(b"\n")
    log = _from_header(path, first, loaded)
    log.path, log._size, log._end = path, len(data), len(data)
    for number, line in enumerate(others, 2):
        if line.strip() and not log._read(entry := _parsed(line), number):
            if entry is not None or number <= len(others):
                raise _error(f"line {number} of {path} is damaged", _recovery_hint(number))
            log.was_cut_off, log._end = True, len(data) - len(line)
    log._missing_newline = b"" if data[: log._end].endswith(b"\n") else b"\n"
    return log


def without_cut_off_line(data: bytes) -> bytes:
    """A crash may have left part of an answer at the end of a saved game."""
    whole, newline, last = data.rpartition(b"\n")
    return whole + newline if newline and _parsed(last) is None else data


def read_saved(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise _error(f"{path} is a folder, not a saved game", f"name a {SUFFIX} file")
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except FileNotFoundError:
        mend = f"play saves each game as a {SUFFIX} file, and says where"
        raise _error(f"there is no saved game {path}", mend) from None
    except OSError as error:
        raise _error(f"cannot read {path}: {_reason(error)}", "try a copy of it") from None
    if len(data) > _MOST_BYTES:
        raise _error(f"{path} is past the limit of {_MOST_BYTES // 10**6} MB for a saved game", "")
    return data


def _from_header(path: Path, line: bytes, loaded: Ruleset | None) -> GameLog:
    match _parsed(line):
        case {"brickrules": "saved game", "format": int(newer)} if newer > FORMAT:
            message = f"{path} was saved in format {newer}, and this release reads {FORMAT}"
            raise _error(message, "upgrade brickrules")
        case {"brickrules": "saved game", "engine": int(newer)} if newer > ENGINE:
            raise _error(f"{path} was played in a newer release", "upgrade brickrules")
        case {
            "brickrules": "saved game",
            "format": 1,
            "scenario": str(scenario),
            "settings": dict(settings),
            "seed": int(seed),
            "ruleset": ruleset,
            **header,
        }:
            try:
                is_loaded = loaded and bundle_at(loaded).to_json() == ruleset
                rules = loaded if loaded and is_loaded else Ruleset(Bundle.from_json(ruleset))
                armies: Any = header.get("armies", {})
                setup = find_setup(rules, scenario, settings, armies)
                # Release 1 wrote no engine's number.
                engine = header.get("engine")
                engine = engine if type(engine) is int and engine >= 1 else 1
                return GameLog(replace(setup, engine=engine), seed)
            except RulesError as error:
                note = Diagnostic(
                    f"these are the rules that were saved in {path}",
                    severity="note",
                    code="in-saved-rules",
                )
                raise LogError([*error.diagnostics, note]) from None
    if _MARK.encode() in line[:60]:
        raise _error(f"line 1 of {path}, which has its rules, is damaged", "use another copy of it")
    raise _error(f"{path} is not a saved game", f"name a {SUFFIX} file that play wrote")


def _parsed(line: bytes) -> object:
    try:
        return parse_json(line.decode("utf-8-sig"))
    except ValueError:
        return None


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def file_names(setup: GameSetup) -> Iterator[Path]:
    game = min((setup.decls.name, *setup.decls.aliases), key=len)
    stem = re.sub(r"[^\w-]+", "-", f"{game}-{setup.name}")[:100]
    yield Path(stem + SUFFIX)
    for number in itertools.count(2):
        yield Path(f"{stem}-{number}{SUFFIX}")


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        mend = "choose another place with --save FILE, or make this one writable"
        if is_full(error):
            mend = "free some space, or choose another place with --save FILE"
        raise _error(f"cannot save the game in {path}: {_reason(error)}", mend) from None


def _reason(error: OSError) -> str:
    return (error.strerror or "it failed").lower()


def _recovery_hint(line: int) -> str:
    return f"to have the game up to there, make a copy with only the first {line - 1:,} lines"


def _error(message: str, mend: str) -> LogError:
    return LogError(refusal(message, mend=mend, code="bad-saved-game").diagnostics)
