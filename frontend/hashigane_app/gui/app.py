"""The wiring. Each screen is imported when it is first opened, to keep the first frame early."""

from collections.abc import Callable, Sequence
from pathlib import Path

from hashigane import Puzzle

from .shell.dialogs import Question
from .shell.hooks import ScreenHooks
from .shell.host import Host
from .shell.stack import Shell
from .widgets import Option


class App(Shell):
    def __init__(self, host: Host, folder: Path) -> None:
        super().__init__(host, folder, _Routes(self))


class _Routes:
    def __init__(self, app: Shell) -> None:
        self._app = app
        # Each genre's list is kept, so that it opens with its filters as they were left.
        self._charts: dict[str, ScreenHooks] = {}

    def home(self) -> ScreenHooks:
        from .screens.home import HomeScreen

        return HomeScreen(self._app)

    def message(self, title: str, text: str) -> None:
        self._app.push(Question(self._app, title, text))

    def play(
        self,
        puzzle: Puzzle,
        among: Sequence[Puzzle] = (),
        on_next: Callable[[], object] | None = None,
    ) -> None:
        from .screens.board.playing import play

        play(self._app, puzzle, among, on_next)

    def play_test(self, puzzle: Puzzle) -> None:
        from .screens.board import BoardScreen

        self._app.push(BoardScreen(self._app, puzzle))

    def charts(self, genre: str) -> None:
        from .screens.charts import ChartsScreen

        if genre not in self._charts:
            self._charts[genre] = ChartsScreen(self._app, genre)
        self._app.push(self._charts[genre])

    def help(self, genre: str) -> None:
        from .screens.help.screen import HelpScreen

        self._app.push(HelpScreen(self._app, genre))

    def course(self, genre: str) -> None:
        from .screens.course import CourseScreen

        self._app.push(CourseScreen(self._app, genre))

    def lesson(self, genre: str, technique: str) -> None:
        from .screens.board.exercise import open_lesson

        open_lesson(self._app, genre, technique)

    def drill(self, genre: str, technique: str) -> None:
        from .screens.board.exercise import open_drill

        open_drill(self._app, genre, technique)

    def new_puzzle(self) -> None:
        from .screens.new_puzzle import NewPuzzleScreen

        self._app.push(NewPuzzleScreen(self._app))

    def open(self) -> None:
        from .screens.open.screen import OpenScreen

        self._app.push(OpenScreen(self._app))

    def open_clipboard(self) -> None:
        from .screens.open.opener import Opener

        Opener(self._app).read_clipboard()

    def open_files(self, paths: Sequence[str]) -> None:
        from .screens.open.opener import Opener

        Opener(self._app).read_dropped(paths)

    def save_as(self, name: str, on_choose: Callable[[Path], object]) -> None:
        from .screens.save_as import SaveAsScreen

        self._app.push(SaveAsScreen(self._app, on_choose, name))

    def drafts(self) -> None:
        from .screens.editor import DraftsScreen

        self._app.push(DraftsScreen(self._app))

    def edit(self, puzzle: Puzzle) -> None:
        from .screens.editor import open_in_editor

        open_in_editor(self._app, puzzle)

    def records(self) -> None:
        from .screens.records import RecordsScreen

        self._app.push(RecordsScreen(self._app))

    def progress(self) -> None:
        from .screens.progress.screen import ProgressScreen

        self._app.push(ProgressScreen(self._app))

    def dailies(self, genre: str) -> None:
        from .screens.dailies.screen import DailiesScreen

        self._app.push(DailiesScreen(self._app, genre))

    def watch_solve(self, puzzle: Puzzle) -> None:
        from .screens.replay import ReplayScreen

        self._app.push(ReplayScreen(self._app, puzzle, self._app.store.log_of_solve(puzzle)))

    def settings(self, genre: str | None = None, actions: Sequence[Option] = ()) -> None:
        from .screens.settings.screen import SettingsScreen

        self._app.push(SettingsScreen(self._app, genre, actions))
