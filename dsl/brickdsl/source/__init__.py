"""From folders and bytes to trees of YAML that remember where each piece was written."""

from brickdsl.source.builtin_rulesets import Builtin, BuiltinRulesets
from brickdsl.source.bundle import Bundle
from brickdsl.source.loader import bundle_of, load_bundle

__all__ = ["Builtin", "BuiltinRulesets", "Bundle", "bundle_of", "load_bundle"]
