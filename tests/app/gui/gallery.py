"""Every screen and dialog, and boards in every state, reached through the game's own input."""

from datetime import date, timedelta
from functools import partial
from random import Random
from types import SimpleNamespace

from hashigane import Puzzle, charts
from hashigane._core.types import MAX_SIDE
from tests.app.gui.hand import Hand, answer, chart

# isort: split
from hashigane._core.budget import Budget
from hashigane_app.genres.daily import dailies_of
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.gui.parts.waiting import JobDialog
from hashigane_app.gui.screens.charts import ChartsScreen
from hashigane_app.gui.screens.editor.aims import AimsDialog
from hashigane_app.gui.screens.editor.path import PathScreen
from hashigane_app.gui.screens.editor.title import TitleDialog
from hashigane_app.gui.screens.help.screen import HelpScreen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.gui.screens.new_puzzle import NewPuzzleScreen
from hashigane_app.gui.screens.open.opener import Opener
from hashigane_app.gui.screens.open.screen import OpenScreen
from hashigane_app.gui.screens.records import RecordsScreen
from hashigane_app.gui.screens.save_as import SaveAsScreen
from hashigane_app.gui.screens.settings.joystick import JoystickSetup
from hashigane_app.gui.screens.settings.remap import RemapScreen
from hashigane_app.gui.screens.settings.screen import SettingsScreen
from hashigane_app.play.editor.path import SolvingPath
from hashigane_app.play.gestures import Edit
from hashigane_app.play.intents import Command
from hashigane_app.play.view import HintStage
from tests.app.gui.history import add_solve
from tests.app.play.player import FOURS

CHARTS = {"sashikazune": "sashi2-001", "hashi": "hashi-025"}
FIRST_CHARTS = {"sashikazune": "sashi-001", "hashi": "hashi-001"}
LAST_CHARTS = {"sashikazune": "sashi2-048", "hashi": "hashi-120"}


def mid_play(game, genre, name=None):
    hand = Hand(game, chart(name or CHARTS[genre]))
    hand.wait_for_the_solution()
    hand.build(hand.puzzle.height // 2 - 1)
    if hand.session.view.score:
        hand.click(*sorted(hand.session.view.board.satisfied)[:4])
    hand.leave()
    game.step(83)
    return hand


def _spare(hand):
    """The walls or lanes that stay empty in the solution, from the bottom up."""
    return [edge for edge, value in reversed(answer(hand.puzzle).items()) if not value]


def _trouble(game, genre):
    """Notes, broken rules and a trial."""
    hand = mid_play(game, genre)
    for edge in _spare(hand)[::-1]:
        if not hand.session.view.board.fault_cells:
            hand.change(edge)
    game.press(Action.NOTES)
    for edge in [edge for edge in _spare(hand) if edge not in hand.session.view.board.values][:2]:
        hand.change(edge)
    game.press(Action.NOTES, Action.TRIAL)
    for edge in hand.missing()[-4:]:
        hand.change(edge)
    game.press(Action.DOWN, Action.SELECT, device=Device.PAD)


def _hint(game, genre):
    hand = mid_play(game, genre)
    for stage in HintStage.WHERE, HintStage.WHY:
        hand.ask(Command.HINT)
        game.wait_until(lambda n=stage: (hint := hand.session.view.hint) and hint.stage == n)


def _mistakes(game, genre):
    hand = mid_play(game, genre)
    for edge in _spare(hand)[:2]:
        hand.change(edge)
    hand.leave()
    hand.ask(Command.SHOW_MISTAKES)


def _rules(game, genre):
    mid_play(game, genre)
    game.press(Action.RULES, Action.RIGHT, Action.DOWN)


def _ring(game):
    hand = mid_play(game, "hashi")
    hand.hold(hand.missing()[-1][:2], 0.4)


def _finished(game, genre):
    hand = Hand(game, chart(FIRST_CHARTS[genre]))
    game.step(47)
    hand.build()
    hand.leave()
    game.step(3)


def _largest_chart(game, genre):
    """Begun, and zoomed out to fit."""
    hand = Hand(game, chart(LAST_CHARTS[genre]))
    game.press(Action.ZOOM_FIT)
    hand.build(last_row=2)
    hand.leave()


def _largest_board(game, genre):
    """Scrolled to its far corner, where the rulers have three digits."""
    grid = [[2 * (r % 3 == c % 3 == 0) for c in range(MAX_SIDE)] for r in range(MAX_SIDE)]
    # A corner that cannot be filled spares the solver the rest.
    grid[0][0] = 8
    grid[0][3] = 1
    Hand(game, Puzzle(genre, grid)).session.layout.reveal((MAX_SIDE - 1, MAX_SIDE - 1))


def _on_board(game, genre, *actions, device=Device.KEYBOARD):
    hand = Hand(game, chart(FIRST_CHARTS[genre]))
    hand.wait_for_the_solution()
    hand.change(hand.missing()[0])
    game.press(*actions, device=device)


def _with_records(game, screen, *arguments):
    _finished(game, "sashikazune")
    _on_board(game, "hashi")
    game.app.back()
    game.open(screen, *arguments)


def _with_history(game, route, *arguments):
    random = Random(1)
    for ago in range(1, 40):
        add_solve(game, ("hashi", 11, "medium"), random.uniform(90, 200) + 5 * ago, ago)
        for daily in dailies_of("hashi", date.today() - timedelta(ago))[: ago % 7 % 4]:
            add_solve(game, daily, random.uniform(5, 9) * daily.side**2 / 4, ago)
    getattr(game.app.routes, route)(*arguments)


def _replay(game):
    _finished(game, "hashi")
    game.click("Watch")
    for _ in range(9):
        game.step(0.5)


def _page(game, screen, *arguments, then=()):
    game.open(screen, *arguments)
    for key in then:
        game.click(key)
    game.point(Gesture.LEAVE, 0, 0)


def _demonstration(game, genre):
    _page(game, HelpScreen, genre, then=["Watch how to play"])
    for _ in range(24):
        game.step(0.5)


def _pasted(game, text):
    Opener(game.app).read_text(text)
    game.wait_until(lambda: not isinstance(game.screen, JobDialog))


def _verdict(game):
    hand = Hand(game, Puzzle("hashi", [[3, 0, 3], [0, 0, 0], [3, 0, 3]]))
    game.wait_until(lambda: hand.session.view.banner)


def _touching(game):
    hand = Hand(game, Puzzle("hashi", [[2, 4, -1, 0], [1, 3, 0, 0], [0, 2, 3, 1]]))
    for lane in (0, 0, 0, 1), (0, 1, 1, 1), (0, 1, 1, 1), (2, 2, 2, 3):
        hand.change(lane)


def _four_bridges(game):
    hand = Hand(game, FOURS)
    hand.wait_for_the_solution()
    hand.build(2)
    hand.click((0, 0))
    game.step(10)
    hand.point((2, 3))


def _what_if(game, genre):
    """The first hint of an expert chart that supposes something."""
    hand = Hand(game, next(c for c in charts() if (c.genre, c.grade) == (genre, "expert")))
    hand.wait_for_the_solution()
    while not ((hint := hand.session.view.hint) and hint.is_trouble):
        hand.ask(Command.HINT)
        game.wait_until(
            lambda: not (hint := hand.session.view.hint) or hint.stage != HintStage.THINKING
        )
        assert not hand.session.view.outcome


def _lesson(game, genre, *, done=False):
    game.app.routes.lesson(genre, "what-if")
    screen = game.screen
    while screen.session.view.hint.next_press:
        game.press(Action.HINT)
    if done:
        screen.session._game.edit(Edit(tuple(screen._task.values.items())))
        screen.send(Command.LET_GO)


def _waiting(game):
    job = SimpleNamespace(cancel=lambda: None)
    game.open(JobDialog, "Making a puzzle", lambda *_: job, print, failure="", detail="Hashi, 9×9")
    game.step(1)


def _letters(game):
    game.app.input.device = Device.PAD
    game.open(TitleDialog, "Low tide", print)


def _editor(game, genre, *actions, device=Device.KEYBOARD):
    """A chart that has lost its first clue, so that the verdict has something to say."""
    game.app.routes.edit(next(chart for chart in charts() if chart.id == CHARTS[genre]))
    editor = game.screen.editor
    editor.cursor = min(editor.clue_grid.clues)
    game.press(Action.CLEAR, device=device)
    game.wait_until(lambda: (analysis := editor.advice.analysis) and analysis.is_complete)
    game.press(*actions, device=device)


def _editor_aims(game):
    _editor(game, "sashikazune")
    game.open(AimsDialog, game.screen.editor)


def _solving_path(game, genre, insights):
    puzzle = next(chart for chart in charts() if (chart.genre, chart.grade) == (genre, "expert"))
    game.open(PathScreen, SolvingPath(puzzle, Budget()))
    for _ in range(insights):
        game.click("Next insight")


def _toast(game):
    game.app.toast("Xbox 360 Controller is connected.")


_PAD = SimpleNamespace(name="Arcade stick", guid="0")
_LINES = '{"genre": "hashi", "grid": [[1, 0, 1]]}\n{"genre": "hashi", "grid": [[1, 0, 99]]}\n'

SCENES = {
    "home": lambda game: None,
    "home-continue": lambda game: _with_records(game, HomeScreen),
    "toast": _toast,
    "editor-aims": _editor_aims,
    "path-whole": lambda game: _solving_path(game, "hashi", 0),
    "path-step": lambda game: _solving_path(game, "sashikazune", 1),
    "records-empty": lambda game: _page(game, RecordsScreen),
    "records": lambda game: _with_records(game, RecordsScreen),
    "progress-empty": lambda game: game.app.routes.progress(),
    "progress": lambda game: _with_history(game, "progress"),
    "dailies": lambda game: _with_history(game, "dailies", "hashi"),
    "replay": _replay,
    "new-puzzle": lambda game: _page(game, NewPuzzleScreen),
    "open": lambda game: _page(game, OpenScreen),
    "save": lambda game: _page(game, SaveAsScreen, print, "puzzle.jsonl"),
    "found": lambda game: _pasted(game, _LINES),
    "unreadable": lambda game: _pasted(game, "no puzzle at all"),
    "waiting": _waiting,
    "title": lambda game: _page(game, TitleDialog, "Low tide", print),
    "title-letters": _letters,
    "settings": lambda game: _page(game, SettingsScreen),
    "keys": lambda game: _page(game, RemapScreen, Device.KEYBOARD),
    "key-menu": lambda game: _page(game, RemapScreen, Device.KEYBOARD, then=["Undo"]),
    "key-capture": lambda game: _page(
        game, RemapScreen, Device.KEYBOARD, then=["Undo", "Change the key"]
    ),
    "buttons": lambda game: _page(game, RemapScreen, Device.PAD),
    "joystick": lambda game: _page(game, JoystickSetup, _PAD),
    "hashi-ring": _ring,
    "hashi-touching": _touching,
    "hashi-four-bridges": _four_bridges,
    "hashi-editor-four-bridges": lambda game: game.app.routes.edit(FOURS),
    "hashi-verdict": _verdict,
    "hashi-restart": lambda game: _on_board(game, "hashi", Action.RESTART),
    "hashi-first-aid": lambda game: _on_board(game, "hashi", Action.HINT),
    "hashi-start-menu": lambda game: _on_board(game, "hashi", Action.MENU, device=Device.PAD),
}
for _genre in CHARTS:
    _scenes = {
        "charts": lambda game, genre: _with_records(game, ChartsScreen, genre),
        "demonstration": _demonstration,
        "play": mid_play,
        "trouble": _trouble,
        "hint": _hint,
        "what-if": _what_if,
        "course": lambda game, genre: game.app.routes.course(genre),
        "lesson": _lesson,
        "lesson-done": lambda game, genre: _lesson(game, genre, done=True),
        "mistakes": _mistakes,
        "rules": _rules,
        "finished": _finished,
        "largest-chart": _largest_chart,
        "largest-board": _largest_board,
        "paused": lambda game, genre: _on_board(game, genre, Action.PAUSE),
        "menu": lambda game, genre: _on_board(game, genre, Action.MENU),
        "editor": _editor,
        "editor-pad": partial(_editor, device=Device.PAD),
        "editor-size": lambda game, genre: _editor(game, genre, Action.MENU, Action.SELECT),
    }
    for _tab in "Rules", "Controls", "Tips", "Questions", "About":
        _scenes[f"help-{_tab.lower()}"] = lambda game, genre, tab=_tab: _page(
            game, HelpScreen, genre, then=[tab]
        )
    SCENES |= {f"{_genre}-{name}": partial(reach, genre=_genre) for name, reach in _scenes.items()}


def show(game, name):
    game.open(HomeScreen)
    SCENES[name](game)
    game.step(1)
