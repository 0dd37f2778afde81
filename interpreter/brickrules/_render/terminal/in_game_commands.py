"""What a player may ask while a question waits. None of it changes the game."""

from __future__ import annotations

from rich.text import Text

from brickdsl.diagnostics import as_id, listing, suggest
from brickrules._queries.id_reference import declarations
from brickrules._queries.show import Description, show
from brickrules._queries.stat_block import stat_block_of
from brickrules._render.terminal.board_drawing import draw_tree
from brickrules._render.terminal.console import styled
from brickrules._render.terminal.screen import Screen
from brickrules._render.terminal.show_report import print_description
from brickrules._render.text.move_odds import has_odds, odds_in_full
from brickrules._runtime.choices import Choice, Move
from brickrules._runtime.things import Thing
from brickrules._runtime.value_text import words
from brickrules._session.game_runner import GameRunner
from brickrules._session.option_list import Menu, fits
from brickrules._session.typed_steps import name_of
from brickrules._session.why_not import why_not
from brickrules._trace.line_layout import Line

HELP = {
    "Enter": "takes the first line, which is the computer's pick",
    "2, or words": "picks a line: a few letters of it will do",
    "move h3": "picks a line that ends in … and its point, in one go",
    "more": "lists every option",
    "odds [MOVE]": "the chances of each move, or of one",
    "hint": "looks ahead, and says what it would pick and why",
    "why": "the workings of what just happened; why all has every rule",
    "why MOVE": "why a move is not offered",
    "show NAME": "a figure as it stands, or any rule, stat or action",
    "board": "the table in full: what is carried, and what is built on what",
    "undo": "takes back your last answer",
    "skip": "the computer answers the small questions, up to your next menu",
    "auto": "the computer finishes this turn; auto game, the whole game",
    "dice": "switches between real dice and the computer's",
    "gm STEP": "the game master changes something, with any step of the language",
    "quit": "leaves; the game is saved already",
}


def print_help(screen: Screen) -> None:
    for command, meaning in HELP.items():
        screen.say(Text.assemble((f"  {command:<13}", "bold cyan"), meaning))


def why(
    screen: Screen, runner: GameRunner, typed: str, choice: Choice | None, menu: Menu | None
) -> None:
    typed = typed.rstrip("?").strip()
    if typed.lower() in ("", "all"):
        lines = screen.latest("all" if typed else "trace")
        screen.lines(lines or [Line("miss", "Nothing has happened yet.")])
        return
    typed = typed[4:] if typed.lower().startswith("not ") else typed
    if not choice or not menu:
        screen.say("No move is being chosen just now. For what just happened, type why alone.")
        return
    offered = menu.matching(typed)
    lines = [] if typed.isdigit() else why_not(runner.game.world, choice, typed)
    screen.lines(lines)
    for option in offered[:1] if len(offered) == 1 else ():
        value, note = choice.options[option.place], "the computer does not consider it"
        if option.place < len(choice.shortlist):
            note = f"the computer scores it {words(choice.scores[option.place])}"
        action = runner.game.world.decls.actions[value.action] if isinstance(value, Move) else None
        about = [Line("say", action.text, note=action.source)] if action and action.text else []
        screen.lines([Line("action", f"{option.label} is offered", note=note, children=about)])
    if len(offered) > 1:
        screen.say(f"These are offered: {listing(dict.fromkeys(one.label for one in offered))}.")
    if not (lines or offered):
        asked = "this menu has no such move" if choice.offer else "the question does not offer it"
        screen.say(f"Nothing fits {typed}: {asked}. Type more to see every option.")


def odds(screen: Screen, runner: GameRunner, typed: str, choice: Choice, menu: Menu) -> None:
    world = runner.game.world
    asked = menu.matching(typed) if typed else menu.options[: menu.short]
    known = [
        option
        for option in asked
        if not option.points and has_odds(world, choice.options[option.place])
    ]
    for option in known:
        screen.lines([odds_in_full(world, choice.options[option.place], option.label)])
    if not asked:
        screen.say(f"That is not an option. To find out why, type: why {typed}")
    elif not known:
        screen.say(f"The rules give no odds for {'that' if typed else 'any of these'}.")


def show_one(screen: Screen, runner: GameRunner, typed: str) -> None:
    """A thing on the table, by its name or its symbol; or else anything in the rules."""
    world, setup = runner.game.world, runner.log.setup
    things = [thing for thing in world.state.things if thing is not world.game]
    marked = [t for t in things if typed and screen.viewer.figure(t).symbol == typed]
    found = [thing for thing in things if name_of(thing) == as_id(typed)] or marked
    found = found or [thing for thing in things if thing.at and str(thing.at) == typed.lower()]
    is_declared = as_id(typed) in declarations(world.decls)
    if not found and not is_declared:
        found = [thing for thing in things if fits(typed, thing.name)]
    names = list(dict.fromkeys(thing.name for thing in found))
    if len(found) == 1 or (found and not is_declared and len(names) == 1):
        _show_thing(screen, runner, found[0])
    elif is_declared or "+" in typed:
        settings = {name: words(value) for name, value in setup.scenario.settings.items()}
        print_description(
            screen.out, show(setup.ruleset, typed, settings={**settings, **setup.settings})
        )
    elif found:
        screen.say(f"Which one: {listing(names, 'or')}?")
    else:
        known = {*map(name_of, things), *declarations(world.decls)}
        mend = suggest(typed, known, "type show and a name from the board")
        screen.say(f"Nothing is called {typed}; {mend}" if typed else "Type show and a name.")
    screen.scroll_away()


def _show_thing(screen: Screen, runner: GameRunner, thing: Thing) -> None:
    figure = screen.viewer.figure(thing)
    if thing.prototype.is_side:
        screen.say(Text("\n").join(draw_tree(figure, screen.out.width, True, "bold")))
        return
    stat_block = stat_block_of(runner.game.world, thing)
    # Where each field was written is of no use in the middle of a game.
    stat_block.fields = []
    print_description(screen.out, Description({}, stat_block, runner.log.setup.ruleset))
    facts = [thing.side and thing.side.name, thing.at and f"at {thing.at}", figure.status]
    start = thing.prototype.template
    facts += [
        state.title if value is True else f"{state.title} {words(value)}"
        for name, state in thing.prototype.kind.state.items()
        if (value := thing.get(name)) != start[thing.prototype.slots[name]] and not state.generated
    ]
    if told := "; ".join(dict.fromkeys(fact for fact in facts if fact)):
        screen.say(styled("\nNow: ", "bold") + styled(told, "not bold"))
