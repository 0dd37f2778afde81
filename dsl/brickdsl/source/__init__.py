"""Finds and reads a ruleset's files, and parses them into YAML nodes that know their places."""

from brickdsl.source.builtin_rulesets import Builtin, BuiltinRulesets
from brickdsl.source.bundle import Bundle
from brickdsl.source.loader import bundle_of, bundle_of_files, load_bundle

__all__ = ["Builtin", "BuiltinRulesets", "Bundle", "bundle_of", "bundle_of_files", "load_bundle"]
