from random import Random

import pytest

from hashigane import Puzzle, charts, generate
from hashigane._puzzle import genre_of
from hashigane_app.play.gestures import Edit
from hashigane_app.play.intents import Command, MouseButton, Resize
from hashigane_app.play.view import NOTE, HintStage
from tests.app.play.following import follow_every_hint, read_hint, spelled_out
from tests.app.play.player import (
    ACROSS,
    BLOCKS,
    CROSS,
    CROSS_SOLUTION,
    EAST,
    TOP_LEFT,
    WEST,
    Player,
    board,
)

CHARTS = {chart.id: chart for chart in charts()}
DOUBLE = board("hashi", "2.4.2")


def skip_to(player, is_wanted):
    while not is_wanted(pages := read_hint(player)):
        player.do(Command.HINT)
    return pages


@pytest.mark.parametrize(
    "name",
    ["sashi-084", "sashi2-032", *(chart.id for chart in charts()[5::29] if chart.width < 16)],
)
def test_hints_can_be_followed_to_the_end(name):
    """`tests/soak/hints.py` does this for every chart."""
    follow_every_hint(CHARTS[name])


@pytest.mark.parametrize("limit", [1, 3, 4])
def test_hints_can_be_followed_at_any_limit(limit):
    for puzzle in generate(
        "hashi", "7x7", grade="hard", count=3, seed=1, jobs=1, max_bridges=limit
    ):
        follow_every_hint(puzzle)


@pytest.mark.parametrize("puzzle", [CROSS, BLOCKS])
def test_a_hint_says_where_then_why_then_plays_undoably(puzzle):
    player = Player(puzzle)
    player.ask(Command.HINT)
    where = player.view.hint
    assert (where.stage, where.sketches) == (HintStage.WHERE, ())
    assert where.cells
    player.do(Command.HINT)
    assert (player.view.hint.stage, player.values) == (HintStage.WHY, {})
    player.do(Command.HINT)
    assert player.values
    player.do(Command.UNDO)
    assert (player.values, player.view.board.notes) == ({}, {})


def test_each_wall_has_its_reason():
    player = Player(CHARTS["sashi-084"])
    pages = skip_to(player, lambda pages: any(s.place == (3, 0, 4, 0) for s in pages[-1].sketches))
    assert spelled_out(pages[-1]).endswith(
        "The arms at (3, 0) and (4, 0) run apart to different bends, so a wall parts them."
    )


def test_a_what_if_goes_forward_and_back_and_keeps_its_letters():
    player = Player(CHARTS["sashi-084"])
    pages = skip_to(player, lambda pages: pages[0].technique == "what-if")
    headings = [page.heading for page in pages]
    assert headings[headings.index("A contradiction") + 1] == "So…"
    letters = {pair for page in pages for pair in page.letters}
    assert len(dict(letters)) == len(letters)
    for page, back in zip(
        pages[-2::-1], [Command.HINT_BACK, Command.CLEAR_SELECTION], strict=False
    ):
        player.do(back)
        assert player.view.hint == page
    player.do(Command.PLAY_HINT)
    assert player.view.hint is None


def test_a_long_argument_comes_in_parts_that_leave_their_notes_and_are_paid_for_once():
    player = Player(CHARTS["hashi-052"])
    skip_to(player, lambda pages: pages[-1].next_press == "Note it")
    before = player.values
    player.session._game.attempt.score.multiplier = 5
    player.do(Command.HINT)
    assert (player.view.hint.stage, player.view.hint.heading) == (HintStage.WHERE, "Part 2 of 2")
    assert {mark for _, mark in player.values.items() - before.items()} <= {NOTE}
    player.do(Command.BACK, Command.HINT)
    pages = read_hint(player)
    assert (pages[0].number, pages[0].letters[0][0], pages[-1].next_press) == (1, "A", "Play it")
    assert player.view.score.multiplier == 5


def test_only_the_island_at_fault_takes_the_blame():
    player = Player(CROSS)
    player.build(ACROSS)
    trouble = read_hint(player)[-2]
    assert (trouble.culprits, trouble.cells) == (((4, 2),), ((4, 2), (0, 2)))


def test_the_view_moves_to_a_hint():
    player = Player(CHARTS["hashi-120"])
    player.do(Resize(0, 0, 300, 300), *[Command.ZOOM_IN] * 5)
    layout = player.session.layout
    for _ in range(5):
        layout.pan(-5000, -5000)
        letters = read_hint(player)[-1].letters
        assert all(layout.viewport.contains(*layout.centre_of(cell)) for _, cell in letters)
        player.do(Command.HINT)


def test_a_hint_stays_through_notes_and_its_first_click_and_is_paid_for_once():
    player = Player(DOUBLE)
    (page,) = read_hint(player)
    lane, other = sorted([(0, 0, 0, 2), (0, 2, 0, 4)], key=lambda e: e != page.sketches[0].place)
    player.click((0, other[1] + 1), ctrl=True)
    player.build(lane)
    assert player.view.hint == page
    player.do(Command.BACK)
    assert player.view.hint is None
    player.do(Command.HINT)
    assert (player.view.hint, player.score) == (page, (0, 2))


def test_a_move_that_was_hinted_and_undone_is_not_paid_for_again():
    player = Player(CROSS)
    read_hint(player)
    player.do(Command.HINT, Command.UNDO)
    read_hint(player)
    assert player.score == (0, 2)
    player.do(Command.HINT, Command.HINT)
    assert player.score == (0, 1)


def test_a_hint_is_out_of_sight_while_what_it_rests_on_is_gone():
    player = Player(CROSS)
    player.build(EAST)
    pages = read_hint(player)
    player.do(Command.UNDO)
    assert player.view.hint is None
    player.do(Command.REDO)
    assert player.view.hint == pages[-1]


def test_a_move_made_by_hand_leaves_the_notes_that_were_shown():
    played, by_hand = Player(BLOCKS), Player(BLOCKS)
    read_hint(played)
    played.do(Command.HINT)
    read_hint(by_hand)
    for wall in played.values:
        by_hand.click(wall[:2], wall[2:])
    assert by_hand.view.hint is None
    assert by_hand.view.board.notes == played.view.board.notes != {}


def test_a_mistake_is_followed_to_its_contradiction_and_mended():
    player = Player(CROSS)
    player.build(ACROSS)
    first, *_, trouble, last = pages = read_hint(player)
    assert spelled_out(first) == "Suppose that the bridge between (2, 0) and (2, 4) is right."
    assert trouble.is_trouble
    assert "the 1 at (4, 2) can get no bridge" in spelled_out(trouble).lower()
    assert (last.wrong, last.is_struck) == (ACROSS, True)
    assert all(page.is_mistake for page in pages)
    player.do(Command.HINT)
    assert player.values == {}


def test_a_mistake_is_explained_without_the_others():
    player = Player(CROSS)
    player.build(ACROSS, TOP_LEFT, TOP_LEFT)
    pages = read_hint(player)
    assert {pages[0].wrong, pages[0].hidden[0].place} == {ACROSS, TOP_LEFT}


@pytest.mark.parametrize("name", ["sashi-040", "hashi-020"])
def test_most_wrong_marks_in_mid_game_have_a_chain(name):
    player, explained = Player(CHARTS[name]), []
    game = player.session._game
    for _ in range(6):
        read_hint(player)
        player.do(Command.HINT)
    solved = Player(CHARTS[name])
    while not solved.view.outcome:
        solved.ask(Command.HINT)
    for edge in genre_of(game.puzzle).edges(game.puzzle):
        if solved.values.get(edge, 0) <= 0 and not game.position.in_the_way(edge):
            game.edit(Edit(((edge, 1),)))
            explained.append(any(page.is_trouble for page in read_hint(player)))
            player.do(Command.HINT)
            assert player.values.get(edge, 0) <= 0
    assert sum(explained) > len(explained) / 2


def test_wrong_notes_are_mended_and_never_built_on():
    player = Player(CROSS)
    for place in ((0, 1), (0, 3), (1, 0), (1, 2), (1, 4)):
        player.click(place, ctrl=True)
    for _ in CROSS_SOLUTION:
        assert read_hint(player)[0].is_mistake
        player.do(Command.HINT)
    assert player.values == {}

    player = Player(BLOCKS)
    player.click((0, 1), (0, 0), button=MouseButton.RIGHT)
    player.ask(Command.SHOW_MISTAKES)
    assert player.view.mistakes == {(0, 1)}
    assert any(page.is_trouble for page in read_hint(player))
    player.do(Command.HINT)
    assert list(player.view.board.notes) == [(0, 0)]


def test_with_several_solutions_aids_go_by_what_all_share():
    # The ring's doubles may lie either way; the 1 has its bridge in both.
    player = Player(board("hashi", "3.4.1 ..... 3.3.."))
    player.build((0, 2, 0, 4), (0, 2, 0, 4), TOP_LEFT, TOP_LEFT)
    player.ask(Command.SHOW_MISTAKES)
    assert player.view.mistakes == {(0, 2, 0, 4)}
    while not player.view.outcome:
        player.ask(Command.HINT)
    assert (player.values[TOP_LEFT], player.values[WEST], player.view.score) == (2, 1, None)


def test_a_choice_between_solutions_is_left_to_the_player():
    player = Player(board("hashi", "3.3 ... 3.3"))
    player.build(TOP_LEFT, WEST, (2, 0, 2, 2), (0, 2, 2, 2))
    player.ask(Command.HINT)
    assert (player.view.hint, player.view.aided) == (None, False)
    assert "yours to choose" in player.view.notice
    player.build(TOP_LEFT, WEST)
    assert read_hint(player)[-1].is_trouble


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_from_any_scribble_hints_lead_to_the_finish_or_to_a_choice(genre):
    """With ? clues, several solutions, and wrong marks and notes."""
    random = Random(genre)
    for made in generate(genre, "5x5", count=25, seed=2, jobs=1):
        grid = [[-1 if n and random.random() < 0.15 else n for n in row] for row in made.grid]
        player = Player(Puzzle(genre, grid))
        for _ in range(random.randrange(8)):
            place = random.randrange(9) / 2, random.randrange(9) / 2
            button = random.choice([MouseButton.LEFT, MouseButton.RIGHT])
            player.click(place, button=button, ctrl=random.random() < 0.3)
        for _ in range(200):
            player.ask(Command.HINT)
            if not (hint := player.view.hint):
                break
            player.do(Command.HINT)
            if Command.PLAY_HINT not in player.view.available:
                assert player.view.banner
                assert hint.is_mistake
                break
            player.do(Command.PLAY_HINT)
        assert player.view.outcome or player.view.banner, grid


@pytest.mark.parametrize(
    ("name", "sentences"),
    [
        (
            "sashi-012",
            [
                "The frame is above it, so the arm in its column covers (1, 1).",
                "Downward, the count ends at (1, 0), which is not a bend.",
                "The bend at (0, 1) has an arm on its left and may have only one in its row, so",
                "If (1, 1) and (2, 1) shared a block, one would reach its bend by way of the other",
                "it can only be the tip of an arm.\nBut an arm rightward from (0, 2) could",
            ],
        ),
        (
            "sashi-035",
            [
                "So its bend is not its own cell, but (4, 0), (4, 2) or (3, 1).",
                "but there is no room above it (the bend of (3, 2) is not below it), and the frame",
                "Rightward, an arm from (4, 1) would meet another head on.",
            ],
        ),
        (
            "hashi-017",
            ["Look around the 2 at (6, 6): the lane to the 3 at (3, 6) can take no more."],
        ),
    ],
)
def test_a_reason_leaves_no_step_out(name, sentences):
    player, text = Player(CHARTS[name]), ""
    while not player.view.outcome:
        text += "\n".join(map(spelled_out, read_hint(player)))
        player.do(Command.HINT)
    assert [each for each in sentences if each not in text] == []
