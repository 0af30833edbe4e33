from hashigane_app.cli.main import main
from tests.app.cli.running import jsonl
from tests.samples import UNIQUE


def test_a_false_grade_is_named_and_the_true_one_printed(tmp_path, capsys):
    source, booklet = tmp_path / "in.jsonl", tmp_path / "out.svg"
    source.write_text(jsonl(UNIQUE | {"grade": "expert"}, UNIQUE | {"grade": "easy"}))
    assert main(["print", str(source), "-o", str(booklet)]) == 0
    warning, _ = capsys.readouterr().err.splitlines()
    assert warning.endswith("puzzle 1 (a) is easy, not expert as its record says")
    assert "expert" not in booklet.read_text(encoding="utf-8").lower()
