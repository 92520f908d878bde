import datetime
import io
import zipfile

import openpyxl
import pytest

from tests.audit.shapes import workbook
from tests.support import api

HEADER = ["Date", "Time", "Coup", "Player", "Banker", "Bet", "Stake", "Paid"]


def audit(content):
    return api.send("/v1/baccarat/audit", content).json


@pytest.mark.parametrize("file", ["xlsx", "xls", "ods"])
def test_every_sheet_with_a_log_is_audited_and_the_others_are_named(file):
    def sheet(paid):
        return [
            [],
            [],
            ["", *HEADER[2:]],
            ["", 1, "K 6", "K 7", "B", 1.5, 2.925],
            ["", 2, "K 6", "K 7", "B", 1000, paid],
        ]

    found = audit(
        workbook({"Cover": [["Evening shift"]], "T1": sheet(1950), "Empty": [], "T2": sheet(2000)}, file)
    )
    assert [(each["sheet"], each["row"], each["label"], each["overpaid"]) for each in found["findings"]] == [
        ("T2", 5, "2", "50")
    ]
    assert (found["read"]["ignored_sheets"], found["summary"]["bets_checked"]) == (["Cover", "Empty"], 4)


def test_dates_are_labels_and_a_spreadsheets_error_is_no_empty_cell():
    row = [datetime.date(2027, 1, 4), datetime.time(20, 15), 1, "K 6", "K 7", "B", 20]
    (finding,) = audit(workbook({"Log": [HEADER, [*row, "#REF!"], [*row, 39], [*row, 39]]}, "xlsx"))[
        "findings"
    ]
    assert (finding["code"], finding["column"], finding["time"]) == (
        "row_not_read",
        "Paid",
        "2027-01-04 20:15:00",
    )


def test_a_workbook_that_unpacks_too_far_is_refused():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/worksheets/sheet1.xml", bytes(41 * 2**20))
    assert (audit(packed.getvalue())["status"], "40 MB" in audit(packed.getvalue())["detail"]) == (413, True)


def test_a_stray_cell_in_the_far_corner_costs_only_its_own_request():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "player", "x"
    book.save(saved := io.BytesIO())
    assert "far from the others" in audit(saved.getvalue())["detail"]


@pytest.mark.parametrize("file", ["xlsx", "xls", "ods"])
def test_a_damaged_workbook_is_refused(file):
    assert "cannot be opened" in audit(workbook({"Log": [HEADER]}, file)[:700])["detail"]


def test_a_zipped_log_is_no_workbook():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as parts:
        parts.writestr("log.csv", "player,banker")
    assert audit(packed.getvalue())["code"] == "unsupported_encoding"


def test_a_sheet_of_cards_with_no_headings_does_not_pass():
    log = [["Player", "Banker"], ["K 9", "K 2"]]
    (finding,) = audit(workbook({"Mon": log, "Tue": [["Playr", "Banker"], log[1]]}, "xls"))["findings"]
    assert (finding["code"], finding["sheet"], finding["row"]) == ("column_not_read", "Tue", 2)
