"""Adapts Typer's commands: `--help` shows no Python types, and arguments may be negative."""

from __future__ import annotations

import inspect
import re
from typing import Any

from typer.core import TyperCommand

# Such as -1, -.5, -1/2, -d6 or -(2 + 1). No option starts like that.
_NEGATIVE = re.compile(r"-[.d]?[0-9]|-\(")


class BrickrulesCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Moves the arguments behind a `--`, where a minus sign does not start an option."""
        with_values = {
            name
            for option in self.params
            if not (_is_argument(option) or getattr(option, "is_flag", False))
            for name in option.opts
        }
        options, arguments, words = list[str](), list[str](), iter(args)
        for word in words:
            if word == "--":
                arguments += words
            elif word == "-" or not word.startswith("-") or _NEGATIVE.match(word):
                arguments.append(word)
            elif word not in with_values:
                options.append(word)
            elif (value := next(words, None)) is not None:
                options += [word, value]
            else:
                # Typer reports that the option has no value.
                return super().parse_args(ctx, [word])
        return super().parse_args(ctx, [*options, "--", *arguments])

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(_parameter_name(one) for one in self.params if _is_argument(one)), "[OPTIONS]"]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.format_usage(ctx, formatter)
        for paragraph in inspect.cleandoc(self.help or "").split("\n\n"):
            formatter.write_paragraph()
            if paragraph.startswith("Example"):
                # Not wrapped, so that it can be copied.
                formatter.write(f"{paragraph}\n")
            else:
                formatter.write_text(paragraph)
        shown = [one for one in self.get_params(ctx) if not getattr(one, "hidden", False)]
        for heading, wanted in (("Arguments", True), ("Options", False)):
            group = [one for one in shown if _is_argument(one) == wanted]
            if rows := [(_parameter_name(one), _parameter_help(one)) for one in group]:
                with formatter.section(heading):
                    formatter.write_dl(rows)


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _parameter_name(parameter: Any) -> str:
    if _is_argument(parameter):
        return str(parameter.metavar or parameter.name.upper())
    value = "" if parameter.is_flag else f" {parameter.metavar or 'N'}"
    return ", ".join(sorted(parameter.opts, key=len)) + value


def _parameter_help(parameter: Any) -> str:
    default = parameter.default
    is_worth_saying = isinstance(default, str | int) and default
    return f"{parameter.help or ''}{f' Default: {default}.' if is_worth_saying else ''}"
