"""Links and zips, from the service that makes them to the commands that read them."""

import base64
import io
import json
import random
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

import pytest

import brickrules
from brickdsl import limits
from brickdsl.diagnostics import RulesError
from brickdsl.source.zips import read_zip
from brickrules._authoring.share_link import decode_link
from brickrules._authoring.shared_parents import fingerprint, receive
from brickrules._publish.game_files import published_game
from brickrules._ruleset.load import bundle_at, declarations_of
from brickrules._server.folder_storage import FolderStorage
from brickrules._service.document_hosts import MemoryHost
from brickrules._service.rpc import Service

GAME = """\
name: tiffs
title: Tiffs
kinds:
  kid: {section: kids, fields: {aim: 3}}
kids:
  ann: {aim: 3}
"""
FORK = "title: Sharp é\nextends: ../club  # ours\nchange:\n  ann: {aim: 5, picture: art/ann.png}\n"
PNG = b"\x89PNG\r\n\x1a\n and so on"


@pytest.fixture(autouse=True)
def authors_folder(tmp_path, monkeypatch):
    """The game is called tiffs, in a folder that is called something else."""
    monkeypatch.chdir(tmp_path)
    write({"club/ruleset.yaml": GAME})


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def everything():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def aim(ruleset):
    return declarations_of(brickrules.load(ruleset)).entries["ann"].fields["aim"]


def ask(method, files=None, **params):
    """Gives the result, or the code of the error."""
    sent = []
    service = Service(MemoryHost(Path("new").resolve(), {"art/ann.png": PNG}), sent.append)
    service.handle({"method": "brickrules/set_files", "params": {"files": files or {}}})
    service.handle({"id": 1, "method": f"brickrules/{method}", "params": params})
    return sent[-1].get("result") or sent[-1]["error"]["data"]["problems"][0]["code"]


def shared(text=FORK):
    fragment = ask("share_link", {"ruleset.yaml": text}, name="Sharp é")["fragment"]
    return f"https://club.test/game/{fragment}"


def link_of(files=None, raw=None, **other):
    content = {"name": "sent", "files": files, "parents": {}, "pictures": 0} | other
    data = zlib.compress(json.dumps(content).encode() if raw is None else raw)
    return f"#/link/1/{base64.urlsafe_b64encode(data).decode()}"


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def refusal_of(read, *arguments):
    with pytest.raises(RulesError) as raised:
        read(*arguments)
    return raised.value.diagnostics[0].code


def test_the_author_takes_a_change_back(cli):
    link = shared()
    assert decode_link(link).packed.texts == {"ruleset.yaml": FORK.replace("../club", "tiffs")}
    status, out, _ = cli("unpack", link)
    assert status == 0
    assert "3 → 5" in out.replace("->", "→")
    assert "1 picture was left out" in out
    assert "different version" not in out
    assert Path("sharp-e/ruleset.yaml").read_text("utf-8") == FORK


def test_nothing_is_overwritten_or_put_inside_a_ruleset(cli, monkeypatch):
    link = shared()
    write({"sharp-e/notes.txt": "mine"})
    before = everything()
    assert "already there" in cli("unpack", link, "sharp-e").err
    assert "inside the ruleset" in cli("unpack", link, "club/more").err
    assert everything() == before
    with monkeypatch.context() as inside:
        inside.chdir("club")
        assert cli("unpack", link).status == 0
    assert (aim("club"), aim("sharp-e-2")) == (3, 5)


def test_a_parent_that_has_changed_or_is_missing(cli):
    link = shared()
    write({"club/ruleset.yaml": f"# A comment is no change.\n\n{GAME}"})
    warnings = ask("open_link", link=link, nearby=["club"])["warnings"]
    assert [one["code"] for one in warnings] == ["files-left-out"]
    Path("club/ruleset.yaml").unlink()
    write({"far/away.yaml": GAME.replace("{aim: 3}\n", "{aim: 4}\n")})
    assert ask("open_link", link=link, nearby=["club"]) == "missing-parent"
    status, _, err = cli("unpack", link, "orphan")
    assert (status, "Tiffs" in err, Path("orphan/ruleset.yaml").exists()) == (1, True, True)
    assert "different version of Tiffs" in cli("unpack", link, "--extends", "far/away.yaml").out
    assert aim("sharp-e") == 5


def test_publishing_does_not_make_a_game_differ():
    write({"ours/a.yaml": "extends:\n- ../club\ntitle: Ours\n", "ours/b.yaml": "tags: [shy]\n"})
    write(published_game(brickrules.load("ours")).files)
    Path("rulesets/tiffs").rename("rulesets/ours/tiffs")
    assert fingerprint(bundle_at("rulesets/ours")) == fingerprint(bundle_at("ours"))


def test_a_link_survives_an_email(cli):
    link = shared()
    lines = "\n".join(link[at : at + 60] for at in range(0, len(link), 60))
    write({"mail.txt": f"Try this (<{lines}>)."})
    assert cli("unpack", "mail.txt").status == 0
    assert decode_link(link.replace("#", "%23")) == decode_link(link)


def test_a_link_that_is_cut_anywhere_says_so():
    link = shared()
    cuts = range(link.index("#/link") + len("#/link"), len(link) - 2)
    assert {refusal_of(decode_link, link[:cut]) for cut in cuts} == {"link-cut-short"}


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: "https://club.test/game/", "not-a-link"),
        (lambda: "#/link/2/anything", "newer-format"),
        (lambda: "#/link/1/" + "A" * (limits.LINK_CHARACTERS + 1), "link-too-large"),
        (lambda: link_of(raw=b" " * (limits.TOTAL_BYTES + 1)), "link-too-large"),
        (lambda: link_of({"a.yaml": "#" * (limits.FILE_BYTES + 1)}), "past-limit"),
        (lambda: link_of({f"{n}.yaml": "" for n in range(limits.FILES + 1)}), "past-limit"),
        (lambda: link_of(raw=b"[" * 100_000), "damaged-link"),
        (lambda: link_of({"a.yaml": 1}), "damaged-link"),
        (lambda: link_of({"a.yaml": "\ud800"}), "damaged-link"),
        (lambda: link_of({"run.py": ""}), "damaged-link"),
        (lambda: link_of({"a.yaml": ""}, parents={"tiffs": 1}), "damaged-link"),
    ],
)
def test_a_bad_link(make, code):
    assert refusal_of(decode_link, make()) == code


def test_rules_too_large_for_a_link():
    noise = random.Random(1).randbytes(limits.LINK_CHARACTERS).hex()
    assert ask("share_link", {"a.yaml": f"{GAME}# {noise}\n"}, name="a") == "link-too-large"


@pytest.mark.parametrize(
    "paths",
    [
        ["../out.yaml"],
        ["/out.yaml"],
        ["a\\..\\..\\out.yaml"],
        ["C:out.yaml"],
        ["nul.yaml"],
        ["A.yaml", "a.yaml"],
        ["a.yaml", "a.yaml/b.yaml"],
    ],
    ids=str,
)
def test_a_path_that_is_not_a_file_of_its_own_in_the_folder(paths):
    files = dict.fromkeys(paths, GAME)
    assert refusal_of(decode_link, link_of(files)) == "unsafe-path"
    assert refusal_of(read_zip, zip_of(files), "sent.zip") == "unsafe-path"


@pytest.mark.parametrize(
    "text",
    [
        "extends: ../club/ruleset.yaml",
        "extends: {club}",
        "extends: [bnb, ../far/../club]",
        '"ext\\x65nds": ..\\club\\ruleset.yaml',
        "title: a\n---\nextends: ..",
        "extends: ../club/ruleset.yaml\nbroken: [",
    ],
)
def test_shared_rules_extend_no_path_outside_them(cli, text):
    files = {"ruleset.yaml": text.replace("{club}", Path("club").resolve().as_posix())}
    assert ask("open_link", link=link_of(files), nearby=["club"]) == "outside-ruleset"
    write({"sent.zip": zip_of(files)})
    before = everything()
    assert refusal_of(brickrules.load, "sent.zip") == "outside-ruleset"
    assert "outside it" in cli("unpack", "sent.zip").err
    assert everything() == before


def test_a_parent_among_the_shared_files(cli):
    files = {"ruleset.yaml": FORK.replace("../club", "base"), "base/game.yaml": GAME}
    assert ask("check", files)["ok"]
    write({"sent.zip": zip_of(files)})
    assert cli("unpack", ask("share_link", files, name="sent")["fragment"]).status == 0
    assert aim("sent") == aim("sent.zip") == 5


def test_a_zip_goes_out_and_comes_in(cli):
    made = ask("export_zip", {"ruleset.yaml": FORK}, name="Sharp", pictures={})
    write({made["name"]: base64.b64decode(made["data"])})
    assert aim("sharp.zip") == 5
    assert json.loads(cli("check", "sharp.zip", "--json").out)["ok"]
    assert bundle_at("sharp.zip").picture(1, "art/ann.png").data == PNG
    assert cli("unpack", "sharp.zip").status == 0
    assert Path("sharp/ruleset.yaml").read_text("utf-8") == FORK
    assert Path("sharp/art/ann.png").read_bytes() == PNG


def test_a_changed_copy_is_compared_with_the_rules_here(cli):
    write({"sam.zip": zip_of({"club/ruleset.yaml": GAME.replace("{aim: 3}\n", "{aim: 4}\n")})})
    out = cli("unpack", "sam.zip").out.replace("->", "→")
    assert "From club to club-2" in out
    assert "aim: 3 → 4" in out
    assert "brickrules diff club club-2" in out


def test_rules_with_errors_still_go_out_as_a_zip():
    pictures = {"a.png": base64.b64encode(PNG).decode()}
    made = ask("export_zip", {"ruleset.yaml": "extends: lost"}, name="a", pictures=pictures)
    packed = read_zip(base64.b64decode(made["data"]), "a.zip")
    assert (packed.texts, packed.pictures) == ({"ruleset.yaml": "extends: lost"}, {"a.png": PNG})


@pytest.mark.parametrize(
    "use", ["new a.zip kid bob", "fork a.zip b", "workbench a.zip", "import a.zip a.csv"]
)
def test_a_zip_is_never_written_to(cli, use):
    write({"a.zip": zip_of({"a.yaml": GAME}), "a.csv": "id,aim\nann,4\n"})
    before = everything()
    assert "brickrules unpack a.zip" in cli(*use.split(), *["--section=kids"] * ("csv" in use)).err
    assert everything() == before


def test_a_zip_as_a_mac_makes_it():
    link = zipfile.ZipInfo("Ours/link.yaml")
    link.external_attr = 0o120777 << 16
    files = {"Ours/": "", "Ours/game.yaml": GAME.encode("utf-16"), "Ours/.DS_Store": ""}
    files |= {"__MACOSX/Ours/._game.yaml": "\0", "Ours/notes.doc": "", link: "../club"}
    packed = read_zip(zip_of(files), "Archive.zip")
    assert (packed.name, packed.texts) == ("Ours", {"game.yaml": GAME})
    assert packed.left_out == ("notes.doc", "link.yaml")


def with_a_false_size():
    data = bytearray(zip_of({"a.yaml": " " * 3_000_000}))
    size = data.index(b"PK\1\2") + 24
    data[size : size + 4] = (10).to_bytes(4, "little")
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "damaged-zip"),
        (lambda: zip_of({"a.yaml": GAME})[:-9], "damaged-zip"),
        (lambda: zip_of({"a.yaml": GAME}, zipfile.ZIP_BZIP2), "damaged-zip"),
        (with_a_false_size, "damaged-zip"),
        (lambda: zip_of({"a.png": PNG}), "empty-ruleset"),
        (lambda: zip_of({"a.yaml": " " * (limits.FILE_BYTES + 1)}), "past-limit"),
        (lambda: zip_of({f"{n}.yaml": " " * limits.FILE_BYTES for n in range(11)}), "past-limit"),
        (lambda: zip_of({"a.yaml": "", "a.png": bytes(limits.PICTURE_BYTES + 1)}), "past-limit"),
    ],
)
def test_a_bad_zip(make, code):
    assert refusal_of(read_zip, make(), "sent.zip") == code


def test_damage_gets_a_message_and_never_a_traceback():
    chance, opened = random.Random(1), 0
    files = {"é/ruleset.yaml": "extends: [club, base]\n", "é/base.yaml": "a: 1", "é/a.png": PNG}
    content = zlib.decompress(base64.urlsafe_b64decode(shared().rpartition("/")[2] + "=="))
    readers = [
        (zip_of(files), lambda data: read_zip(data, "a.zip")),
        (shared().encode(), lambda data: decode_link(data.decode("latin-1"))),
        (content, lambda data: receive(decode_link(link_of(raw=data)), bundle_at, [])),
    ]
    for whole, read in readers:
        for _ in range(500):
            data = bytearray(whole)
            for _ in range(chance.randint(1, 3)):
                data[chance.randrange(len(data))] = chance.choice(b'\0\1\x08\x80\xff./\\"[:a0')
            with suppress(RulesError):
                read(bytes(data))
                opened += 1
    assert 100 < opened < 1400


def test_the_workbench_keeps_a_link_beside_the_rules_that_it_has_open():
    storage = FolderStorage(Path.cwd(), Path("club"), None, set())
    write({"private/ruleset.yaml": GAME})
    received = ask("open_link", link=shared(), nearby=["club"])
    assert storage.answer("files/create", received) == "sharp-e"
    library = storage.answer("files/library", {})
    assert library["rulesets"] == ["club", "sharp-e"]
    assert [one["title"] for one in library["details"].values()] == ["Tiffs", "Sharp é"]
    write({"sharp-e/ruleset.yaml": "title: [broken"})
    assert storage.answer("files/library", {})["details"]["sharp-e"] == {"folder": "sharp-e"}
    write({"sharp-e/ruleset.yaml": FORK})
    assert refusal_of(storage.answer, "files/open", {"name": "private"}) == "unknown-ruleset"
    assert aim("sharp-e") == 5
