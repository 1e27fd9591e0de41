import csv
import io

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from qgen.errors import QgenError
from qgen.workflows.spreadsheets import read_tables


def table(folder, data):
    (folder / "t.csv").write_bytes(data)
    return read_tables(folder / "t.csv")["t"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_separators_and_encodings(tmp_path, separator, encoding):
    text = "Class list\r\n\r\nid,name\r\n007,Zoë Müller\r\n".replace(",", separator)
    expected = [["Class list", ""], ["", ""], ["id", "name"], ["007", "Zoë Müller"]]
    assert table(tmp_path, text.encode(encoding)) == expected


def test_decimal_commas_do_not_separate(tmp_path):
    assert table(tmp_path, b"id;1a;1b\ns1;0,5;1,5\ns2;0,25;2,5\n")[1] == ["s1", "0,5", "1,5"]


def test_a_stated_separator_keeps_its_row(tmp_path):
    assert table(tmp_path, b"sep=;\na,b,c;d\n") == [["", ""], ["a,b,c", "d"]]


@pytest.mark.parametrize(
    "cell", [";\n1", "[1 2;\n3 4;\n5 6;\n7 8]", "a\tb\nc\td\ne\tf", "|x|\n|y|\n|z|", 'say "a;\nb;\nc;"']
)
def test_the_lines_of_a_quoted_cell_do_not_choose_the_separator(tmp_path, cell):
    quoted = cell.replace('"', '""')
    assert table(tmp_path, f'id,1a,1b\ns1,"{quoted}",;\n'.encode()) == [["id", "1a", "1b"], ["s1", cell, ";"]]


@settings(max_examples=200)
@given(st.lists(st.tuples(*[st.text('ab1,;\t"\n é').map(str.strip)] * 3), max_size=5), st.sampled_from(",;\t"))
def test_what_csv_writes_is_read_back(tmp_path_factory, rows, separator):
    rows = [["id", "name", "1a"], *map(list, rows)]
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    assert table(tmp_path_factory.mktemp("csv"), stream.getvalue().encode()) == rows


def test_workbook_cells_are_as_they_were_shown(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "b.xlsx") as book:
        book.add_worksheet("Empty")
        sheet = book.add_worksheet("R&D")
        sheet.write_row(1, 1, [1024, 0.1 + 0.2, "007", 123456789012345, 0.00001, True])
        sheet.write(1, 0, 42, book.add_format({"num_format": "00000"}))
    row = ["00042", "1024", "0.3", "007", "123456789012345", "0.00001", "TRUE"]
    assert read_tables(tmp_path / "b.xlsx") == {"Empty": [], "R&D": [[""] * 7, row]}


def test_a_stray_cell_far_away_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "b.xlsx") as book:
        book.add_worksheet().write("XFD100000", "x")
    with pytest.raises(QgenError, match="row 100,000 and column 16,384"):
        read_tables(tmp_path / "b.xlsx")


@pytest.mark.parametrize("data", [b"PK\x03\x04cut short", b"\xd0\xcf\x11\xe0old", b"%PDF-1.7"])
def test_other_files_are_refused(tmp_path, data):
    with pytest.raises(QgenError, match=r"t\.csv: .*Save it as"):
        table(tmp_path, data)
