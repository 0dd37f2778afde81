"""Formats chances as percentages, and means as decimals."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Only what is certain or impossible is shown as 100% or 0%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)


def whole_percent(chance: Fraction) -> str:
    """Rounds to a whole percentage. Only a certainty is shown as 0% or 100%."""
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def matrix_percent(share: Fraction) -> int:
    """A whole percentage for a cell of the balance matrix. Only a certainty is 0 or 100."""
    return int(share * 100) if share in (0, 1) else max(1, min(99, round(share * 100)))


def decimal(number: Fraction) -> str:
    return f"{float(number):,.2f}".rstrip("0").rstrip(".")
