"""Links in lists, sheets and workbooks."""

import csv
import io
import zipfile

import pytest

import hashigane as hg
from hashigane._formats.sources.inputs import Inputs
from tests.engine.formats.families import GAME_ID, GRID, URL, lines, workbook
from tests.engine.formats.samples import outline, read_inputs, read_text


def ids(found):
    assert [entry.error or entry.puzzle.grid for entry in found] == [GRID] * len(found)
    return [entry.id for entry in found]


@pytest.mark.parametrize("link", [URL, GAME_ID])
@pytest.mark.parametrize(
    "form",
    [
        "{title}: {link}",
        "{title} {link}",
        "{title} – {link}",
        "{title}\t{link}",
        "{title}, {link}",
        "{link} ({title})",
        "{link} - {title}",
        "- {title} <{link}>",
        "7) {title} ({link})",
        "[{title}]({link})",
        "12. [{title}]({link})",
        "* **{title}**: `{link}`",
        "| {title} | {link} |",
        '<li><a href="{link}">{title}</a></li>',
        "{title}\n{link}",
        "{title}:\n  {link}\n",
        "{title}\n\n{link}\n",
        "1. {title}\nby Ann\n{link}\n",
        "{title}\n-----\n{link}\n",
    ],
)
def test_titles(form, link):
    titles = ["Old pier", "Reef 2", "Zoë"]
    text = "\n".join(form.format(title=title, link=link) for title in titles)
    assert ids(read_text(text)) == titles


@pytest.mark.parametrize("form", ["- {}", "* <{}>", "• {}", "3. {}", "(3) {}", "> {}", "- [ ] {}"])
def test_bullets_are_no_titles(form):
    text = "\n".join(["Here are two:", "", form.format(URL), form.format(GAME_ID)])
    assert ids(read_text(text)) == [None, None]


def test_a_number_may_be_the_title_of_a_link():
    assert ids(read_text(f"12\n{URL}\n\n13\n{URL}")) == ["12", "13"]


def test_a_full_stop_may_end_a_sentence():
    assert ids(read_text(f"Try {URL}.\nOr {GAME_ID}.")) == ["Try", "Or"]


def test_a_line_may_have_two_links():
    assert ids(read_text(f"{URL} {GAME_ID}\n{URL},{URL}")) == [None] * 4


@pytest.mark.parametrize("lost", ["not a link", "htp:/puzz.link/p", "3b4a1f3b1h"])
def test_a_stray_line_among_bare_links_is_no_title(lost):
    found = read_text(f"{URL}\n{lost}\n{URL}")
    assert outline(found) == [(1, True), (2, False), (3, True)]


def test_a_link_broken_by_a_space_is_refused():
    assert outline(read_text(f"- {URL[:-4]} {URL[-4:]}")) == [(1, False)]


def test_a_title_may_name_the_source_of_its_grid():
    assert ids(read_text(f"From {URL}\n{lines('{}')}", "hashi")) == [f"From {URL}"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 2, 0)])
def test_the_links_may_be_in_any_column(separator, order):
    rows = [("Title", "Author", "Link"), ('"Reef, by night"', "Ann", URL), ("12", "Bo", GAME_ID)]
    found = read_text("\n".join(separator.join(row[at] for at in order) for row in rows))
    assert ids(found) == ["Reef, by night", "12"]
    assert [(e.line, e.extra) for e in found] == [(2, {"Author": "Ann"}), (3, {"Author": "Bo"})]


def test_sheets_without_a_header_or_with_one_column():
    assert ids(read_text(f"url\n{URL}\n{URL}")) == [None, None]
    assert ids(read_text(f"a,{URL}\nb,{URL}")) == ["a", "b"]
    (entry,) = read_text(f"7,Ann,{URL}")
    assert entry.extra == {"column 1": "7", "column 2": "Ann"}


def test_an_untidy_sheet():
    text = (
        "Submissions for May,,,\n,,,\n#,name,notes,url\n"
        "1,Late,,to follow\n"
        f'2,Reef,"two\n\nlines",{URL}\n,,,\n'
        "3,Lost,,\n"
        f'4,Pier,"a ""quote""\nand more","=HYPERLINK(""{URL}"",""open"")"\n'
    )
    found = read_text(text)
    assert outline(found) == [(4, False), (5, True), (9, False), (10, True)]
    assert [entry.id for entry in found] == ["Late", "Reef", "Lost", "Pier"]


@pytest.mark.parametrize("water", "._-0")
def test_a_grid_below_a_sheet_keeps_an_empty_first_row(water):
    grid = "_;_;_\n1;_;1\n_;_;_".replace("_", water)
    _, entry = read_text(f"id;url\na;{URL}\n\n{grid}", genre="hashi")
    assert entry.puzzle.grid == ((0, 0, 0), (1, 0, 1), (0, 0, 0))


def test_columns_may_state_a_grade_and_a_limit():
    (entry,) = read_text(f"id,title,grade,max_bridges,url\n7,Reef,Hard,3,{URL}")
    puzzle = entry.puzzle
    assert (puzzle.id, puzzle.grade, puzzle.max_bridges) == ("7", "hard", 3)
    assert entry.extra == {"title": "Reef"}


def read_workbook(folder, data, name="hashi.xlsx"):
    (folder / name).write_bytes(data)
    return read_inputs(folder / name)


def test_a_workbook_of_links(tmp_path):
    def link(sheet):
        sheet["C3"].hyperlink = URL

    rows = [("id", "by", "url"), (1, "Ann\nLee", URL), (2, None, "open"), ()]
    rows.append((3, None, f'=HYPERLINK("{URL}","open")'))
    found = read_workbook(tmp_path, workbook(rows, edit=link))
    assert ids(found) == ["1", "2", "3"]
    assert [(entry.line, entry.extra) for entry in found] == [
        (2, {"by": "Ann Lee"}),
        (3, None),
        (5, None),
    ]


def test_a_workbook_of_grids_and_notes(tmp_path):
    grid = [[clue or None for clue in row] for row in GRID]
    found = read_workbook(tmp_path, workbook([["Harbour"], *grid], [["Read me"]], grid))
    assert ids(found) == ["Harbour", None]
    assert [entry.source.rpartition("/")[2] for entry in found] == ["Sheet", "Sheet 3"]


def test_a_formula_without_a_value_is_no_empty_cell(tmp_path):
    (entry,) = read_workbook(tmp_path, workbook([[1, None, 1], [1, "=1+1", 1]]))
    assert "#VALUE!" in str(entry.error)


def test_workbooks_and_xml_in_a_folder_or_an_archive(tmp_path):
    files = {
        "a.xlsx": workbook([[URL]]),
        "budget.xlsx": workbook([["rent", 400]]),
        "pom.xml": b"<project/>",
        "z.xml": b'<p1><island x="0" y="0" n="1"/><island x="2" y="0" n="1"/></p1>',
    }
    (tmp_path / "pile").mkdir()
    with zipfile.ZipFile(tmp_path / "pile.zip", "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
            (tmp_path / "pile" / name).write_bytes(data)
    for pile in ("pile", "pile.zip"):
        named = []
        inputs = Inputs([tmp_path / pile], on_document=named.append)
        assert [piece.source[-5:] for piece in inputs] == [".xlsx", "z.xml"]
        assert (inputs.skipped, [name[-11:] for name in named]) == (2, ["budget.xlsx"])


def repacked(change):
    source, data = zipfile.ZipFile(io.BytesIO(workbook([[URL]]))), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            part = source.read(name)
            archive.writestr(name, change(part) if name.endswith("sheet1.xml") else part)
    return data.getvalue()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda part: part + b" " * (40 << 20), "32 MiB"),
        (lambda part: b'<!DOCTYPE a [<!ENTITY b "c">]>' + part, "entities"),
        (lambda part: part.replace(b'<row r="1"', b'<row r="999999999999"'), "32 MiB"),
        (lambda part: part[:-30], "damaged"),
    ],
    ids=["bomb", "entities", "far row", "cut short"],
)
def test_workbooks_that_are_refused(tmp_path, change, cause):
    (entry,) = read_workbook(tmp_path, repacked(change))
    assert cause in str(entry.error)


def test_xml_never_expands_an_entity_nor_opens_a_file(tmp_path):
    (tmp_path / "number").write_text("1", encoding="utf-8")
    body = '<a><i x="0" y="0">&n;</i><i x="2" y="0">1</i></a>'
    for declared in ('"1"', f'SYSTEM "{(tmp_path / "number").as_uri()}"'):
        (entry,) = read_text(f"<!DOCTYPE a [<!ENTITY n {declared}>]>\n{body}")
        assert "entities" in str(entry.error)


def sheet(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


CELLS = [
    lines("{}"),
    lines("{}", between=" "),
    lines("{}", water="0", between=","),
    lines("{}").replace("\n", "/"),
    "5 6\n" + lines("{}", water="-", between=" "),
]


@pytest.mark.parametrize("cell", CELLS, ids=range(5))
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("names", ["id grid", "grid id", "notes id puzzle solution"])
def test_grids_in_a_column(cell, separator, names):
    names = names.split()
    others = {"notes": "two\nlines", "solution": "123\n456\n789"}
    rows = [[(others | {"id": id}).get(name, cell) for name in names] for id in ("Reef", "2", "c")]
    found = read_text(sheet([names, *rows], separator), "hashi")
    assert ids(found) == ["Reef", "2", "c"]
    assert not any(entry.warning for entry in found)


@pytest.mark.parametrize("cell", CELLS[:4], ids=range(4))
def test_a_column_of_grids_without_a_header_or_neighbours(cell):
    assert ids(read_text(sheet([["Reef", cell], ["Pier", cell]]), "hashi")) == ["Reef", "Pier"]
    assert ids(read_text(sheet([[cell]] * 3), "hashi")) == [None] * 3
    assert "another grid" in read_text(sheet([[cell, cell]]), "hashi")[0].warning


def test_a_bad_grid_in_a_column_has_its_own_row_and_line():
    cell = lines("{}")
    cells = [cell, cell[:-1] + "x", "", cell]
    found = read_text(sheet([["id", "genre", "grid"], *(["a", "Hashi", each] for each in cells)]))
    assert outline(found) == [(2, True), (7, False), (12, False), (13, True)]
    assert "line 11" in str(found[1].error)
    assert "this row has no grid" in str(found[2].error)


def test_grids_in_a_column_of_a_workbook(tmp_path):
    rows = [["Title", "Grid"], *([str(at), cell] for at, cell in enumerate(CELLS))]
    (tmp_path / "hashi.xlsx").write_bytes(workbook(rows))
    assert ids(read_inputs(tmp_path)) == list("01234")


def test_a_difficulty_is_audited_if_it_is_a_grade():
    found = read_text(sheet([["Difficulty", "url"], ["Expert", URL], ["tricky", URL]]))
    assert [entry.puzzle.grade for entry in found] == ["expert", None]
    assert found[1].extra == {"Difficulty": "tricky"}
    assert [finding.kind for finding in hg.audit([found[0].puzzle])[0]] == ["wrong-grade"]
    [stated] = read_text(sheet([["Difficulty", "grade", "url"], ["Expert", "easy", URL]]))
    assert stated.puzzle.grade == "easy"
