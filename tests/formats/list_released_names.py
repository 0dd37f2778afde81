"""Prints the `released.yaml` of a built-in ruleset, for its first release.

python tests/formats/list_released_names.py NAME > rulesets/NAME/released.yaml
"""

import sys
import textwrap

from brickdsl.resolve.name_clashes.name_index import RELEASED, name_index
from brickrules._ruleset.load import bundle_at

HEADER = """\
# The names that this ruleset had when it was first released. Never add to this file: a name that
# is not here makes way for any fork that declares the same one.
"""


def released_yaml(part):
    spaces = {}
    for space, text in sorted(name_index(part).names):
        spaces.setdefault(space, []).append(text)
    wrap = textwrap.TextWrapper(100, "    ", "    ", break_on_hyphens=False).fill
    lists = (f"  {space}:\n{wrap(', '.join(texts))}\n" for space, texts in spaces.items())
    return f"{HEADER}{RELEASED}:\n{''.join(lists)}"


if __name__ == "__main__":
    print(released_yaml(bundle_at(sys.argv[1]).parts[-1]), end="")
