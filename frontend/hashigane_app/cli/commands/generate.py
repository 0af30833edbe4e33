"""hashigane generate: new puzzles, each unique and solvable without a guess."""

from argparse import ArgumentParser, Namespace

from hashigane import GenerationError
from hashigane._formats import dump_in_file
from hashigane._genres import GENRES
from hashigane._make import GRADES, PuzzleRequest, stream
from hashigane._parallel import open_pool

from ..arguments import add_cluster, add_jobs, positive_int
from ..exits import FELL_SHORT, SUCCESS
from ..output import write_data
from ..progress import Progress
from ..puzzle_format import add_puzzle_format, puzzle_format
from ..terminal import warn


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("genre", type=str.lower, choices=GENRES, help="the kind of puzzle")
    parser.add_argument("--size", required=True, metavar="WxH", help="width and height, as in 9x7")
    parser.add_argument(
        "--grade",
        type=str.lower,
        choices=[grade.value for grade in GRADES],
        help="the hardest techniques that each puzzle needs (default: mixed grades)",
    )
    parser.add_argument(
        "--count", type=positive_int, default=1, metavar="N", help="how many to make (default: 1)"
    )
    parser.add_argument(
        "--seed", metavar="S", help="any number or word; the same seed gives the same puzzles"
    )
    add_puzzle_format(parser, "the format to write (default: jsonl)")
    add_jobs(parser)
    add_cluster(parser)


def run(args: Namespace) -> int:
    request = PuzzleRequest.of(args.genre, args.size, args.grade, args.seed)
    to = puzzle_format(args) or "jsonl"
    with open_pool(args.jobs, args.cluster) as pool, Progress(args.count) as progress:
        try:
            for index, puzzle in enumerate(stream(request, args.count, pool)):
                write_data(dump_in_file(puzzle, to, first=not index).encode())
                progress.advance()
        except GenerationError as error:
            warn(str(error))
            return FELL_SHORT
    return SUCCESS
