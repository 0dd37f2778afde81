"""Makes the files of a publication. The app's side of them is in `workbench/src/published`."""

from __future__ import annotations

import base64
import gzip
import hashlib
import html
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from brickdsl.diagnostics import RulesError
from brickrules._publish.game_files import PublishedGame, published_game
from brickrules._publish.output_folder import earlier_files, write_publication
from brickrules._publish.python_files import python_files, python_licenses
from brickrules._render.html.cards import cards_html
from brickrules._render.html.rulebook import rulebook_html
from brickrules._ruleset.load import Ruleset, builtin_rulesets, load
from brickrules._server.loopback import app_files

# The workers and the rulebook start from blobs, so they are bound by this policy too.
_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval' {hashes};"
    " worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:;"
    " font-src 'self'; connect-src 'self'; frame-src blob:; manifest-src 'self'; base-uri 'none';"
    " form-action 'none'"
)
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)
_BACKGROUND = "#f7f5f1"


def publish(target: str | None, folder: Path) -> int:
    """With no target, it has all the built-in games. Gives the folder's size in bytes."""
    rulesets = [load(target)] if target is not None else []
    earlier_files(folder)
    app = {name[1:]: path for name, path in app_files().items()}
    rulesets = rulesets or [load(game.name) for game in builtin_rulesets().listing()]
    files = _site(app, [published_game(one) for one in rulesets], is_single=target is not None)
    write_publication(folder, files)
    return sum(map(len, files.values()))


def _site(app: dict[str, Path], games: list[PublishedGame], is_single: bool) -> dict[str, bytes]:
    """The page and the service worker come last, since they name the rest."""
    files = {
        name: path.read_bytes()
        for name, path in app.items()
        if name.startswith(("assets/", "icons/", "icon."))
    }
    title = games[0].ruleset.title if is_single else "Brickrules"
    engine = {name: app[f"published/{name}"].read_bytes() for name in _PYODIDE}
    engine["python"] = _archive(python_files())
    engine["games"] = _archive({path: data for one in games for path, data in one.files.items()})
    pages = [_pages(game.ruleset) for game in games]
    policy = _POLICY.format(hashes=_script_hashes(page for own in pages for page in own.values()))
    publication: dict[str, Any] = {
        "title": title,
        "engine": {name: _add_packed(files, name, data) for name, data in engine.items()},
        "games": [
            {"id": game.name, "title": game.ruleset.title, "cards": None}
            | {sort: _add_packed(files, sort, page.encode()) for sort, page in own.items()}
            for game, own in zip(games, pages, strict=True)
        ],
        "home": games[0].name if is_single else None,
    }
    notices = [
        app[name].read_text(encoding="utf-8") for name in ("licenses.md", "published/licenses.md")
    ]
    files["licenses.txt"] = "\n".join([*notices, python_licenses()]).encode()
    files["manifest.webmanifest"] = _manifest(title)
    # Without it, GitHub Pages would run the folder through Jekyll.
    files[".nojekyll"] = b""

    page, worker = app["index.html"].read_bytes(), app["published/service-worker.js"].read_bytes()
    sources = [page, worker, policy.encode(), json.dumps(publication).encode()]
    publication["version"] = _digest(b"".join([*sources, *map(files.__getitem__, sorted(files))]))
    files["index.html"] = _index(page.decode(), publication, policy).encode()
    # Offline, the engine can make the other games' pages. Fonts of other scripts are seldom used.
    first = publication["games"][0]
    kept = [name for name in files if name.startswith(("assets/", "icon", "manifest"))]
    kept = sorted(name for name in kept if not name.endswith(".woff2") or "-latin-wght" in name)
    packed = [*publication["engine"].values(), first["rulebook"], first["cards"]]
    kept += [file["path"] for file in packed if file]
    offline = {"version": publication["version"], "files": kept}
    files["service-worker.js"] = f"const OFFLINE = {json.dumps(offline)};\n".encode() + worker
    return files


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _archive(files: dict[str, bytes]) -> bytes:
    """JSON, which a browser unpacks more quickly than Pyodide would a zip."""
    entries: dict[str, Any] = {}
    for path in sorted(files):
        try:
            entries[path] = files[path].decode()
        except UnicodeDecodeError:
            entries[path] = {"base64": base64.b64encode(files[path]).decode()}
    return json.dumps(entries, ensure_ascii=False).encode()


def _add_packed(files: dict[str, bytes], name: str, data: bytes) -> dict[str, Any]:
    """Compressed here, since many hosts would not. Some would unpack a file that ends in .gz."""
    path = f"engine/{name.replace('.', '-')}-{_digest(data)}.bin"
    files[path] = gzip.compress(data, 6, mtime=0)
    return {"path": path, "size": len(files[path])}


def _pages(ruleset: Ruleset) -> dict[str, str]:
    pages = {"rulebook": rulebook_html(ruleset)}
    try:
        pages["cards"] = cards_html(ruleset)[0]
    except RulesError as error:
        if error.diagnostics[0].code != "no-cards":
            raise
    return pages


def _script_hashes(pages: Iterable[str]) -> str:
    """Lets the pages' own scripts run, such as the rulebook's search. Authors' text is escaped."""
    scripts = {script for page in pages for script in _SCRIPT.findall(page)}
    digests = [base64.b64encode(hashlib.sha256(one.encode()).digest()) for one in sorted(scripts)]
    return " ".join(f"'sha256-{digest.decode()}'" for digest in digests)


def _manifest(title: str) -> bytes:
    icons = [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": title,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(manifest, indent=2).encode()


def _index(page: str, publication: dict[str, Any], policy: str) -> str:
    """The app's own page, with what tells it that it is published."""
    data = json.dumps(publication).replace("<", "\\u003c")
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        '<meta name="referrer" content="no-referrer" />',
        '<link rel="manifest" href="./manifest.webmanifest" />',
        '<link rel="apple-touch-icon" href="./icons/180.png" />',
        f'<script type="application/json" id="publication">{data}</script>',
    ]
    charset, title = '<meta charset="utf-8" />', html.escape(publication["title"])
    page = page.replace("<title>Brickrules<", f"<title>{title}<", 1)
    return page.replace(charset, "\n    ".join([charset, *head]), 1)
