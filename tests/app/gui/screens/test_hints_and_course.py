import pytest

from hashigane import parse
from hashigane._core import Budget
from hashigane._genres import GENRES
from hashigane_app.genres import GENRE_PARTS
from tests.app.gui.hand import Hand, answer, chart

# isort: split

from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.gui.screens.board.exercise import ExerciseScreen
from hashigane_app.gui.screens.course import CourseScreen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.course import DRILLS, best_exercise, new_drill
from hashigane_app.play.gestures import Edit
from hashigane_app.play.intents import Command
from hashigane_app.play.view import HintStage

LESSONS = [(genre, name) for genre, parts in GENRE_PARTS.items() for name in parts.course]


def hinted(game, name="sashi-084"):
    """A board at the first page that explains."""
    hand = Hand(game, chart(name))
    hand.wait_for_the_solution()
    hand.ask(Command.HINT)
    game.wait_until(lambda: hand.session.view.hint.stage is HintStage.WHERE)
    game.press(Action.HINT)
    return hand


def make_the_move(game):
    screen = game.screen
    screen.session._game.edit(Edit(tuple(screen._task.values.items())))
    screen.send(Command.LET_GO)
    game.step(1)


def test_pointing_at_a_mention_lights_its_cell_and_the_other_way_round(game):
    hand = hinted(game)
    letters, panel = dict(hand.session.view.hint.letters), hand.board._hints
    assert "The 4 at A counts four cells" in game.text()
    game.point(Gesture.MOVE, *game.place_of(("mention", "B")).centre)
    assert panel.lit_cell == letters["B"]
    hand.point(letters["C"])
    assert panel.lit == "C"
    game.press(Action.NEXT)
    assert panel.lit_cell == letters["A"]


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.PAD])
def test_keys_and_buttons_turn_a_hints_pages(game, device):
    hand = hinted(game)
    game.press(Action.CLEAR, device=device)
    assert hand.session.view.hint.stage is HintStage.WHERE
    game.press(Action.HINT, device=device)
    assert hand.session.view.hint.number == 1


def test_the_mouse_turns_a_hints_pages_and_opens_its_lesson(game):
    hand = hinted(game)
    game.point(Gesture.MOVE, 1, 1)
    game.click("Step back")
    game.click("Why?")
    game.click(("link", "Only one direction fits"))
    assert isinstance(game.screen, ExerciseScreen)
    assert "A number counts in a straight line" in game.text()
    game.press(Action.BACK)
    game.point(Gesture.MOVE, 2, 2)
    game.click("Play now")
    assert hand.session.view.board.values


def test_at_200_percent_hint_shows_all_the_words_before_it_goes_on(new_game):
    game = new_game(text_scale=2.0)
    hand, offsets = hinted(game), []
    while hand.session.view.hint:
        offsets.append(hand.board._messages.scroll.shown.bottom)
        bottom = hand.board._hints._prose.rect.bottom
        game.press(Action.HINT)
    assert len(offsets) > 1
    assert offsets[-1] >= bottom - 3


def test_every_technique_has_a_lesson():
    for genre, parts in GENRE_PARTS.items():
        assert set(parts.course) == {each.name for each in GENRES[genre].techniques.listed}


@pytest.mark.parametrize(("genre", "technique"), LESSONS)
def test_a_lesson_and_a_drill_begin_with_their_technique_and_are_true(genre, technique):
    lesson = GENRE_PARTS[genre].course[technique]
    puzzle = parse(lesson.puzzle)
    drill = new_drill(puzzle, lesson.drill_side, technique, 1, Budget())
    for exercise in best_exercise(puzzle, technique, Budget()), drill:
        solution, values = answer(exercise.board.puzzle), exercise.hint.values
        assert exercise.passages[0].technique == technique
        assert values
        assert all(
            mark <= solution[edge] for edge, mark in (exercise.board.values | values).items()
        )


@pytest.mark.parametrize("genre", GENRE_PARTS)
def test_the_course_leads_through_a_technique_saves_that_and_costs_no_record(new_game, genre):
    game, (first, second, *_) = new_game(), GENRE_PARTS[genre].course
    game.open(HomeScreen)
    game.click(("Course", genre))
    game.click("On")
    while game.screen.session.view.hint.next_press:
        game.press(Action.HINT)
    assert "yourself" in game.text()
    for _ in range(DRILLS + 1):
        make_the_move(game)
        done = game.screen
        game.press(Action.SELECT, device=Device.PAD)
        game.wait_until(lambda: isinstance(game.screen, ExerciseScreen) and game.screen is not done)  # noqa: B023
    assert game.screen._technique == second
    game.press(Action.BACK)
    assert isinstance(game.screen, CourseScreen)
    assert game.app.store.records() == {}
    game.close()
    assert new_game().app.store.course(genre) == {first: (True, DRILLS)}


def test_a_click_on_a_techniques_name_opens_its_lesson(game):
    game.app.routes.course("hashi")
    name = next(each for each in game.widgets() if getattr(each, "text", "") == "No crossing")
    game.click_at(*name.rect.centre)
    game.wait_until(lambda: isinstance(game.screen, ExerciseScreen))
    assert game.screen._technique == "crossing"


def test_a_drill_shows_a_mistake_at_once_and_does_not_count_when_it_was_shown(game):
    game.open(HomeScreen)
    game.app.routes.drill("sashikazune", "only-direction")
    game.wait_until(lambda: isinstance(game.screen, ExerciseScreen))
    session = game.screen.session
    wrong = next(edge for edge, mark in answer(session.puzzle).items() if not mark)
    for cell in wrong[:2], wrong[2:]:
        game.click_at(*session.layout.centre_of(cell))
    assert (session.view.mistakes, session.view.hint) == ({wrong}, None)
    game.press(Action.HINT)
    assert session.view.hint.is_mistake
    game.press(Action.UNDO)
    game.click("Show me")
    make_the_move(game)
    assert "without being shown" in game.text()
    assert game.app.store.course("sashikazune") == {"only-direction": (False, 0)}


def test_a_lessons_own_marks_stay_and_restart_returns_to_them(game):
    game.open(HomeScreen)
    game.app.routes.lesson("sashikazune", "only-reach")
    screen = game.screen
    board = screen.session.view.board
    start = dict(board.values), dict(board.notes)
    given = next(iter(board.values))
    wrong = next(edge for edge, mark in answer(screen.session.puzzle).items() if not mark)
    for cell in given[:2], given[2:], wrong[:2], wrong[2:]:
        game.click_at(*screen.session.layout.centre_of(cell))
    assert board.values == start[0] | {wrong: 1}
    game.press(Action.RESTART, Action.SELECT)
    assert (board.values, board.notes) == start


def test_the_cursor_leaves_its_cells_letter_whole(game):
    hand = hinted(game, "hashi-017")
    cell = hand.session.view.hint.letters[0][1]
    x, y = hand.at(cell)
    out = hand.session.layout.cell_size * 0.31
    tag = round(x - out - 9), round(y - out - 9), round(x - out + 9), round(y - out + 9)
    hand.point(cell)
    pointed_at = game.screenshot().crop(tag)
    hand.session._gestures.cursor = cell
    hand.board.send(Command.SHOW_CURSOR)
    assert hand.session.view.focus[:2] == (cell, True)
    game.step(1)
    assert game.screenshot().crop(tag) == pointed_at


def test_the_key_explains_a_crossed_lane_and_a_supposed_limit(game):
    session = hinted(game, "hashi-017").session
    for _ in range(30):
        if "Then…" in game.text():
            break
        game.press(Action.HINT)
        game.wait_until(lambda: getattr(session.view.hint, "stage", None) is not HintStage.THINKING)
    assert "no bridge" in game.text()
    assert "What is dashed or has a “?” is only supposed." in game.text()
