"""Follows the README and every page of the manual as a reader would, top to bottom.

Each page starts in an empty folder. Only these fenced blocks are run:

yaml      The first line names the file to write: `# name.yaml` or `# folder/name.yaml`. The file,
          or the folder that holds it, must then pass `check` and `test`. After the name,
          `(broken)` says that one of the two must fail, and `(continued)` adds to the file.
console   `$ brickrules ...`, `$ cd FOLDER` and `$ cat FILE` are run. The lines under a command
          must stand together in its output, apart from spacing and empty lines. A line `...`
          skips any lines, and `...` inside a line any text. A line `> answer` is typed in.
          A command must exit with 0, unless a line such as `(exit status 1)` says otherwise.
python    Runs, with the names that the page's earlier blocks defined.
"""

import io
import os
import re
import shlex
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

import pytest

import brickrules
from brickrules._queries.examples import is_own
from brickrules._ruleset.load import declarations_of

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

FENCE = re.compile(r"^( *)(`{3,})(\w*)[^\n]*\n(.*?)^\1\2 *$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.ya?ml)(?: \((broken|continued)\))?")
EXIT_STATUS = re.compile(r"\(exit status (\d+)\)")
LINK = re.compile(r"\]\(([^)\s]+)\)")

each_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix()
)


@dataclass
class Command:
    line: int
    text: str
    shown: list = field(default_factory=list)
    typed: list = field(default_factory=list)
    status: int = 0


def commands_in(block, first_line):
    commands = []
    for number, line in enumerate(block.splitlines(), first_line):
        if line.startswith("$ "):
            commands.append(Command(number, line[2:]))
        elif not commands:
            pytest.fail(f"line {number}: a console block starts with `$ `", pytrace=False)
        elif commands[-1].text.endswith("\\"):
            commands[-1].text = commands[-1].text[:-1] + line
        elif line == ">" or line.startswith("> "):
            commands[-1].typed.append(line[2:])
        elif status := EXIT_STATUS.fullmatch(line):
            commands[-1].status = int(status[1])
        else:
            commands[-1].shown.append(line)
    return commands


def squeezed(lines):
    return [" ".join(line.split()) for line in lines if line.strip()]


def first_missing(shown, output):
    """The first of the shown lines that the output does not have in its place, if any."""
    lines = squeezed(output.splitlines())
    places = range(len(lines))
    for line in squeezed(shown):
        if line == "...":
            places = range(min(places, default=len(lines)), len(lines))
            continue
        pattern = re.compile(".*".join(re.escape(part) for part in line.split("...")))
        places = [at + 1 for at in places if at < len(lines) and pattern.fullmatch(lines[at])]
        if not places:
            return line
    return None


def own_examples(ruleset):
    decls = declarations_of(brickrules.load(ruleset))
    return [id for id, example in decls.examples.items() if is_own(example, decls)]


class Reader:
    def __init__(self, page, folder, cli, monkeypatch):
        self.page = page
        self.folder = folder.resolve()
        self.cli = cli
        self.monkeypatch = monkeypatch
        self.names = {"__name__": "__main__"}

    def follow(self):
        self.monkeypatch.chdir(self.folder)
        text = self.page.read_text(encoding="utf-8")
        runners = {"yaml": self.save, "console": self.type_in, "python": self.execute}
        for fence in FENCE.finditer(text):
            if run := runners.get(fence[3]):
                run(textwrap.dedent(fence[4]), text.count("\n", 0, fence.start(4)) + 1)

    def expect(self, holds, line, complaint):
        if not holds:
            pytest.fail(f"{self.page.name}:{line}: {complaint}", pytrace=False)

    def save(self, block, line):
        named = FILE_NAME.fullmatch(block.partition("\n")[0].rstrip())
        self.expect(named, line, "a yaml block starts with `# name.yaml`")
        file, note = Path(named[1]).resolve(), named[2]
        file.parent.mkdir(parents=True, exist_ok=True)
        if note == "continued":
            block = file.read_text(encoding="utf-8") + "\n" + block.partition("\n")[2]
        file.write_text(block, encoding="utf-8")

        ruleset = os.path.relpath(self.folder / file.relative_to(self.folder).parts[0])
        outcome = self.cli("check", ruleset)
        # Inherited examples cannot fail a fork, and running them for every block takes minutes.
        if outcome.status == 0 and (own := own_examples(ruleset)):
            outcome = self.cli("test", ruleset, *own)
        wanted = 1 if note == "broken" else 0
        complaint = f"{ruleset} gave status {outcome.status}\n{outcome.out}{outcome.err}"
        self.expect(outcome.status == wanted, line, complaint)

    def type_in(self, block, line):
        for command in commands_in(block, line):
            status, output = self.run(command)
            told = f"\n$ {command.text}\n{output}"
            self.expect(status == command.status, command.line, f"exit status {status}{told}")
            missing = first_missing(command.shown, output)
            self.expect(missing is None, command.line, f"the output lacks `{missing}`{told}")

    def run(self, command):
        match shlex.split(command.text, comments=True):
            case ["brickrules", *arguments]:
                typed = "".join(f"{answer}\n" for answer in command.typed)
                self.monkeypatch.setattr("sys.stdin", io.StringIO(typed))
                outcome = self.cli(*arguments)
                return outcome.status, outcome.out + outcome.err
            case ["cd", folder]:
                self.monkeypatch.chdir(folder)
                return 0, ""
            case ["cat", file]:
                return 0, Path(file).read_text(encoding="utf-8")
        return self.expect(False, command.line, "only brickrules, cd and cat are run: use ```sh")

    def execute(self, block, line):
        exec(compile("\n" * (line - 1) + block, self.page, "exec"), self.names)


@each_page
def test_the_page_does_what_it_shows(page, tmp_path, cli, monkeypatch):
    Reader(page, tmp_path, cli, monkeypatch).follow()


def prose_of(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_links_lead_somewhere(page):
    def is_dead(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return not target.exists() or (anchor and anchor not in anchors_of(target))

    links = LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page)))
    assert [link for link in links if "://" not in link and is_dead(link)] == []


@pytest.mark.parametrize(
    ("shown", "missing"),
    [
        (["two  2", "three"], None),
        (["one", "...", "three"], None),
        (["one", "...", "two 2", "..."], None),
        (["t...2", "...ree"], None),
        (["one", "three"], "three"),
        (["three", "...", "one"], "one"),
        (["three", "...", "three"], "three"),
        (["two"], "two"),
        (["t.o 2"], "t.o 2"),
    ],
)
def test_shown_lines_must_stand_together_and_in_order(shown, missing):
    assert first_missing(shown, "one\n\n  two 2\nthree\n") == missing


@pytest.mark.parametrize(
    ("block", "complaint"),
    [
        ("yaml\nname: unnamed", "starts with `# name.yaml`"),
        ("yaml\n# a.yaml\nstats: {a: {base: b}}", "a.yaml gave status 1"),
        ("yaml\n# a.yaml\nexamples: {a: {then: [1 == 2]}}", "a.yaml gave status 1"),
        ("yaml\n# a.yaml (broken)\nstats: {a: {base: 1}}", "a.yaml gave status 0"),
        ("console\n$ brickrules check nowhere.yaml", "exit status 1"),
        ("console\n$ brickrules --version\n(exit status 1)", "exit status 0"),
        ("console\n$ brickrules --version\nbrickrules 0.0", "lacks `brickrules 0.0`"),
        ("console\n$ pip install brickrules", "only brickrules"),
    ],
)
def test_a_wrong_page_fails_at_its_line(block, complaint, tmp_path, cli, monkeypatch):
    page = tmp_path / "page.md"
    page.write_text(f"# Title\n\n```{block}\n```\n", encoding="utf-8")
    with pytest.raises(pytest.fail.Exception, match=rf"page\.md:4: .*{re.escape(complaint)}"):
        Reader(page, tmp_path, cli, monkeypatch).follow()
