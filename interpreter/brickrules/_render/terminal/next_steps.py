"""Says what was written, and which commands to try next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console

from brickdsl.diagnostics import listing
from brickrules._render.terminal.console import echo, styled
from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._shell_quoting import shell_quoted

if TYPE_CHECKING:
    from brickrules._authoring.save_example import SavedExample
    from brickrules._authoring.starters.write_starter import WrittenStarter


def print_starter_written(out: Console, started: WrittenStarter) -> None:
    done = "Wrote" if started.is_new else f"Added {started.what} to"
    out.print(styled(f"{done} {started.file}", "green"), soft_wrap=True)
    if started.now_failing:
        echo(out, f"With it, these examples now fail: {listing(started.now_failing)}", "yellow")
    commands = [(command, started.ruleset, *rest) for command, *rest in started.commands]
    print_commands(out, "Open it in a text editor and make it yours. Then try:", commands)


def print_example_saved(out: Console, saved: SavedExample) -> None:
    out.print(styled(f"\nSaved this example in {saved.file}:", "green"), soft_wrap=True)
    out.print(styled("\n".join(f"  {line}" for line in saved.lines)), soft_wrap=True)
    print_commands(out, "To run it:", [("test", saved.ruleset, saved.id)])


def print_forked(out: Console, parent: Ruleset, typed: str, files: Sequence[Path]) -> None:
    rules, schema = files
    folder, decls = rules.parent.as_posix(), declarations_of(parent)
    out.print(styled(f"Wrote {rules.as_posix()}", "green"), soft_wrap=True)
    out.print(styled(f"Wrote {schema.as_posix()}, for your editor's completion"), soft_wrap=True)
    kinds = Counter(e.kind for r in decls.game.roster if (e := decls.entries.get(r.entry)))
    kinds = kinds or Counter(entry.kind for entry in decls.entries.values())
    commands = [
        ("check", folder, "--watch"),
        ("diff", typed, folder),
        *(("new", folder, kind, f"my-{kind}") for kind, _ in kinds.most_common(1)),
        ("new", folder, "rule", "my-rule"),
    ]
    print_commands(
        out, f"Open {rules.name} in a text editor and change something. Then try:", commands
    )


def print_schema_written(out: Console, path: Path) -> None:
    out.print(styled(f"Wrote {path.as_posix()}", "green"), soft_wrap=True)
    echo(out, "Make this the first line of each YAML file beside it:")
    out.print(styled(f"  # yaml-language-server: $schema={path.name}", "cyan"), soft_wrap=True)


def print_commands(out: Console, heading: str, commands: Iterable[Sequence[str]]) -> None:
    echo(out, heading)
    for command in commands:
        out.print(
            styled(f"  brickrules {' '.join(map(shell_quoted, command))}", "cyan"), soft_wrap=True
        )
