"""Help tells the truth, and Watch how to play plays by the rules."""

import pytest

from hashigane import Puzzle, charts, check
from hashigane._puzzle.puzzle import genre_of
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.screens.help.screen import HelpScreen

# A phrase for each subject that the tips and questions must cover, and for About.
SUBJECTS = {
    "sashikazune": {
        "Tips": ["Both ends count", "stranded", "holds two numbers"],
        "Questions": ["no number", "a distance", "inside the arm", "strip", "Replay"],
        "About": ["at most two numbers", "our own", "a second program"],
    },
    "hashi": {
        "Tips": ["Open with", "isolation"],
        "Questions": ["Deduction always suffices", "leg-up", "proves a mistake", "score"],
        "About": ["Nikoli", "edition", "our own", "a second program"],
    },
}

each_genre = pytest.mark.parametrize("genre", GENRE_PARTS)


@each_genre
def test_the_tabs_cover_their_subjects(game, genre):
    game.open(HelpScreen, genre)
    for tab, phrases in SUBJECTS[genre].items():
        game.click(tab)
        assert [phrase for phrase in phrases if phrase not in game.text()] == []


@each_genre
def test_a_picture_breaks_the_rule_that_it_says_and_a_cover_is_solved(genre):
    def judge(figure):
        puzzle = Puzzle(genre, figure.grid)
        kind = genre_of(puzzle)
        rows = [(*edge, n)[: 4 + kind.marks_are_counts] for edge, n in sorted(figure.marks.items())]
        return check(puzzle, {kind.position_key: rows})

    guide = GENRE_PARTS[genre].guide
    assert judge(guide.cover).solved
    for figure in (figure for topic in guide.rules + guide.tips for figure in topic.figures):
        # A picture of part of a board leaves the rest unfinished.
        unfinished = {"not-an-l", "too-few-bridges", "disconnected"}
        broken = {fault.rule for fault in judge(figure).faults}
        assert figure.breaks in broken if figure.breaks else broken <= unfinished, figure.caption


def test_controls_are_those_of_the_device_in_use_as_they_are_mapped(game):
    def caps():
        return " ".join(name for widget in game.widgets() for name in getattr(widget, "names", ()))

    game.open(HelpScreen, "hashi")
    game.click("Controls")
    assert "Right-click a lane" in caps()
    game.app.change_settings(keys={"undo": ("u",)})
    game.press(Action.NEXT)
    assert "Backspace Tab U Y Ctrl+Y" in caps()
    game.press(Action.NEXT, device=Device.PAD)
    assert "X Y LB RB" in caps()


@each_genre
def test_the_demonstration_solves_a_board_of_its_own_and_records_nothing(game, genre):
    game.open(HelpScreen, genre)
    game.click("Watch how to play")
    demonstration = game.screen.demonstration
    assert demonstration.session.puzzle not in charts()

    game.step(0.2)
    game.click("Pause")
    paused_at = demonstration.seconds
    game.step(0.2)
    assert demonstration.seconds == paused_at > 0
    game.click("Pause")
    game.step(0.2)
    assert demonstration.seconds > paused_at

    captions = []
    while not demonstration.ended:
        game.click("Step")
        assert demonstration.caption in game.text()
        captions.append(demonstration.caption)
    assert len(set(captions)) == len(captions) > 5
    assert demonstration.session.view.outcome

    game.click("Replay")
    assert not game.screen.demonstration.session.view.board.values
    assert not game.app.store.records()
