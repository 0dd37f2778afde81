"""The solver's shortcuts. Each can be switched off, and none may change an answer."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Shortcuts:
    # While a phase has no more paths than this, it is simply run again for each of them.
    most_replayed_paths: int = 150
    # During those runs: a total branches only when a rule depends on it (`lazy_roll`), and an
    # action on one tree of things is remembered (`action_cache`).
    lazy_totals: bool = True
    action_cache: bool = True
    # The rest apply once the rules are solved step by step.
    # A step's results are reused wherever the state that it can reach is the same.
    footprints: bool = True
    # A list keeps only what the rules ask of it, such as its length.
    list_uses: bool = True
    # Faces that no rule tells apart are one result of `roll each`.
    face_classes: bool = True
    # A number with no bound becomes "so much or more".
    open_intervals: bool = True
    # The numbers on a destroyed thing are forgotten.
    forget_destroyed: bool = True
    # Identical things are one weighted branch, if no rule can see their order.
    symmetry: bool = True


ALL_SHORTCUTS = Shortcuts()
