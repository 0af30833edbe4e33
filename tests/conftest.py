import signal


def pytest_configure():
    # A shell starts background jobs with Ctrl-C ignored, and the commands under test inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
