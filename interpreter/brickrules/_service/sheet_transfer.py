"""Requests that export and import spreadsheets. A file's content travels in base 64."""

from __future__ import annotations

import base64

from brickrules._service.entry_text import FileEdit
from brickrules._service.positions import problem_json
from brickrules._service.workspace import Json, ServiceCall
from brickrules._spreadsheets import export_sheet as exporting
from brickrules._spreadsheets.import_sheet import ForkFiles, plan_import


def export_sheet(call: ServiceCall) -> str:
    """A `section`, as the sort of file that has this `suffix`."""
    section, suffix = call.params["section"], call.params["suffix"]
    content, _ = exporting.export_sheet(call.workspace.ruleset, section, suffix)
    return base64.b64encode(content).decode()


def import_sheet(call: ServiceCall) -> Json:
    """What the `data` of the file `name` would change in a `section`, and the new text."""
    workspace, params = call.workspace, call.params
    files = ForkFiles(
        workspace.drafts,
        lambda section: FileEdit(workspace, [section]).name,
        workspace.ruleset_with,
    )
    data = base64.b64decode(params["data"])
    plan = plan_import(workspace.ruleset, files, params["section"], data, params["name"])
    return {
        "files": plan.texts,
        "rows": plan.rows,
        "added": plan.added,
        "changes": [change._asdict() for change in plan.changes],
        "problems": [problem_json(warning) for warning in plan.warnings],
    }
