"""hashigane generate: new puzzles, each unique and solvable without a guess."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from hashigane import GenerationError
from hashigane._core import BRIDGE_LIMITS
from hashigane._formats import dump_in_file
from hashigane._genres import GENRES
from hashigane._make import GRADES, SYMMETRIES, PuzzleRequest, stream
from hashigane._parallel import open_pool

from ..arguments import add_cluster, add_jobs, positive_int
from ..exits import FELL_SHORT, TROUBLE
from ..inputs import Inputs, first_puzzle
from ..output import write_data
from ..progress import Progress
from ..puzzle_format import add_puzzle_format, puzzle_format
from ..terminal import warn


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("genre", type=str.lower, choices=GENRES, help="the kind of puzzle")
    board = parser.add_mutually_exclusive_group(required=True)
    board.add_argument("--size", metavar="WxH", help="width and height, as in 9x7")
    board.add_argument(
        "--layout",
        metavar="INPUT",
        help="put the clues where this puzzle has them: each ? gets a number, and numbers stay",
    )
    parser.add_argument(
        "--grade",
        type=str.lower,
        choices=[grade.value for grade in GRADES],
        help="the hardest techniques that each puzzle needs (default: mixed grades)",
    )
    parser.add_argument("--rating", metavar="LOW-HIGH", help="the range of the puzzles' ratings")
    parser.add_argument(
        "--symmetry",
        type=str.lower,
        choices=SYMMETRIES,
        help="of the clues' places: a half turn, left to right, or both",
    )
    parser.add_argument("--clues", metavar="LOW-HIGH", help="how many islands or numbers")
    parser.add_argument(
        "--doubles",
        type=_share,
        metavar="SHARE",
        help="Hashi: about this share of the used lanes has several bridges, as in 0.3 or 30%%",
    )
    parser.add_argument(
        "--max-bridges",
        type=int,
        choices=BRIDGE_LIMITS,
        metavar="N",
        help="Hashi: the most bridges in a lane, 1 to 4 (default: 2)",
    )
    parser.add_argument(
        "--count", type=positive_int, default=1, metavar="N", help="how many to make (default: 1)"
    )
    parser.add_argument(
        "--seed", metavar="S", help="any number or word; the same seed gives the same puzzles"
    )
    parser.add_argument(
        "--exclude",
        action="append",
        default=[],
        metavar="INPUT",
        help="make no duplicate or near-duplicate of these puzzles; may be given again",
    )
    parser.add_argument("--solutions", action="store_true", help="give each puzzle's solution")
    parser.add_argument("--id", metavar="PREFIX", help="name each by this prefix and a number")
    add_puzzle_format(parser, "the format to write (default: jsonl)")
    add_jobs(parser)
    add_cluster(parser)


def run(args: Namespace) -> int:
    request = PuzzleRequest.of(
        args.genre,
        args.size,
        args.grade,
        args.seed,
        symmetry=args.symmetry,
        layout=first_puzzle(_reading(args, [] if args.layout is None else [args.layout])),
        clues=args.clues,
        doubles=args.doubles,
        rating=args.rating,
        max_bridges=args.max_bridges,
    )
    to = puzzle_format(args) or "jsonl"
    old = Inputs(_reading(args, args.exclude))
    exclude = list(old.puzzles())
    if old.exit_code() == TROUBLE:
        return TROUBLE
    with open_pool(args.jobs, args.cluster) as pool, Progress(args.count) as progress:
        puzzles = stream(
            request, args.count, pool, exclude=exclude, solutions=args.solutions, prefix=args.id
        )
        try:
            for index, puzzle in enumerate(puzzles):
                write_data(dump_in_file(puzzle, to, first=not index).encode())
                progress.advance()
        except GenerationError as error:
            warn(str(error))
            return FELL_SHORT
    return old.exit_code()


def _reading(args: Namespace, inputs: list[str]) -> Namespace:
    """The arguments of a command that reads these inputs."""
    return Namespace(
        inputs=inputs, genre=args.genre, max_numbers=None, max_bridges=args.max_bridges
    )


def _share(text: str) -> float:
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a share, as in 0.3 or 30%") from None
