import csv
import io
import json
from contextlib import redirect_stdout

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.bots.cli.message_files import Csv, JsonLines
from askwise.bots.lines import LONGEST_LINE, read_lines
from askwise.engines.errors import AskwiseError


@pytest.fixture
def read(tmp_path):
    def read(kind, content):
        path = tmp_path / "messages"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(kind(read_lines(path), "text"))

    return read


def rewritten(kind, content, result):
    with redirect_stdout(io.StringIO(newline="")) as output:
        messages = kind(io.StringIO(content, newline=""), "text")
        if kind is Csv:
            messages.write_header()
        for row in messages:
            messages.write(row, result)
    return output.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"fine, thanks"\n2,café\n',
        '\ufeffid,text\r\n1,"fine, thanks"\r\n2,café',
        'id,text\r1,"fine, thanks"\r2,café\r',
        "sep=;\nid;text\n1;fine, thanks\n2;café\n",
        "ID\t Text \t\n1\tfine, thanks\t\n2\tcafé\n",
        'Export of March,\n,\nid, text\n1, "fine, thanks"\n\n,\n2, café,,\n',
        "```csv\nid;text\n1;fine, thanks\n2;café\n```\n",
        "text\nfine, thanks\ncafé\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content):
    assert [row.text for row in read(Csv, content)] == ["fine, thanks", "café"]


def test_a_bad_row_is_reported_with_its_line_and_the_rest_go_on():
    content = 'id,text\n1,"two\nlines"\n2,"never closed\n3,ok\n4,a,b\n5,\n6,caf\udce9\n7,last\n'
    rows = list(Csv(io.StringIO(content), "text"))
    assert [(row.line, row.text) for row in rows if not row.error] == [
        (2, "two\nlines"),
        (5, "ok"),
        (9, "last"),
    ]
    assert [(row.line, row.fields["text"]) for row in rows if row.error] == [
        (4, '2,"never closed'),
        (6, "4,a,b"),
        (7, ""),
        (8, "caf\ufffd"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,message\n1,hi\n", "--column"),
        ("text,Text\na,b\n", "Two columns"),
        ("text\nhi\n".encode("utf-16")[:-1], "damaged"),
        ("", "header row"),
    ],
)
def test_a_table_with_no_usable_header_is_refused(read, content, cause):
    with pytest.raises(AskwiseError, match=cause):
        read(Csv, content)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"plain words", "not JSON"),
        (b"", "empty"),
        (b'["hi"]', "not a JSON object"),
        (b'{"text": 5}', "not a string"),
        (b'{"text": " "}', "no text"),
        pytest.param(b"[" * 100_000, "not JSON", id="deep"),
        pytest.param(b"x" * (2 * LONGEST_LINE + 5), "limit", id="long"),
    ],
)
def test_a_bad_line_takes_one_place_in_the_output(read, line, cause):
    first, bad, last = read(JsonLines, b'{"text": "a"}\n' + line + b'\r\n{"text": "b\\u2028c"}')
    assert (first.text, last.text, last.line) == ("a", "b\u2028c", 3)
    assert cause in bad.error


def test_a_files_own_label_is_kept_under_another_name():
    line = '{"text": "hi", "label": "gold", "error": 0, "n": NaN}\n'
    assert json.loads(rewritten(JsonLines, line, {"label": "neutral"})) == {
        "label": "neutral",
        "text": "hi",
        "input_label": "gold",
        "input_error": 0,
        "n": None,
    }
    table = rewritten(Csv, "text;label\nhi;gold\n", {"label": "neutral", "contested": False})
    (row,) = csv.DictReader(io.StringIO(table), delimiter=";")
    assert (row["input_label"], row["label"], row["contested"]) == ("gold", "neutral", "false")


def test_a_spreadsheet_runs_nothing_that_was_in_a_message():
    table = rewritten(Csv, "text,n\n=1+1,-5\n@SUM(A1),+1\n@ana hi!,-1+cmd|x\n", {"reason": "=A1"})
    rows = [(r["text"], r["n"], r["reason"]) for r in csv.DictReader(io.StringIO(table))]
    assert rows == [
        ("'=1+1", "-5", "'=A1"),
        ("'@SUM(A1)", "+1", "'=A1"),
        ("'@ana hi!", "'-1+cmd|x", "'=A1"),
    ]


@pytest.mark.parametrize(
    "cell", ["+A1", "-A1", "@A1", "-2+3", "+ 1", "- milk", "\t=A1", "\tx", "\n=A1", " =A1", "＝A1"]
)
def test_every_start_of_a_formula_is_escaped_in_headers_cells_and_results(cell):
    table = rewritten(Csv, f'text,+B2\nhi,"{cell}"\n', {"reason": cell})
    header, row = csv.reader(io.StringIO(table, newline=""))
    assert row[1] == row[header.index("reason")] == f"'{cell}"
    assert header[1] == "'+B2"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text('ab ,;"\n\t', min_size=1).map("a{}z".format), max_size=5))
def test_whatever_a_csv_writer_wrote_comes_through_unchanged(texts):
    table = io.StringIO(newline="")
    csv.writer(table).writerows([("id", "text"), *enumerate(texts)])
    output = rewritten(Csv, table.getvalue(), {"label": "neutral"})
    assert [row["text"] for row in csv.DictReader(io.StringIO(output, newline=""))] == texts
