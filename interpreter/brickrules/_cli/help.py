"""A command's `--help`, without the Python types that Typer would show."""

from __future__ import annotations

import inspect
from typing import Any

from typer.core import TyperCommand


class PlainHelpCommand(TyperCommand):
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
            if rows := [
                (_parameter_name(one), _parameter_help(one))
                for one in shown
                if _is_argument(one) == wanted
            ]:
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
