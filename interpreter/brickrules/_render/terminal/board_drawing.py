"""Draws a game's state: the board and its legend or, with no board, each side's things as trees."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from rich.text import Text

from brickdsl.values import Point
from brickrules._render.terminal.console import console, styled
from brickrules._session.views import ThingView, View
from brickrules._trace.line_layout import cells

_COLORS = ("red", "blue", "green", "yellow", "magenta", "cyan")
_NAMED = {"purple": "magenta", "orange": "yellow"} | {color: color for color in _COLORS}
# Each side has brackets as well as a color, so that the board reads without color.
_BRACKETS = ("[]", "()", "<>", "{}", "//", "||")
MARK = "+"
_ZONE, _IN_ZONE = "yellow", "on grey23"
_GAP = 2
_NARROWEST_LINE, _NARROWEST_COLUMN, _WIDEST_COLUMN = 12, 24, 56
# The least width for a legend beside the board, by the width of one square in characters.
_ROOM_FOR_A_LEGEND = {3: 34, 2: 24}


def draw_view(view: View, width: int, in_full: bool = False) -> Text:
    """`in_full` adds what the figures on a board carry, and spreads out every tree."""
    styles = side_styles(view)
    if not view.width:
        rows = _trees(view, styles, width, in_full) + _wrap_rows(
            [styled(view.status, "dim"), *_objectives(view)], width
        )
    else:
        rows = _board_and_legend(view, styles, width, in_full)
    for row in rows:
        row.rstrip()
    return Text("\n").join(rows)


def side_styles(view: View) -> list[str]:
    """A side that is named after a color has that color."""
    named = [_NAMED.get(side.name.lower()) for side in view.sides]
    spare = itertools.cycle([color for color in _COLORS if color not in named] or _COLORS)
    return [f"bright_{color or next(spare)}" for color in named]


def _board_and_legend(view: View, styles: list[str], width: int, in_full: bool) -> list[Text]:
    """The legend goes beside the board if that saves rows, and otherwise under it."""
    groups = [list(_legend(side, view, styles, in_full)) for side in view.sides]
    scenery = Text("  ").join([_legend_entry(figure, styles, in_full) for figure in view.others])
    footer = [Text("  ").join([part for part in (scenery, styled(view.status, "dim")) if part])]
    footer += _objectives(view)
    margin = len(str(view.height)) + 1
    size = 3 if margin + 3 * view.width <= width else 2
    # A board too wide for the window is drawn in strips.
    strip = max(1, (width - margin) // size)
    strips = [range(view.width)[first : first + strip] for first in range(0, view.width, strip)]
    rows = [row for columns in strips for row in _board(view, styles, size, columns)]
    across = _columns_across(len(groups), width) if not in_full else 1
    room = min((width + _GAP) // across - _GAP, _WIDEST_COLUMN if across > 1 else width)
    for first in range(0, len(groups), across):
        rows += _side_by_side(
            [_wrap_rows(group, room) for group in groups[first : first + across]], room
        )
    rows += _wrap_rows(footer, width)
    for size in () if in_full else (3, 2):
        board_width = margin + size * view.width
        if (room := width - board_width - _GAP) >= _ROOM_FOR_A_LEGEND[size]:
            board = _board(view, styles, size, range(view.width)) + _wrap_rows(footer, board_width)
            legend = _wrap_rows([row for group in groups for row in group], room)
            return min(_side_by_side([board, legend], board_width), rows, key=len)
    return rows


def _objectives(view: View) -> list[Text]:
    """A row for each zone, with who is in it, and one for the progress of each objective."""
    rows = []
    for zone in view.zones:
        inside = styled(f" {', '.join(zone.occupants)}" * bool(zone.occupants), "dim")
        rows.append(
            Text().append(styled(f" {zone.symbol} ", _ZONE)) + styled(f" {zone.name}") + inside
        )
    return rows + [styled(f"{one.name}: ") + styled(one.status, _ZONE) for one in view.objectives]


def _columns_across(wanted: int, width: int) -> int:
    return max(1, min(wanted, (width + _GAP) // (_NARROWEST_COLUMN + _GAP)))


def _wrap_rows(rows: list[Text], width: int) -> list[Text]:
    """Wraps each row, indenting the continuation past the symbol."""
    out, fitted = console(), []
    for row in filter(None, rows):
        first = row.wrap(out, width)[0]
        rest = row[len(first) :].wrap(out, max(1, width - 4)) if len(first) < len(row) else ()
        fitted += [first, *(Text("    ").append(piece) for piece in rest)]
    for row in fitted:
        row.rstrip()
    return fitted


def _board(view: View, styles: list[str], size: int, columns: range) -> list[Text]:
    margin = len(str(view.height))
    letters = [str(Point(column + 1, 1))[:-1] for column in columns]
    # With two characters to a point, aa and ab would run together, so they are written downwards.
    labels = [f" {name[-1]}" if size == 2 else f"{name:>2} " for name in letters]
    rows = [styled(" " * (margin + 1) + "".join(labels), "dim")]
    if size == 2 and any(len(name) > 1 for name in letters):
        firsts = "".join(f"{name[:-1]:>2}" for name in letters)
        rows.insert(0, styled(" " * (margin + 1) + firsts, "dim"))
    zones = {at: zone.symbol for zone in reversed(view.zones) for at in zone.points}
    for y in range(1, view.height + 1):
        row = Text().append(f"{y:>{margin}} ", "dim")
        for column in columns:
            at = Point(column + 1, y)
            if figure := view.cells.get(at):
                token = _token(figure, styles, size)
                token.stylize("underline" if at in view.marked else "")
                row.append(token)
            elif at in view.marked:
                row.append(styled(f" {MARK} "[:size], "green"))
            elif at in zones:
                row.append(styled(f" {zones[at] if cells(zones[at]) == 1 else ':'} "[:size], _ZONE))
            else:
                row.append(styled(" . "[:size], "dim"))
            if at in zones:
                row.stylize(_IN_ZONE, len(row) - size)
        rows.append(row)
    return rows


def _token(figure: ThingView, styles: list[str], size: int = 3) -> Text:
    ends = "  " if figure.side is None else _BRACKETS[figure.side % len(_BRACKETS)]
    style = "" if figure.side is None else f"bold {styles[figure.side]}"
    if figure.down:
        ends, style = "__", style.replace("bold", "dim") or "dim"
    is_printable = figure.symbol.replace("\N{ZERO WIDTH JOINER}", "").isprintable()
    symbol = figure.symbol if is_printable and 1 <= cells(figure.symbol) <= 2 else "?"
    if cells(symbol) > 1:
        return styled(ends[0] * (size - 2) + symbol, style)
    return styled("".join([ends[0], symbol, ends[1]][:size]), style)


def _legend(side: ThingView, view: View, styles: list[str], in_full: bool) -> Iterator[Text]:
    heading = Text().append(styled(side.name, f"bold {styles[side.side or 0]}"))
    yield heading + styled(f"  {side.status}" * bool(side.status), "dim")
    for figure in side.items:
        at = figure.at
        is_off = at is not None and not (1 <= at.x <= view.width and 1 <= at.y <= view.height)
        yield _legend_entry(figure, styles, in_full) + styled(" (off the board)" * is_off, "dim")


def _legend_entry(figure: ThingView, styles: list[str], in_full: bool) -> Text:
    row = Text()
    if figure.symbol:
        row.append(_token(figure, styles)).append(" ")
    row.append(styled(figure.name if figure.symbol else figure.counted, "dim" * figure.down))
    notes = [figure.status, *_limits_inside(figure)]
    if in_full:
        title = "" if figure.name.startswith(figure.title) else figure.title
        load = " + ".join(filter(None, [title, *(item.recipe for item in figure.items)]))
        notes += [load, f"at {figure.at}" if figure.at else ""]
    note = "; ".join(filter(None, notes))
    return row.append(styled(f" {note}" * bool(note), "dim"))


def _limits_inside(figure: ThingView) -> Iterator[str]:
    """What is left of the uses and durations of the things that it holds."""
    for item in figure.items:
        if item.left:
            yield f"{item.counted} ({item.left})"
        yield from _limits_inside(item)


def _trees(view: View, styles: list[str], width: int, in_full: bool) -> list[Text]:
    across = _columns_across(len(view.sides), width)
    room = min((width + _GAP) // across - _GAP, _WIDEST_COLUMN)
    columns = [
        draw_tree(side, room, in_full, f"bold {style}")
        for side, style in zip(view.sides, styles, strict=True)
    ]
    rows = []
    for first in range(0, len(columns), across):
        rows += _side_by_side(columns[first : first + across], room)
    return rows + [row for one in view.others for row in draw_tree(one, width, in_full, "bold")]


def draw_tree(figure: ThingView, width: int, in_full: bool, style: str = "") -> list[Text]:
    """Unless `in_full`, things with no status are counted on one line, however deeply nested."""
    is_top = bool(style)
    chain = [styled(figure.counted, style or "dim" * figure.down)]
    # A chain of things that each hold just one other goes on one line.
    while in_full and not (is_top or _has_status(figure)) and len(figure.items) == 1:
        figure = figure.items[0]
        chain.append(styled("→ ", "dim") + styled(figure.counted, "not dim"))
    apart = [i for i in figure.items if _has_status(i) or ((is_top or in_full) and i.items)]
    counts = _counts_by_name([item for item in figure.items if item not in apart])
    listed = [styled(f"{count} {name}" if count > 1 else name) for name, count in counts]
    *chain, head = [Text().append(link) for link in chain]
    if listed and not (figure.status or apart or is_top):
        return _fill_lines([*chain, head.append(":"), *_commas(listed)], width)
    status = _commas([styled(part, "dim") for part in figure.status.split(", ") if part])
    heading = [*chain, head.append(" " * bool(status)), *status]
    rows = _fill_lines(heading, width, "│  " if figure.items else "   ")
    branches = [draw_tree(item, width - 3, in_full) for item in apart]
    branches += [_fill_lines(_commas(listed), width - 3, "")] * bool(listed)
    for branch in branches:
        twig, stem = ("└─ ", "   ") if branch is branches[-1] else ("├─ ", "│  ")
        rows += [Text().append(stem if n else twig, "dim") + row for n, row in enumerate(branch)]
    return rows


def _commas(pieces: list[Text]) -> list[Text]:
    return [piece + "," for piece in pieces[:-1]] + pieces[-1:]


def _fill_lines(pieces: list[Text], width: int, hanging: str = "   ") -> list[Text]:
    """Lines break between pieces, and inside one only if it cannot fit."""
    room = max(width - len(hanging), _NARROWEST_LINE)
    rows = [Text()]
    for long in pieces:
        for piece in [long] if long.cell_len <= room else long.wrap(console(), room):
            if rows[-1] and rows[-1].cell_len + 1 + piece.cell_len > width:
                rows.append(Text().append(hanging, "dim").append(piece))
            else:
                rows[-1].append(" " * bool(rows[-1])).append(piece)
    return rows


def _has_status(figure: ThingView) -> bool:
    return bool(figure.status) or any(map(_has_status, figure.items))


def _counts_by_name(figures: Sequence[ThingView]) -> list[tuple[str, int]]:
    counts: dict[str, int] = {}
    for figure in figures:
        for name, count in [(figure.name, 1), *_counts_by_name(figure.items)]:
            counts[name] = counts.get(name, 0) + count * figure.count
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def _side_by_side(columns: Sequence[Sequence[Text]], least: int = 0) -> list[Text]:
    widths = [max([least, *(row.cell_len for row in column)]) + _GAP for column in columns]
    rows = []
    for pieces in itertools.zip_longest(*columns, fillvalue=Text()):
        row = Text()
        for piece, width in zip(pieces, widths, strict=True):
            row.append(piece).append(" " * (width - piece.cell_len))
        rows.append(row)
    return rows
