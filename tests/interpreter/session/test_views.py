import pytest

from brickrules._render.terminal.board_drawing import draw_view
from brickrules._runtime.decisions import SeededDecisions
from brickrules._session.game_loop import GameLoop
from brickrules._session.game_setup import find_setup
from brickrules._session.views import ViewBuilder
from brickrules._trace.brief_trace import brief
from brickrules._trace.line_layout import Line


def view_of(ruleset, scenario=None):
    game = GameLoop(find_setup(ruleset, scenario, {}), SeededDecisions(0))
    game.deploy()
    return ViewBuilder(game).view()


def test_with_no_map_each_side_is_a_tree(rules):
    ruleset = rules(
        """
        kinds:
          tower: {section: towers, holds: [block], status: "{count(self.contents)} high"}
          block: {section: blocks, holds: [block]}
        towers: {keep: {}}
        blocks: {slab: {}, flag: {}}
        game: {turn: let x = 1}
        scenarios:
          one: {sides: {red: [keep + 2 (slab + flag) + slab + flag], blue: [2 flag]}}
        """
    )
    view = view_of(ruleset)
    assert draw_view(view, 50).plain.splitlines() == [
        "red                       blue",
        "└─ keep  6 high           └─ flag 1, flag 2",
        "   └─ 3 flag, 3 slab",
    ]
    assert draw_view(view, 30, in_full=True).plain.splitlines()[:4] == [
        "red",
        "└─ keep  6 high",
        "   ├─ 2 slab → flag",
        "   └─ flag, slab",
    ]


def test_each_figure_has_its_own_symbol_and_each_side_its_own_brackets(fork):
    ruleset = fork(
        "scenarios: {three: {sides: {red: [2 kid], pink: [Kim = kid], blue: [kid]},"
        " key: {r: red, p: pink, b: blue}, map: rrpb}}"
    )
    assert draw_view(view_of(ruleset, "three"), 20).plain.splitlines()[1] == "1 [k][2](K)<3>"


@pytest.mark.parametrize("width", [30, 60, 80, 120, 200])
@pytest.mark.parametrize("name", ["bnb", "b3", "p3b4"])
def test_every_shipped_table_fits_the_window(shipped, name, width):
    for scenario in shipped(name)._program.checked.decls.scenarios:
        view = view_of(shipped(name), scenario)
        for in_full in (False, True):
            rows = draw_view(view, width, in_full).split()
            assert max(row.cell_len for row in rows) <= width, scenario


def test_a_brief_sentence_repeats_neither_its_subject_nor_its_verb():
    said = ["Al takes the cup", "Al takes the pen", "Al Jr sits", "Al Jr's hat falls", "It rains"]
    lines = [Line("say", text, children=[Line("stat", "luck 3")]) for text in said]
    [told] = brief([Line("action", "Al comes in", children=lines)], {"Al", "Al Jr"})
    assert (
        told.text == "Al comes in, takes the cup, the pen; Al Jr sits; Al Jr's hat falls. It rains"
    )
