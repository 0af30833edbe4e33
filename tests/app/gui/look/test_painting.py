"""The shortcuts that keep drawing quick change no pixel, and hold at any size."""

import pytest

from hashigane import Puzzle
from hashigane._core.types import MAX_SIDE
from tests.app.gui.hand import Hand, chart
from tests.app.gui.harness import Game, open_gl_context, render, renderer
from tests.app.gui.look.light import contrast

# isort: split
from hashigane_app.draw.shapes import Canvas, Color, Font, Rect
from hashigane_app.draw.shapes.frame import Batch
from hashigane_app.gui.input.actions import Action
from hashigane_app.gui.parts.arrangement import arrange
from hashigane_app.gui.window.programs import Program

BLACK, WHITE = Color(0, 0, 0), Color(255, 255, 255)


def test_patches_and_kept_shapes_add_up_to_a_fresh_picture(game):
    hand = Hand(game, chart("hashi-025"))
    hand.wait_for_the_solution()
    for edge in hand.missing()[:12]:
        hand.change(edge)
        game.screenshot(0.05)
    game.press(Action.RULES, Action.RIGHT, Action.NOTES)
    patched = game.screenshot()
    game.app.canvas.forget_glyphs()
    assert game.screenshot(0) == patched


@pytest.mark.parametrize("name", ["hashi-025", "sashi-040"])
def test_an_edited_draft_looks_as_if_it_had_been_drawn_afresh(game, name):
    game.app.routes.edit(chart(name))
    editor = game.screen.editor
    (row, column), second, *_ = sorted(editor.clue_grid.clues)
    # Another number, one clue fewer, and a clue that touches its neighbour.
    for clues in {second: 3}, {second: 0}, {(row, column + 1): 1}, {(row, column + 1): 0}:
        editor.edit(editor.clue_grid.with_clues(clues))
        game.wait_until(lambda: editor.advice.analysis and editor.advice.analysis.is_complete)
        patched = game.screenshot()
        game.app.canvas.forget_glyphs()
        assert game.screenshot(0) == patched


def test_a_new_island_repaints_only_the_water_round_it(game):
    game.app.routes.edit(Puzzle("hashi", [[0] * 8 + [1]] + [[0] * 9] * 8))
    editor = game.screen.editor
    for cell in (0, 0), (8, 8):
        game.screenshot()
        editor.edit(editor.clue_grid.with_clues({cell: 1}))
        game.wait_until(lambda: editor.advice.analysis and editor.advice.analysis.is_complete)
    patches = renderer().render(game.step(1))
    x, y = editor.layout.centre_of((4, 4))
    assert patches
    assert not any(left < x < right and top < y < bottom for left, top, right, bottom in patches)


def test_patches_that_cross_paint_nothing_twice():
    def picture(canvas, bars):
        def draw(canvas):
            canvas.cached("ground", Rect(0, 0, 600, 600), WHITE, lambda: None)
            canvas.circle(300, 300, 50, BLACK.fade(0.5))
            for bar in bars:
                canvas.rect(bar, BLACK.fade(0.5))

        return render(canvas.compose(600, 600, 1, WHITE, draw))

    Game._rendered_last = None
    canvas, cross = Canvas(), [Rect(0, 290, 600, 20), Rect(290, 0, 20, 600)]
    picture(canvas, [])
    patched = picture(canvas, cross)
    render(Canvas().compose(9, 9, 1, WHITE, lambda _: None))
    assert patched == picture(canvas, cross)


def test_no_shader_is_compiled_in_mid_play(game, monkeypatch):
    """The compiler would stall a move, and then hold megabytes."""
    open_gl_context().switch_to()
    renderer.cache_clear()
    renderer().warm_up()
    monkeypatch.setattr(Program, "_link", lambda _: pytest.fail("a shader was compiled"))
    Hand(game, chart("hashi-025")).build(2)
    assert game.screenshot().getcolors(8) is None


def test_early_glyphs_survive_the_growth_of_their_sheet():
    def draw(canvas, sizes):
        canvas.text("8", 10, 30, Font(40), BLACK)
        for size in sizes:
            canvas.text("0123456789", 1000, 0, Font(size), BLACK)

    Game._rendered_last = None
    alone = render(Canvas().compose(60, 60, 1, WHITE, lambda canvas: draw(canvas, [])))
    assert contrast(alone, WHITE[:3]).max() > 20
    # A renderer of its own, whose sheet has not grown yet.
    renderer.cache_clear()
    frame = Canvas().compose(60, 60, 1, WHITE, lambda canvas: draw(canvas, range(300, 304)))
    assert max(y for _, y, _ in frame.new_bitmaps) > 256
    assert render(frame) == alone


def test_the_sheet_has_all_four_edges_at_a_fractional_scale(new_game):
    game = new_game(size=(1500, 1025), theme="high-contrast")
    Hand(game, chart("hashi-040"))
    picture, scale = game.screenshot(), game.app.scale
    sheet = arrange(game.app.rect).board
    x, y = (round(length * scale) for length in sheet.centre)
    for edge in sheet.x, sheet.right:
        assert picture.crop((round(edge * scale) - 2, y, round(edge * scale) + 2, y + 1)).getbbox()
    for edge in sheet.y, sheet.bottom:
        assert picture.crop((x, round(edge * scale) - 2, x + 1, round(edge * scale) + 2)).getbbox()


def test_only_what_is_in_sight_of_a_huge_region_is_drawn(game):
    Hand(game, Puzzle("sashikazune", [[0] * MAX_SIDE] * MAX_SIDE))
    game.press(Action.RULES, Action.RIGHT)
    assert len(game.screen.session.view.inspection.cells) == MAX_SIDE**2
    assert sum(len(part.items) for part in game.step().parts if isinstance(part, Batch)) < 1000
