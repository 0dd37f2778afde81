"""Requests that put the rules into a link or a zip, and take them out. Bytes travel in base 64."""

from __future__ import annotations

import base64
import json
import posixpath
from functools import partial

from brickdsl.diagnostics import refusal
from brickdsl.source import Bundle
from brickdsl.source.zips import PackedRuleset, read_zip, write_zip
from brickrules._authoring.share_link import SharedRules, decode_link, encode_link
from brickrules._authoring.shared_parents import folder_name, for_sharing, receive
from brickrules._service.positions import problem_json
from brickrules._service.workspace import Json, ServiceCall, Workspace


def share_link(call: ServiceCall) -> Json:
    """The fragment of a link to the rules, which the receiver will know by this `name`."""
    workspace = call.workspace
    pictures = _pictures(workspace.ruleset._bundle)
    packed = PackedRuleset(folder_name(call.params["name"]), workspace.drafts, pictures)
    shared = for_sharing(packed, partial(_load_parent, workspace))
    return {"fragment": encode_link(shared), "picturesLeftOut": shared.pictures_left_out}


def export_zip(call: ServiceCall) -> Json:
    """Works despite errors. It has the `pictures` given, and any others that the rules name."""
    workspace, name = call.workspace, folder_name(call.params["name"])
    analyses = (workspace.analysis, workspace.last_sound)
    bundle = next((one.bundle for one in analyses if one and one.bundle), None)
    given = {path: base64.b64decode(data) for path, data in call.params["pictures"].items()}
    pictures = (_pictures(bundle) if bundle else {}) | given
    data = write_zip(PackedRuleset(name, workspace.drafts, pictures))
    return {"name": f"{name}.zip", "data": base64.b64encode(data).decode()}


def open_link(call: ServiceCall) -> Json:
    return _received(call, decode_link(call.params["link"]))


def open_zip(call: ServiceCall) -> Json:
    return _received(call, read_zip(base64.b64decode(call.params["data"]), call.params["name"]))


def _received(call: ServiceCall, sent: SharedRules | PackedRuleset) -> Json:
    """The files for a new folder beside the `nearby` rulesets, any of which it may extend."""
    nearby = [f"../{name}" for name in call.params["nearby"]]
    packed, missing, warnings = receive(sent, partial(_load_parent, call.workspace), nearby)
    if missing:
        message = f"these rules build on {missing[0]}, which is not among the games here"
        mend = "open them where that game is, such as on the site where they were made"
        raise refusal(message, mend=mend, code="missing-parent")
    return {
        "name": packed.name,
        "files": packed.texts,
        "pictures": {at: base64.b64encode(data).decode() for at, data in packed.pictures.items()},
        "warnings": [problem_json(warning) for warning in warnings],
    }


def _load_parent(workspace: Workspace, route: str) -> Bundle:
    probe = f"extends: {json.dumps(route, ensure_ascii=False)}"
    return Bundle(workspace.load({"ruleset.yaml": probe}).parts[:-1])


def _pictures(bundle: Bundle) -> dict[str, bytes]:
    found = (picture for picture in bundle.parts[-1].pictures if picture.data)
    return {posixpath.normpath(one.name.replace("\\", "/")): one.data for one in found}
