import csv
import datetime
import io
import zipfile
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest

import brickrules
from brickrules._ruleset.load import builtin_rulesets, declarations_of
from brickrules._spreadsheets.export_sheet import export_sheet
from brickrules._spreadsheets.import_sheet import ForkFiles, plan_import

GAME = """
kinds:
  beast:
    section: beasts
    fields: {move: {type: integer, default: 4}, weight: 1, bite: {type: dice, default: 1}}
  trait: {section: traits, bearer: beast}
tags: {undead: {}, shy: {}}
traits:
  tough: {given: {n: integer}, rules: {hide: might += n}}
stats:
  might: {given: {beast: beast}, base: 0}
beasts:
  wolf: {move: 9, tags: [shy]}
  warg: {like: wolf}
"""
SHEET = """Name,Like,Move,Weight,Bite,Keywords,Text
Ice wolf,Wolf,7,1.5,2d6,"Tough 3, undead",Très froid.
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.yaml").write_text(GAME)
    Path("ours").mkdir()
    Path("ours/ruleset.yaml").write_text("extends: ../game.yaml\n")


@pytest.fixture
def imported(cli):
    def run(content, *options):
        Path("sheet").write_bytes(content.encode() if isinstance(content, str) else content)
        return cli("import", "ours", "sheet", "--section", "beasts", *options)

    return run


def entry(id):
    return declarations_of(brickrules.load("ours")).entries[id]


def xlsx(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = ""
    for row in rows:
        body += "<table:table-row>"
        for cell in row:
            number = f' office:value-type="float" office:value="{cell}"' * (type(cell) is not str)
            shown = str(cell).replace(".5", ",5")
            body += f"<table:table-cell{number}><text:p>{shown}</text:p></table:table-cell>"
        body += f"{blank}</table:table-row>"
    body += f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>'
    return zipped(
        "content.xml",
        f"<office:document {spaces}><table:table>{body}</table:table></office:document>",
    )


HEADER = ["Name", "Like", "Move", "Weight", "Bite", "Keywords", "Text"]
ROW = ["Ice wolf", "Wolf", 7, 1.5, "2d6", "Tough 3, undead", "Très froid."]
LOOSE = (
    "Our bestiary;;\r\n\r\n"
    " BEAST ;based on;Move (studs);weights;bite;Tough;UNDEAD;notes;Description\r\n"
    ";;;\r\n Ice wolf ; WOLF ;7;1,5;2D6;3;x;ask Bo;Très froid.\r\n"
)


@pytest.mark.parametrize(
    "content",
    [
        SHEET,
        SHEET.encode("utf-8-sig"),
        f"```csv\n{SHEET}Total,,7,1.5\n```\n",
        "sep=;\n" + LOOSE,
        LOOSE.encode("cp1252"),
        LOOSE.replace(";", "\t").encode("utf-16"),
        xlsx(["Our bestiary"], [], HEADER, ROW),
        ods(HEADER, ROW),
    ],
    ids=["plain", "bom", "pasted", "sep", "windows", "tabs", "xlsx", "ods"],
)
def test_sheets_as_people_save_them_read_the_same(imported, content):
    assert imported(content).status == 0
    made = entry("ice-wolf")
    assert (made.title, made.text, made.lineage) == (
        "Ice wolf",
        "Très froid.",
        ("ice-wolf", "wolf"),
    )
    assert (made.fields["move"], made.fields["weight"], str(made.fields["bite"])) == (
        7,
        Fraction(3, 2),
        "2d6",
    )
    assert made.tags == ("shy", "undead")
    assert brickrules.show("ours", "ice-wolf").stats["might"] == 3
    assert "1 the same. Nothing to write." in imported(content).out


def test_importing_again_keeps_what_was_added_by_hand(imported):
    imported(SHEET)
    file = Path("ours/beasts.yaml")
    by_hand = file.read_text().replace(
        "move: 7", "move: 7  # Slow on ice.\n    rules: {howl: might += 1}"
    )
    file.write_text(by_hand)
    assert "move: 7 → 6" in imported(SHEET.replace(",7,", ",6,")).out
    assert file.read_text() == by_hand.replace("move: 7", "move: 6")


def test_a_parents_entry_gets_a_change_and_its_children_keep_their_rows(imported):
    sheet = "name,move,might,tags\nwolf,5,2,none\nwarg,9,,\nWarg pup,,,undead\nволк,3,,\n"
    assert "would write" in imported(sheet, "--dry-run").out
    assert not Path("ours/beasts.yaml").exists()
    assert imported(sheet).status == 0
    assert "change:" in Path("ours/beasts.yaml").read_text()
    assert [entry(id).fields["move"] for id in ("wolf", "warg", "warg-pup", "beast-1")] == [
        5,
        9,
        4,
        3,
    ]
    assert (entry("wolf").tags, brickrules.show("ours", "wolf").stats["might"]) == ((), 2)
    assert "4 the same" in imported(sheet).out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,mvoe\na,1", "row 1, column B (mvoe): a beast has no mvoe"),
        ("name,move\n\nok,1\na,fast", "row 4, column B (move): move must be a number"),
        ("name,move\na,1.5", "row 2, column B (move): move must be a whole number"),
        (
            "name,weight\na,01-Feb",
            "row 2, column B (weight): the spreadsheet has turned this into a date",
        ),
        (xlsx(["name", "weight"], ["a", datetime.date(2026, 1, 2)]), "into a date: 2026-01-02"),
        ('name,weight\na,"1,000"', "1,000 could be read in two ways"),
        ("name,text\na,#REF!", "its formula gives #REF!"),
        ("name,like\na,wulf", "did you mean wolf?"),
        ("name,tags\na,undaed", "there is no tag or keyword undaed"),
        ("name,move\na,1\nA,2", "row 3, column A (name): row 2 is also for a"),
        ("name,move\n,1", "this row has no name"),
        ("name,move\nmight,1", "might already names something"),
        ("name,move\na,1,2", "row 1, column C: it has no heading"),
        ("name,like\na,b\nb,a", "so nothing is changed"),
        ('name,text\na,"open\nb,c', "cannot be read"),
        ("", "has no header row"),
        (zipped("xl/workbook.xml", "<"), "is damaged"),
        (zipped("content.xml", " " * 21_000_000), "unpacks to more than 20 MB"),
        ("name\n" + "a\n" * 2001, "more than 2,000 rows"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_a_bad_sheet_is_named_by_its_cell_and_nothing_is_written(imported, content, message):
    status, _, err = imported(content)
    assert (status, message in " ".join(err.split())) == (1, True)
    assert [path.name for path in Path("ours").iterdir()] == ["ruleset.yaml"]


def test_exported_text_is_never_a_formula(cli, imported):
    Path("ours/more.yaml").write_text("beasts: {imp: {text: '=1+1', move: -2, with: [tough(2)]}}")
    for name in ("out.csv", "out.xlsx"):
        cli("export", "ours", "beasts", "--output", name)
        assert "0 new, 0 changed" in imported(Path(name).read_bytes()).out
    imp = next(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (imp["text"], imp["move"], imp["might (worked out)"]) == ("'=1+1", "-2", "2")
    text = openpyxl.load_workbook("out.xlsx").active[2][-1]
    assert (text.value, text.data_type) == ("=1+1", "s")


def test_an_edit_of_a_worked_out_column_is_not_dropped_in_silence(imported):
    assert "that column is never imported" in imported("name,might (worked out)\nwolf,5").out


@pytest.mark.parametrize("name", builtin_rulesets().names())
def test_exporting_and_importing_a_shipped_section_changes_nothing(shipped, name):
    ruleset = shipped(name)
    sections = [kind.section for kind in declarations_of(ruleset).kinds.values() if kind.section]
    for number, section in enumerate(sections):
        data, _ = export_sheet(ruleset, section, (".csv", ".xlsx")[number % 2])
        plan = plan_import(ruleset, ForkFiles({}, str, lambda _: ruleset), section, data, "sheet")
        assert (plan.changes, plan.warnings) == ([], [])


def test_any_text_survives(imported):
    text = "A family 👨\u200d👩\u200d👧: of 'wolves' # and \\ more"
    assert imported(f"name,text,move\nimp,{text},2\nelf,,3").status == 0
    assert (entry("imp").text, entry("elf").fields["move"]) == (text, 3)


@pytest.mark.parametrize(
    "change", ["{wolf: {combat-rating: 7}}", "{creatures: {wolf: {combat-rating: 7}}}"]
)
def test_a_change_is_found_in_either_form(cli, tmp_path, change):
    fork, sheet = tmp_path / "mine.yaml", tmp_path / "wolves.csv"
    fork.write_text(f"extends: bnb\nchange: {change}\n")
    cli("export", fork, "creatures", "--output", tmp_path / "all.csv")
    assert "combat rating," in (tmp_path / "all.csv").read_text().replace("-", " ")
    sheet.write_text("name,combat-rating\nwolf,8\n")
    assert cli("import", fork, sheet, "--section", "creatures").status == 0
    assert change.replace("7", "8") in fork.read_text()


def test_every_row_that_lacks_a_field_is_reported(cli, tmp_path):
    fork, sheet = tmp_path / "mine.yaml", tmp_path / "pets.csv"
    fork.write_text("kinds: {pet: {section: pets, fields: {legs: integer, age: 1}}}\n")
    sheet.write_text("name,legs,age\ncat,many,1\ndog,,2\nhen,,3\n")
    errors = cli("import", fork, sheet, "--section", "pets").err
    assert "dog has no legs" in errors and "hen has no legs" in errors
    assert "cat has no legs" not in errors


ARMORY = """
kinds: {weapon: {section: weapons, bearer: beast}}
weapons:
  club: {rules: {heavy: move -= 1, strong: might += 2}}
stats:
  move: {given: {beast: beast}, base: beast.move}
  hide: {given: {beast: beast}, base: 0, quiet: true}
  life: {title: hits to kill, given: {beast: beast}, base: 1 + hide(beast), plain-number: never}
beasts:
  ogre: {rules: {horns: life = 5}}
  boar: {rules: {bristles: hide += 1 when might(self) >= 0}}
"""


@pytest.fixture
def armory():
    Path("ours/armory.yaml").write_text(ARMORY)


def test_a_natural_bestiary_goes_in_at_the_first_try(cli, armory):
    Path("ours.csv").write_text(
        'Monster,Based on,Move,Hits to kill,Type\nHag,,6",3,"swamp, undead"\nSow,boar,,4,swamp\n'
    )
    status, out, _ = cli("import", "ours", "ours.csv")
    assert (status, "swamp is a new tag" in out, "warning" in out) == (0, True, False)
    assert (entry("hag").fields["move"], entry("hag").tags) == (6, ("swamp", "undead"))
    assert [brickrules.show("ours", id).stats["life"] for id in ("hag", "sow")] == [3, 4]
    assert "2 the same" in cli("import", "ours", "ours.csv").out


def test_headings_that_fit_several_sections(cli, armory):
    Path("ours.csv").write_text("Name,Text\nHag,Green.\n")
    assert "one of beasts, traits or weapons" in cli("import", "ours", "ours.csv").err


def test_a_number_that_comes_out_differently_says_what_to_write(imported, armory):
    out = " ".join(imported("Name,Move,Might,Weapon\nHag,6,3,club\n").out.split())
    assert "row 2, column B (Move): hag has move 5, not 6" in out
    assert "row 2, column C (Might): hag has might 5, not 3" in out
    assert "include that, write 7" in out
    assert "include that, write 1" in out
    assert "warning" not in imported("Name,Move,Might,Weapon\nHag,7,1,club\n").out
    stats = brickrules.show("ours", "hag").stats
    assert (stats["move"], stats["might"]) == (6, 3)


@pytest.mark.parametrize("heading", ["Hits to kill", "Hide"])
def test_a_number_that_a_rule_overrides(imported, armory, heading):
    out = " ".join(imported(f"Name,Like,{heading}\nGolem,ogre,2\n").out.split())
    assert f"column C ({heading}): golem has hits to kill 5" in out
    assert "without: [ogre.horns]" in out


def test_every_fault_is_told_at_once_in_a_designers_words(imported, armory):
    err = " ".join(imported("Name,Hits,Points,Weapon\nHag,1,2,staff\nImp,1,2,staff\n").err.split())
    assert "did you mean hits to kill?" in err
    assert "columns are name, like, bite, move, weight, hits to kill, might, tags" in err
    assert "no weapon called staff (also in row 3) choose from club." in err


def test_a_fault_in_the_yaml_is_told_by_its_cell(imported):
    err = imported("name,like\na,b\nb,a").err
    assert ("column B (like)" in err, "beasts.yaml" in err) == (True, False)
