"""Exit codes."""

SUCCESS = 0
FELL_SHORT = 1  # some puzzle is not what the command hoped for
TROUBLE = 2  # wrong usage, or an input or output that failed
INTERRUPTED = 130
PIPE_CLOSED = 141  # what a shell reports for any program that a closed pipe ends
