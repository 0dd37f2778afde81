"""PyYAML's pure Python parser, changed to read as its C parser does.

A browser has only the pure one, and a ruleset must mean the same there. The C parser takes a tab
wherever it takes a space within a line, and a `?` inside plain text in brackets.
"""

# PyYAML's stubs leave its scanner untyped.
# mypy: allow-untyped-calls

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from yaml.error import MarkedYAMLError
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.scanner import Scanner, ScannerError
from yaml.tokens import ScalarToken

_BREAKS = "\r\n\x85\u2028\u2029"
_ENDS = f"\0 \t{_BREAKS}"
_WORD = re.compile(f"(?:[^{_ENDS}:]+|:(?![{_ENDS}]))*")
_WORD_IN_BRACKETS = re.compile(rf"(?:[^{_ENDS}:,\[\]{{}}]+|:(?![{_ENDS},?\[\]{{}}]))*")
_SPACES = re.compile(" *")
_BLANKS = re.compile("[ \t]*")
_COMMENT = re.compile(f"#[^\0{_BREAKS}]*")
_DOCUMENT_MARK = re.compile(rf"(?:---|\.\.\.)[{_ENDS}]")
# Within one word: an escape for half of a surrogate pair, or for a number past Unicode's last.
_UP_TO_NO_CHARACTER = re.compile(
    rf"""(?:[^{_ENDS}"\\]|\\.)*?\\"""
    r"(?:u(?=(?i:d[89a-f][0-9a-f]{2}))|U(?=(?i:0000d[89a-f]|(?!000|0010)[0-9a-f]{8})))"
)
_TAB_IN_INDENT = "found a tab character where an indentation space is expected"


class PureYamlParser(Reader, Scanner, Parser):
    def __init__(self, text: str) -> None:
        Reader.__init__(self, text.removeprefix("\ufeff"))
        Scanner.__init__(self)
        Parser.__init__(self)
        self._is_tab_a_space = False

    def get_event(self) -> Any:
        try:
            return super().get_event()
        except MarkedYAMLError as error:
            # `yaml_errors` goes by the C parser's words, which do not name what was found.
            problem = re.sub(", but (found|got) .*", "", error.problem or "")
            error.problem = problem.replace("chomping or indentation indicators", "a line break")
            if error.problem_mark and re.match("found unknown escape|expected URI escape", problem):
                error.problem_mark.column -= 1
            raise

    def forward(self, length: int = 1) -> None:
        """Unlike PyYAML's, it counts a byte order mark as a column."""
        for character in self.buffer[self.pointer : self.pointer + length]:
            if character in _BREAKS:
                self.line, self.column = self.line + 1, 0
            else:
                self.column += 1
        self.pointer += length
        self.index += length

    def _skip(self, pattern: re.Pattern[str]) -> str:
        """Moves past a match, which must hold no line break."""
        found = pattern.match(self.buffer, self.pointer)
        text = found[0] if found else ""
        self.pointer += len(text)
        self.index += len(text)
        self.column += len(text)
        return text

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]
        return " " if character == "\t" and self._is_tab_a_space else character

    def _with_tabs_as_spaces(self, scan: Callable[..., Any], *arguments: Any) -> Any:
        self._is_tab_a_space = True
        try:
            return scan(*arguments)
        finally:
            self._is_tab_a_space = False

    def scan_tag(self) -> Any:
        return self._with_tabs_as_spaces(super().scan_tag)

    def scan_directive(self) -> Any:
        return self._with_tabs_as_spaces(super().scan_directive)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        return self._with_tabs_as_spaces(super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        return self._with_tabs_as_spaces(super().scan_block_scalar_ignored_line, start_mark)

    def scan_to_next_token(self) -> None:
        while True:
            if self.flow_level or not self.allow_simple_key:
                self._skip(_BLANKS)
            else:
                self._skip(_SPACES)
            self._skip(_COMMENT)
            if not self.scan_line_break():
                return
            if not self.flow_level:
                self.allow_simple_key = True

    def fetch_stream_end(self) -> None:
        if self.column:
            self.line, self.column = self.line + 1, 0
        super().fetch_stream_end()

    def scan_flow_scalar_non_spaces(self, double: bool, start_mark: Any) -> Any:
        if double and (found := _UP_TO_NO_CHARACTER.match(self.buffer, self.pointer)):
            self.forward(len(found[0]))
            raise self._error("found invalid Unicode character escape code", start_mark)
        return super().scan_flow_scalar_non_spaces(double, start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise self._error(_TAB_IN_INDENT, self.get_mark())
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.peek() == "\t" and self.column < indent:
            raise self._error(_TAB_IN_INDENT, self.get_mark())
        return found

    def scan_plain(self) -> Any:
        start = end = self.get_mark()
        word = _WORD_IN_BRACKETS if self.flow_level else _WORD
        text, gap = "", ""
        while self.peek() != "#":
            if not self.column and _DOCUMENT_MARK.match(self.buffer, self.pointer):
                break
            if found := self._skip(word):
                text, end = text + gap + found, self.get_mark()
                self.allow_simple_key = False
            if self.flow_level and self.peek() == ":" and self.peek(1) not in _ENDS:
                raise self._error("found unexpected ':'", start)
            if self.peek() not in _ENDS[1:]:
                break
            gap = self._gap(start)
            if not self.flow_level and self.column <= self.indent:
                break
        return ScalarToken(text, True, start, end)

    def process_empty_scalar(self, mark: Any) -> Any:
        """In brackets, a missing value is placed at the comma or bracket after it."""
        if self.state in (self.parse_flow_mapping_key, self.parse_flow_sequence_entry_mapping_end):
            following: Any = self.peek_token()
            mark = following.start_mark
        return super().process_empty_scalar(mark)

    def _gap(self, start: Any) -> str:
        """Moves past the space after a word, and gives what that stands for between two words."""
        blanks, breaks = self._skip(_BLANKS), []
        while line_break := self.scan_line_break():
            breaks.append(line_break)
            self.allow_simple_key = True
            self._skip(_SPACES)
            if self.peek() == "\t" and self.column <= self.indent:
                raise self._error(_TAB_IN_INDENT, start)
            self._skip(_BLANKS)
        if not breaks:
            return blanks
        return "".join(breaks[1:]) or " " if breaks[0] == "\n" else "".join(breaks)

    def _error(self, problem: str, start: Any) -> ScannerError:
        return ScannerError("while scanning a scalar", start, problem, self.get_mark())
