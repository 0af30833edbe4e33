import pytest

from hashigane import charts, parse


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_plain_records_with_id_and_grade(command, flags):
    command.run("charts", *flags)
    assert command.code == 0
    assert tuple(map(parse, command.out.splitlines())) == charts()
    assert command.column("id") == [chart.id for chart in charts()]
    assert command.column("grade") == [chart.grade for chart in charts()]
    assert not any("solution" in row or "index" in row for row in command.rows)


def test_validate_gives_them_the_same_grades(command):
    command.run("validate", "builtin", "--grade", "--duplicates", "--json")
    assert command.code == 0
    assert command.column("grade") == [chart.grade for chart in charts()]
    assert not any(command.column("duplicate_of"))
