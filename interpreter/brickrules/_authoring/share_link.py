"""Puts a ruleset's text into the fragment of a link, and takes it out again.

The fragment is `#/link/FORMAT/DATA`, where DATA is JSON, compressed by zlib, in URL-safe base 64.
"""

from __future__ import annotations

import base64
import json
import re
import zlib
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import unquote

from brickdsl import limits
from brickdsl.diagnostics import RulesError, refusal
from brickdsl.source.decoding import clean
from brickdsl.source.folders import FileReader, is_ruleset_file
from brickdsl.source.zips import PackedRuleset, check_paths
from brickrules._shallow_json import parse_json

FORMAT = 1
MARK = "#/link"
_FRAGMENT = re.compile(r"#/link(?:/([0-9]{0,9})(?:/([A-Za-z0-9_-]*))?)?")
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


class LinkedParent(NamedTuple):
    """A game that the rules extend, as the sender had it."""

    title: str
    fingerprint: str


@dataclass(frozen=True)
class SharedRules:
    packed: PackedRuleset
    # By the name that stands under `extends`.
    parents: dict[str, LinkedParent]
    pictures_left_out: int = 0


def encode_link(shared: SharedRules) -> str:
    """The fragment, with its `#`."""
    check_paths(shared.packed.texts, "the ruleset")
    content = {
        "name": shared.packed.name,
        "files": shared.packed.texts,
        "parents": {name: parent._asdict() for name, parent in shared.parents.items()},
        "pictures": shared.pictures_left_out,
    }
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    # The last byte keeps the link from ending in - or _, which messaging apps leave off it.
    data = zlib.compress(text.encode(errors="replace"), 9) + b"\0"
    encoded = base64.urlsafe_b64encode(data).decode().rstrip("=")
    if len(encoded) > limits.LINK_CHARACTERS:
        message = f"these rules are too large for a link of {limits.LINK_CHARACTERS:,} characters"
        raise refusal(message, mend="send them as a zip", code="link-too-large")
    return f"{MARK}/{FORMAT}/{encoded}"


def decode_link(link: str) -> SharedRules:
    """Takes a whole link or its fragment, even if an email has broken it into lines."""
    found = _FRAGMENT.search("".join(unquote(link[: 4 * limits.LINK_CHARACTERS]).split()))
    if not found:
        mend = f"copy the whole link, which has {MARK}/ in it"
        raise refusal("this is not a link to shared rules", mend=mend, code="not-a-link")
    version, encoded = int(found[1] or 0), found[2] or ""
    if version > FORMAT:
        message = f"this link is in format {version}, and this release of Brickrules reads {FORMAT}"
        mend = "open it on the site that made it, while online, or upgrade Brickrules"
        raise refusal(message, mend=mend, code="newer-format")
    if len(encoded) > limits.LINK_CHARACTERS:
        raise _too_large(f"is longer than {limits.LINK_CHARACTERS:,} characters")
    try:
        return _shared_rules(parse_json(_decompressed(encoded).decode()))
    except (ValueError, zlib.error):
        raise _damaged() from None


def _decompressed(encoded: str) -> bytes:
    whole = encoded[:-1] if len(encoded) % 4 == 1 else encoded
    stream = zlib.decompressobj()
    data = stream.decompress(base64.urlsafe_b64decode(whole + "=="), limits.TOTAL_BYTES + 1)
    if len(data) > limits.TOTAL_BYTES:
        raise _too_large(f"holds more than {limits.TOTAL_BYTES // 10**6} MB")
    if not stream.eof:
        mend = "copy the whole of it, or ask for the rules as a zip"
        raise refusal("this link has been cut short", mend=mend, code="link-cut-short")
    return data


def _shared_rules(content: object) -> SharedRules:
    match content:
        case {
            "name": str(name),
            "files": dict(files),
            "parents": dict(parents),
            "pictures": int(pictures),
        } if files and 0 <= pictures <= limits.PICTURES:
            reader = FileReader()
            check_paths(list(files)[: limits.FILES], "this link")
            for path, text in files.items():
                if not is_ruleset_file(path) or not isinstance(text, str) or _NOT_TEXT.search(text):
                    raise _damaged()
                reader.count(len(text.encode()), path, None)
            packed = PackedRuleset(name, {path: clean(text) for path, text in files.items()})
            return SharedRules(packed, {k: _parent(v) for k, v in parents.items()}, pictures)
    raise _damaged()


def _parent(content: object) -> LinkedParent:
    match content:
        case {"title": str(title), "fingerprint": str(fingerprint)} if not _NOT_TEXT.search(title):
            return LinkedParent(title[: limits.NAME_LENGTH], fingerprint)
    raise _damaged()


def _damaged() -> RulesError:
    mend = "ask for it to be sent again, or for the rules as a zip"
    return refusal("this link is damaged", mend=mend, code="damaged-link")


def _too_large(what: str) -> RulesError:
    mend = "ask for the rules as a zip"
    return refusal(f"this link {what}, which is the limit", mend=mend, code="link-too-large")
