import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.xml.constants import SHARED_STRINGS

from tests.engines.packs.samples import answers, errors, named, read, warnings

ANSWERS = {"owl": {"Flies?": 1, "Big, really?": 0.25}, "émeu": {"Flies?": 0}}
FIXES = [
    ["Symptom", "Likely cause", "What to do"],
    ["No sound", "Muted", "1. Unmute it\n2. Test it"],
    ["", "Wrong device", "Pick the headset"],
    ["Black screen", "Cable loose", "Reseat it"],
]
NO_SOUND, BLACK = "Is this your problem: No sound?", "Is this your problem: Black screen?"


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'name,Flies?,"Big, really?"\nowl,1,0.25\némeu,no,\n',
        "\ufeffsep=;\r\nName;Flies?;Big, really?;\r\nowl;YES;0,25;\r\n;;;\r\ne\u0301meu;0;n/a;\r\n",
        "Birds, by us\n\nname\tFlies?\tBig, really?\nowl\tTRUE\t25%\némeu\tFALSE\n",
        ',name,Flies?,"Big, really?"\n0,owl,1.0,0.25\n1,émeu,0.0,\n',
        '```csv\nbird, Flies?, "Big, really?"\nowl, y, .25\némeu, n, ?\n```\n',
        'name,Flies?,"Big, really?"\nowl,✅,probably not\némeu,❌,don’t know\n',
        'Flies?,"Big, really?",name\n1,0.25,owl\n0,,émeu\n',
    ],
)
def test_a_table_of_answers_as_people_save_it(tmp_path, text):
    assert answers(read(tmp_path, "birds.csv", text.encode()).pack) == ANSWERS


def test_questions_about_causes_do_not_make_it_a_table_of_fixes(tmp_path):
    pack = read(tmp_path, "t.csv", "name,causes pain,has a fix\nflu,1,0\n").pack
    assert answers(pack) == {"flu": {"causes pain": 1, "has a fix": 0}}


@pytest.mark.parametrize(
    "text",
    [
        'name,Flies?,"Big, really?",Remarks\nowl,1,0.25,hunts at night\némeu,no,,\n',
        'name,Flies?,"Big, really?",Remarks\nowl,1,0.25,\némeu,no,,\n',
        'name,Notes,Flies?,"Big, really?"\nowl,no,1,0.25\némeu,ask the zoo,no,\n',
        'bird,Flies?,"Big, really?",Bemerkung\nowl,1,0.25,jagt\némeu,no,,rennt\n',
        'name,Flies?,"Big, really?",Explanation\nowl,1,0.25,light\némeu,no,,heavy\n',
        'id,name,Flies?,"Big, really?",Seen,By\n1,owl,1,0.25,May,Al\n2,émeu,no,,June,Bo\n',
    ],
)
def test_columns_of_notes_are_left_out_of_a_table_of_answers(tmp_path, text):
    reading = read(tmp_path, "birds.csv", text)
    assert answers(reading.pack) == ANSWERS
    assert len(reading.pack.questions) == 2
    assert "as notes" in warnings(reading)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ID,Animal,Flies?\n1,robin,yes\n2,cat,no\n3,eel,no\n", "robin cat eel"),
        (",Animal,Flies?\n0,robin,yes\n1,cat,no\n", "robin cat"),
        ("Remarks,Animal,Flies?\nsmall,robin,yes\npet,cat,no\n", "robin cat"),
        ("Code,Fatal?,Slow?\n404,no,no\n500,yes,no\n", "404 500"),
        ("Animal,Home,Flies?\nrobin,tree,yes\ncat,house,no\n", "robin cat"),
    ],
)
def test_the_names_are_the_first_column_that_is_not_numbers_or_notes(tmp_path, text, names):
    pack = read(tmp_path, "t.csv", text).pack
    assert [each.name for each in pack.possibilities] == names.split()


def test_a_late_note_is_left_out_and_a_slip_is_still_named(tmp_path):
    rows = "name,flies,swims,aside\n" + "".join(f"bird {n},yes,no,\n" for n in range(200))
    pack = read(tmp_path, "t.csv", rows + "emu,no,no,runs fast\n").pack
    assert [question.text for question in pack.questions] == ["flies", "swims"]
    [(line, message)] = errors(tmp_path, "t.csv", rows + "emu,nno,no,runs fast\n")
    assert (line, '"nno" under "flies"' in message) == (202, True)


def test_columns_of_yes_and_no_leave_a_table_of_fixes_one(tmp_path):
    text = "Name,Problem,Fix,Tested?,Shipped?\nE1,Hot,Clean it,yes,no\n"
    assert fixes(read(tmp_path, "t.csv", text).pack) == [("Hot", "Hot", "Clean it")]


def test_every_bad_row_is_named(tmp_path):
    found = errors(tmp_path, "t.csv", "name,A?,B?\nx,1,25\n,1,1\ny,1,0,1\nz,inf,0\n")
    assert [line for line, _ in found] == [2, 3, 4, 5]
    assert '"25" under "B?" is not an answer' in found[0][1]


def test_an_unclosed_quote_does_not_swallow_rows(tmp_path):
    [(line, message)] = errors(tmp_path, "t.csv", 'problem,fix\na,"open\nb,shut\n')
    assert (line, "quotation mark" in message) == (2, True)


def test_a_table_of_answers_on_its_side_is_refused(tmp_path):
    [(_, message)] = errors(tmp_path, "t.csv", "Question,owl,emu\nFlies?,yes,no\nBig?,no,yes\n")
    assert "Transpose" in message


def fixes(pack):
    return [(item.symptoms[0], item.name, *item.steps) for item in pack.possibilities]


@pytest.mark.parametrize(
    "text",
    [
        "Symptom,Cause,Fix\nHot,,\n,Dust,Clean it\n,Fan,Clean it\nDark,,\n,Cable,Reseat it",
        "Symptom,Cause,Fix\nHot,Dust,Clean it\nditto,Fan,Same as above\nDark,Cable,Reseat it",
        "Symptom,Cause,Fix\nHot,Dust,\n,,Clean it\nHot,Fan,Clean it\nDark,Cable,Reseat it",
        "Symptom,Cause,Fix\nHot,Dust,Clean it\nHot,Fan,Clean it\n\n"
        "Problem,Solution,Likely cause\nDark,Reseat it,Cable",
        "Error code,Symptom (in the words that callers use),Cause,Fix\n"
        "E1,Hot,Dust,Clean it\nE2,Hot,Fan,Clean it\nE3,Dark,Cable,Reseat it",
    ],
    ids=["symptoms as headings", "dittos", "fix below", "two tables", "codes first"],
)
def test_a_table_of_fixes_as_people_lay_it_out(tmp_path, text):
    reading = read(tmp_path, "t.csv", text)
    assert fixes(reading.pack) == [
        ("Hot", "Dust", "Clean it"),
        ("Hot", "Fan", "Clean it"),
        ("Dark", "Cable", "Reseat it"),
    ]
    assert not reading.warnings


def test_an_urgent_column_marks_the_causes_that_go_to_a_person(tmp_path):
    rows = [
        "Symptom,Cause,Fix,Urgent?",
        "Smoke,,,YES",
        ",Fire,Leave,",
        ",Motor,Unplug it,",
        "Sparks,Short,Unplug it,x",
        ",Static,Ignore it,no",
        "Dark,Cable,Reseat it,",
    ]
    pack = read(tmp_path, "t.csv", "\n".join(rows)).pack
    assert [each.name for each in pack.possibilities if each.urgent] == ["Fire", "Motor", "Short"]
    [error] = errors(tmp_path, "t.csv", "Symptom,Fix,Urgent\nSmoke,Leave,quite")
    assert "Write yes or no" in str(error)


def test_people_and_the_way_to_cause_a_fault_are_not_advice(tmp_path):
    text = "Customer name,Issue,Steps to reproduce,Fix,Action owner\nAl,Crash,Wipe it,Update,Bo"
    [item] = read(tmp_path, "t.csv", text).pack.possibilities
    assert (item.name, item.symptoms, item.steps) == ("Crash", ("Crash",), ("Update",))


def test_semicolons_separate_even_if_every_line_has_a_comma(tmp_path):
    pack = read(tmp_path, "t.csv", "Symptom, as told;Fix\nHot, loud;Clean it\n").pack
    assert fixes(pack) == [("Hot, loud", "Hot, loud", "Clean it")]


def test_steps_numbered_on_one_line_are_divided(tmp_path):
    text = "Symptom,Fix\nHot,1. Stop 2. Wait 3. Go\nCold,1. Set it to 5. Then wait\n"
    text += "Dark,1. Open it (see figure 2) and look\n"
    steps = [item.steps for item in read(tmp_path, "t.csv", text).pack.possibilities]
    assert steps == [
        ("Stop", "Wait", "Go"),
        ("Set it to 5. Then wait",),
        ("Open it (see figure 2) and look",),
    ]


def test_a_formulas_error_is_not_advice(tmp_path):
    [(line, message)] = errors(tmp_path, "t.csv", "Symptom,Fix\nHot,Fan it\nCold,#NAME?\n")
    assert (line, "spreadsheet's error" in message) == (3, True)


def test_a_workbooks_links_and_pasted_line_ends(tmp_path):
    rows = [
        ["Symptom", "Fix", "Link"],
        ["Hot", "Stop_x000D_\nWait", "KB 1"],
        ["Cold", "See the guide"],
        ["Wet", "Dry it", "KB 3"],
    ]
    book, content = openpyxl.load_workbook(io.BytesIO(workbook(Faults=rows))), io.BytesIO()
    book.active["C2"].hyperlink = "https://e.com/?a=1&b=2"
    book.active["B3"].hyperlink = "https://e.com/guide"
    book.save(content)
    reading = read(tmp_path, "t.xlsx", content.getvalue())
    links = [item.link for item in reading.pack.possibilities]
    assert links == ["https://e.com/?a=1&b=2", "https://e.com/guide", "KB 3"]
    assert named(reading.pack, "Hot").steps == ("Stop", "Wait")
    assert [(item.line, "no address" in item.message) for item in reading.warnings] == [(4, True)]


def test_a_spreadsheet_saved_as_a_page_keeps_its_merges_and_links(tmp_path):
    text = """<table><tr><td colspan=4>Known faults
    <tr><td>Symptom<td>Cause<td>Fix<td>Link
    <tr><td>Hot<td>Dust<td rowspan=2>Clean it<td rowspan=2><a href="https://e.com/1">KB 1</a>
    <tr><td>Loud<td>Fan</table>"""
    pack = read(tmp_path, "t.html", text).pack
    assert fixes(pack) == [("Hot", "Dust", "Clean it"), ("Loud", "Fan", "Clean it")]
    assert {item.link for item in pack.possibilities} == {"https://e.com/1"}


def as_html(rows):
    cells = ("".join(f"<td>{cell}".replace("\n", "<br>") for cell in row) for row in rows)
    return "<table><tr>" + "<tr>".join(cells) + "</table>"


def as_markdown(rows):
    lines = ["| " + " | ".join(row).replace("\n", "<br>") + " |" for row in rows]
    return "\n".join([lines[0], "|-|-|-|", *lines[1:]])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", "\n".join(",".join(f'"{cell}"' for cell in row) for row in FIXES)),
        ("t.xlsx", workbook(Faults=[["Help desk"], [], *FIXES], Blank=[])),
        ("t.md", as_markdown(FIXES)),
        ("t.html", as_html(FIXES)),
        (
            "t.htm",
            as_html(FIXES).replace("<td>No s", "<td rowspan=2>No s").replace("<td><td>", "<td>"),
        ),
    ],
    ids=lambda value: value if len(value) < 9 else "",
)
def test_a_table_of_fixes_in_every_format(tmp_path, name, content):
    pack = read(tmp_path, name, content).pack
    assert answers(pack) == {
        "Muted": {NO_SOUND: 1, BLACK: 0},
        "Wrong device": {NO_SOUND: 1, BLACK: 0},
        "Cable loose": {NO_SOUND: 0, BLACK: 1},
    }
    assert named(pack, "Muted").steps == ("Unmute it", "Test it")
    assert named(pack, "Wrong device").symptoms == ("No sound",)


def test_with_no_cause_the_problem_names_the_fix_and_unused_parts_are_reported(tmp_path):
    reading = read(tmp_path, "t.csv", "issue_id,summary,solution\n4,Slow,Restart\n5,Hot,\n")
    assert named(reading.pack, "Slow").steps == ("Restart",)
    assert '"issue_id"' in warnings(reading)
    assert ":3: warning" in warnings(reading)


def test_one_cause_with_two_fixes_keeps_both(tmp_path):
    pack = read(tmp_path, "t.csv", "symptom,cause,fix\na,Cable,Reseat\nb,Cable,Replace\n").pack
    assert [(item.name, item.steps) for item in pack.possibilities] == [
        ("Cable", ("Reseat",)),
        ("Cable", ("Replace",)),
    ]
    assert len(pack.rows) == 2


def test_each_sheet_answers_only_its_own_questions(tmp_path):
    birds = [["name", "Flies?", "Big, really?"], ["owl", True, 0.25], ["émeu", 0, "=1/2"]]
    reading = read(tmp_path, "t.xlsx", workbook(Birds=birds, Faults=FIXES))
    assert answers(reading.pack)["owl"] == ANSWERS["owl"]
    assert answers(reading.pack)["Muted"] == {NO_SOUND: 1, BLACK: 0}
    assert "Formulas with no saved result" in warnings(reading)


def test_an_unknown_table_says_what_to_do(tmp_path):
    [(_, message)] = errors(tmp_path, "t.csv", "city,mayor\nOslo,someone\n")
    assert "Head the columns Symptom, Cause and Fix" in message


def test_a_merged_fix_serves_each_cause_beside_it(tmp_path):
    rows = [
        ["What the customer says", "Cause", "Fix"],
        ["No sound", "Muted", "Restart it"],
        [None, "Driver hung", None],
        ["Black screen", "Cable loose", "Reseat it"],
        [None, None, "Test it"],
        ["Slow", "Old age", None],
    ]
    book, content = openpyxl.load_workbook(io.BytesIO(workbook(Faults=rows))), io.BytesIO()
    for cells in ("A2:A3", "C2:C3", "A4:A5", "B4:B5"):
        book.active.merge_cells(cells)
    book.save(content)
    reading = read(tmp_path, "t.xlsx", content.getvalue())
    assert [(item.name, item.steps) for item in reading.pack.possibilities] == [
        ("Muted", ("Restart it",)),
        ("Driver hung", ("Restart it",)),
        ("Cable loose", ("Reseat it", "Test it")),
        ("Old age", ()),
    ]
    assert answers(reading.pack)["Driver hung"][NO_SOUND] == 1
    assert [(item.line, "has no fix" in item.message) for item in reading.warnings] == [(6, True)]


def test_a_sheet_of_contacts_is_left_out_and_a_mistake_names_its_sheet(tmp_path):
    contacts = [["Name", "Phone"], ["Front desk", "204"]]
    reading = read(tmp_path, "t.xlsx", workbook(Faults=FIXES, Contacts=contacts))
    assert len(reading.pack.possibilities) == 3
    assert '"Contacts" is left out' in warnings(reading)

    birds = [["name", "Flies?"], ["owl", "often"]]
    [(line, message)] = errors(tmp_path, "t.xlsx", workbook(Faults=FIXES, Birds=birds))
    assert (line, message.partition(":")[0]) == (2, 'Sheet "Birds"')


def test_a_note_in_a_workbooks_margin_is_only_left_out(tmp_path):
    reading = read(tmp_path, "t.xlsx", workbook(Faults=[*FIXES[:-1], [*FIXES[-1], "check this"]]))
    assert len(reading.pack.possibilities) == 3
    assert '"check this" is in a column with no header' in warnings(reading)


def test_a_ticket_that_speaks_of_errors_and_workarounds_is_no_second_header(tmp_path):
    text = "Type,Summary,Resolution\nProblem,VPN error,Workaround\nIssue,Jam,Clear it\n"
    assert fixes(read(tmp_path, "t.csv", text).pack) == [
        ("VPN error", "VPN error", "Workaround"),
        ("Jam", "Jam", "Clear it"),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Fehler (Symptom),Ursache (Cause),Lösung (Fix),Fix (date)",
        "Problem(s),Cause (not the fix),Possible (quick) fix,Fix owner",
        "Symptom,Cause,Action by owner,Action owner (name)",
        "Symptom,Cause,Advice for the owner,Status",
        "Problem,Cause,Check; then fix,Notes",
    ],
)
def test_headers_with_remarks(tmp_path, header):
    pack = read(tmp_path, "t.csv", f"{header}\nHot,Dust,Stop; clean it,May\n").pack
    assert fixes(pack) == [("Hot", "Dust", "Stop; clean it")]


def test_a_spreadsheets_errors_may_be_what_a_table_is_about(tmp_path):
    text = "Error,Cause,Fix\n#REF!,Deleted cell,Undo\n#N/A,No match,Check the key\n"
    assert fixes(read(tmp_path, "t.csv", text).pack) == [
        ("#REF!", "Deleted cell", "Undo"),
        ("#N/A", "No match", "Check the key"),
    ]


@pytest.mark.parametrize(
    ("cell", "link"),
    [
        ("See [the guide](https://e.com/1).", "https://e.com/1"),
        ("[Guide](https://e.com/a_(b)) for Windows (PDF)", "https://e.com/a_(b)"),
        ("[One](https://e.com/1), [two](https://e.com/2)", "https://e.com/1 https://e.com/2"),
    ],
)
def test_a_link_among_other_words_keeps_its_address(tmp_path, cell, link):
    text = as_markdown([["Symptom", "Fix", "Link"], ["Hot", "Stop", cell]])
    assert named(read(tmp_path, "t.md", text).pack, "Hot").link == link


def test_a_workbooks_link_keeps_its_anchor_and_yields_to_a_written_address(tmp_path):
    rows = [["Symptom", "Fix", "Link"], ["Hot", "Stop", "KB"], ["Wet", "Dry", "https://e.com/new"]]
    book, content = openpyxl.load_workbook(io.BytesIO(workbook(Faults=rows))), io.BytesIO()
    book.active["C2"].hyperlink = book.active["C3"].hyperlink = "https://e.com/kb"
    book.active["C2"].hyperlink.location = "hot&loud"
    book.save(content)
    links = [item.link for item in read(tmp_path, "t.xlsx", content.getvalue()).pack.possibilities]
    assert links == ["https://e.com/kb#hot&loud", "https://e.com/new"]


def test_a_page_may_ask_questions_of_one_character(tmp_path):
    text = as_markdown([["name", "大", "飛"], ["象", "1", "0"], ["bird", "no", "yes"]])
    assert answers(read(tmp_path, "t.md", text).pack)["象"] == {"大": 1, "飛": 0}


def with_shared_string(content, word, runs):
    """Excel keeps a cell of several fonts among the shared strings, which openpyxl cannot write."""
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    inline = f't="inlineStr"><is><t>{word}</t></is>'.encode()
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(changed, "w") as new:
        new.writestr("xl/strings.xml", f'<sst xmlns="{main}"><si>{runs}</si></sst>')
        listed = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
        for name in old.namelist():
            part = old.read(name).replace(inline, b't="s"><v>0</v>')
            new.writestr(name, part.replace(b"</Types>", listed.encode()))
    return changed.getvalue()


def test_what_is_struck_out_in_a_workbook_is_not_advice(tmp_path):
    rows = [
        ["Symptom", "Cause", "Fix"],
        ["Hot", "Dust", "Hit it"],
        ["Loud", "Fan", "Oil it"],
        ["Dark", "Cable", "MIXED"],
    ]
    book, content = openpyxl.load_workbook(io.BytesIO(workbook(Faults=rows))), io.BytesIO()
    for cell in ("C2", "A3", "C4"):
        book.active[cell].font = Font(strike=True)
    book.active["C2"].hyperlink = "https://e.com/hitting"
    book.save(content)
    runs = "<r><t>Cut it</t></r><r><rPr><b/></rPr><t>Reseat it</t></r>"
    runs += "<r><rPr><strike/></rPr><t> hard</t></r>"
    reading = read(tmp_path, "t.xlsx", with_shared_string(content.getvalue(), "MIXED", runs))
    assert fixes(reading.pack) == [("Hot", "Dust"), ("Dark", "Cable", "Reseat it")]
    assert not named(reading.pack, "Dust").link
    assert ':3: warning: "Loud" is struck out' in warnings(reading)
