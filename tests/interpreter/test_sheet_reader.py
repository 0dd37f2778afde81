"""Corners of the XLSX and ODS formats."""

import io
import zipfile

import openpyxl

from brickdsl import limits
from brickrules._spreadsheets.sheet_reader import read_sheet


def read_workbook(**tabs):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(file)
    return read_sheet(file.getvalue(), "ours.xlsx", "creatures", len)


def test_a_long_tab_beside_the_wanted_one_does_not_matter():
    sheet = read_workbook(scores=[[1]] * (limits.SHEET_ROWS + 1), Creatures=[["name"]])
    assert sheet == ({1: ["name"]}, ())


def test_an_escaped_carriage_return_is_not_text():
    assert read_workbook(creatures=[["Big._x000D_\nBad."]]).rows == {1: ["Big.\nBad."]}


def test_a_formula_with_no_saved_result_gets_a_warning():
    sheet = read_workbook(creatures=[["ogre", "=1+2"]])
    assert [warning.code for warning in sheet.warnings] == ["formula-without-result"]


def test_a_run_of_rows_that_hold_only_a_space_is_skipped():
    space = "urn:oasis:names:tc:opendocument:xmlns"
    row = '<t:table-row t:number-rows-repeated="{}"><t:table-cell><p>{}</p></t:table-cell></t:table-row>'  # noqa: E501
    rows = row.format(10**12, "<s/>") + row.format(1, "name")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        names = f'xmlns:t="{space}:table:1.0" xmlns="{space}:text:1.0"'
        archive.writestr("content.xml", f"<t:table {names}>{rows}</t:table>")
    assert read_sheet(file.getvalue(), "ours.ods", "", len).rows == {10**12 + 1: ["name"]}
