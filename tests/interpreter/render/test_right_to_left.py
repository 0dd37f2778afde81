"""Right-to-left text is isolated from the page around it. « and » stand for the isolates."""

import pytest

import brickrules
from brickrules._render.text.bidi import isolate_prose, isolate_sentence

SENTENCE = "השומר מטיל 2d6 ומוסיף 3."


def visible(text):
    return text.replace("\u2067", "«").replace("\u2069", "»")


@pytest.mark.parametrize(
    "wanted",
    [
        f"«{SENTENCE}»",
        " «שורה אחת»\n«ועוד אחת»",
        "«يرمي الحارس 2d6.»",
        "«2d6 נזק (או יותר)»",
        "«השומר מקבל bonus של 2.»",
        f"Guard: «{SENTENCE}»",
        "It deals «נזק 2d6» at once",
        "Łoś 龍 rolls 2d6.",
    ],
)
def test_an_authors_text(wanted):
    assert visible(isolate_prose(wanted.replace("«", "").replace("»", ""))) == wanted


@pytest.mark.parametrize(
    "wanted",
    [
        "«שומר הכפר» fights «אורק 2»",
        "«שומר» rolls 3 + 2 = 5",
        "«שומר»'s pips 2 → 1",
        "«נזק» 2 → 1",
        "«שומר מטיל 3 + 2 = 5»",
    ],
)
def test_a_line_of_a_trace(wanted):
    assert visible(isolate_sentence(wanted.replace("«", "").replace("»", ""))) == wanted


@pytest.mark.parametrize("suffix", ["html", "md", "txt", "svg"])
def test_every_format_isolates_it(rules, suffix, tmp_path):
    game = rules(f"""actions: {{shout: {{do: 'say "{SENTENCE}"'}}}}""")
    brickrules.save(brickrules.explain(game, "shout"), tmp_path / f"page.{suffix}")
    assert f"«{SENTENCE}»" in visible((tmp_path / f"page.{suffix}").read_text(encoding="utf-8"))
