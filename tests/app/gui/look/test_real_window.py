"""The window shows only the patches that changed. Together they must make the whole picture."""

from tests.app.gui.desktop import wait_for
from tests.app.gui.hand import Hand, chart

# isort: split
from hashigane_app.gui.input.actions import Action
from hashigane_app.gui.parts.arrangement import arrange

KEYS = {"Down": Action.DOWN, "shift+Right": Action.EDGE_RIGHT, "shift+Up": Action.EDGE_UP}


def test_the_window_shows_what_is_drawn_without_one(desktop, new_game):
    game = new_game(size=(1100, 760))
    Hand(game, chart("sashi-040"))
    game.press(*KEYS.values())
    sheet = arrange(game.app.rect).board
    box = sheet.x, sheet.y, sheet.right, sheet.bottom
    expected = game.screenshot().crop(box).tobytes()

    desktop.folder = desktop.folder.with_name("window")
    desktop.start("play", "sashi-040")
    desktop.keys(*KEYS)
    wait_for(lambda: desktop.screenshot().crop(box).tobytes() == expected)


def test_a_pointer_at_rest_lights_its_network_row_and_column(desktop, game):
    game.app.resize(1100, 760, density=1)
    hand = Hand(game, chart("hashi-025"))
    hand.build(2)
    sheet = arrange(game.app.rect).board
    box = sheet.x, sheet.y, sheet.right, sheet.bottom
    hand.point((0, 0))
    game.step(1)
    expected = game.screenshot().crop(box).tobytes()
    game.app.back()
    game.app.store.records()  # waits for the queued writes

    desktop.start("play", "hashi-025")
    assert desktop.screenshot().crop(box).tobytes() != expected
    desktop.move(*hand.at((0, 0)))
    wait_for(lambda: desktop.screenshot().crop(box).tobytes() == expected)


def test_the_whole_picture_follows_a_change_of_size(desktop, new_game):
    desktop.folder = desktop.folder.with_name("window")
    desktop.start("play", "sashi-040")
    desktop.move(1270, 890)
    for size in (560, 400), (1200, 800), (700, 790):
        game = new_game(size=size)
        Hand(game, chart("sashi-040"))
        sheet = arrange(game.app.rect).board
        box = sheet.x, sheet.y, sheet.right, sheet.bottom
        expected = game.screenshot().crop(box).tobytes()
        game.app.back()
        desktop.xdotool("windowsize", "--sync", desktop.window, *size)
        wait_for(lambda: desktop.screenshot().crop(box).tobytes() == expected)  # noqa: B023
