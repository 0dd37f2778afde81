import functools
from html.parser import HTMLParser
from pathlib import Path

import pytest

import brickrules

HERE = Path(__file__).parent
VOID = {"meta", "link", "input"}


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, attributes, []

    def find(self, wanted=None):
        """Everything inside it with this `tag`, `.class` or `#id`."""
        found = []
        for child in self.children:
            if isinstance(child, Element):
                classes = (f".{name}" for name in child.attributes.get("class", "").split())
                names = {None, child.tag, f"#{child.attributes.get('id')}", *classes}
                found += [child] * (wanted in names) + child.find(wanted)
        return found

    def one(self, wanted):
        (found,) = self.find(wanted)
        return found

    def texts(self, wanted):
        return [found.text for found in self.find(wanted)]

    @property
    def text(self):
        return " ".join(self._raw().split())

    def _raw(self):
        if self.tag in ("style", "script"):
            return ""
        raw = "".join(part if isinstance(part, str) else part._raw() for part in self.children)
        return f" {raw} " if self.tag in ("td", "th", "dt", "dd") else raw


class Reader(HTMLParser):
    """It is strict, unlike a browser: every tag must be closed, in order."""

    def __init__(self):
        super().__init__()
        self.open = [Element("page", {})]

    def handle_starttag(self, tag, attributes):
        element = Element(tag, dict(attributes))
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


@pytest.fixture(scope="session")
def read():
    """Parses an .html file."""

    def parse(path):
        reader = Reader()
        reader.feed(path.read_text(encoding="utf-8"))
        (page,) = reader.open
        return page

    return parse


@pytest.fixture(scope="session")
def joust():
    return brickrules.load(HERE / "joust.yaml")


@pytest.fixture(scope="session")
def gentle():
    return brickrules.load(HERE / "gentle.yaml")


@pytest.fixture(scope="session")
def joust_file():
    return HERE / "joust.yaml"


@pytest.fixture(scope="session")
def shipped_rulebook(shipped, tmp_path_factory):
    """The file of a built-in ruleset's rulebook, made once for the whole run."""

    @functools.cache
    def make(name):
        path = tmp_path_factory.mktemp("rulebook") / "page.html"
        brickrules.rulebook(shipped(name), output=path)
        return path

    return make


@pytest.fixture
def page(tmp_path):
    return tmp_path / "page.html"


@pytest.fixture(scope="session")
def wordy(rules):
    """A ruleset with one entry, `scroll`, which has this title and text."""

    def make(text, title="scroll"):
        return rules(f"""
            kinds: {{relic: {{section: relics}}}}
            relics: {{scroll: {{title: "{title}", text: "{text}"}}}}
        """)

    return make
