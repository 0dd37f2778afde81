"""Fuzzes a target in `targets.py` or `formats.py`. It prints each new finding, and goes on."""

import sys
import tempfile
import traceback
from pathlib import Path

import atheris

sys.path.append(str(Path(__file__).parent.parent))

with atheris.instrument_imports(include=["brickdsl", "brickrules"]):
    from fuzz import formats, targets

    import brickrules._authoring.check
    import brickrules._queries.explain
    import brickrules._queries.show
    import brickrules._service.sharing
    import brickrules._service.sheet_transfer  # noqa: F401
    from brickdsl import limits
    from brickdsl.builtin_functions import FUNCTIONS
    from brickdsl.syntax.keywords import ATTRIBUTES, RESERVED
    from brickdsl.syntax.lexer import SPELLINGS

SEEDS = {
    "yaml": [targets.GAME, *targets.GAME.replace("\nstats", "\0stats").split("\0")],
    "grammar": [
        "emax(1, might(x, foe = figure) for x in every wolf where x has axe prefer x.pace)",
        'e"{figure} is {plural(2, "hit")}" if can fight(figure, foe) else figure.size',
        "eroute(point(1, 1), point(2, 3), every item) + around(point(1, 2), 2)",
        "eaverage(dice(2, 6) * 2 - d4 / 3) + sum(take(range(1, 4), 2))",
        'slet a = roll each 3d6\nfor n in a where n > 1:\n  say "{n}"\n  stop',
        "sfigure chooses p or none in figure.items prefer 1\ndestroy p",
        'swhile figure chooses whether "Go?":\n  create axe in figure\nfigure.at = point(1, 1)',
        "sput first(figure.items) in foe\nfigure.prey = foe\nfigure chooses from deeds(figure)",
        "rmight *= 1.5 when foe is not none and self.pips in [0, 1]",
        "rignore dwarf.stout, item for might when not figure has axe",
        "rmight at least 9 when not foe has item",
        "rafter fight when result >= 0\n\nresult = -result",
        "rbefore fight\n\nif foe is wild: cancel\nelse: foe = figure",
    ],
    "recipes": ["Bo = dwarf(pips=1, down=yes) + 2 (sack + axe)", "2d6 + 1", "a1", "[1.5, 1/2]"],
}


def main():
    name, seen = sys.argv.pop(1), set()
    # An endless loop is soon found, and would take up all the time.
    limits.STEPS, limits.ACTION_STEPS = 5_000, 10_000
    folder = Path(tempfile.mkdtemp(prefix=f"fuzz-{name}-"))
    corpus = folder / "corpus"
    corpus.mkdir()
    seeds = [text.encode() for text in SEEDS[name]] if name in SEEDS else formats.seeds(name)
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    words = {*RESERVED, *ATTRIBUTES, *FUNCTIONS, *targets.GAME.replace(":", " ").split()}
    words.update(text for texts in SPELLINGS.values() for text in texts)
    entries = [f'"{text}"\n' for word in words if '"' not in word for text in (word, f" {word} ")]
    (folder / "words").write_text("".join(sorted(entries)), encoding="utf-8")

    def attempt(data):
        try:
            getattr(targets if name in SEEDS else formats, name)(data)
        except Exception:
            lines = traceback.format_exc().splitlines()
            place = next(line for line in reversed(lines) if 'File "' in line)
            if place not in seen:
                seen.add(place)
                print(f"FINDING {data!r}", *lines[-12:], sep="\n", flush=True)

    options = [f"-dict={folder / 'words'}", f"-artifact_prefix={folder}/", "-timeout=30"]
    atheris.Setup([sys.argv[0], str(corpus), *options, *sys.argv[1:]], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
