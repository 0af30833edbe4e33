"""A Dask cluster on loopback, for as long as a `with` block lasts.

It runs as a process group of its own. So Ctrl-C does not make each worker print a traceback, the
scheduler does not compete for our GIL, and the whole of it can be stopped at once.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory


@contextmanager
def local_cluster(workers: int) -> Iterator[str]:
    """Gives the scheduler's address, or "" if the cluster did not start."""
    with (
        TemporaryDirectory(prefix="hashigane-", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(workers)],
            env=os.environ | {"DASK_TEMPORARY_DIRECTORY": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            text=True,
        ) as host,
    ):
        assert host.stdout
        try:
            yield host.stdout.readline().strip()
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError):
                    os.killpg(host.pid, signal.SIGTERM)


def _host(workers: int) -> None:
    from distributed import LocalCluster

    # By default, Dask would open a dashboard on every interface.
    with LocalCluster(  # type: ignore[no-untyped-call]
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        print(cluster.scheduler_address, flush=True)
        sys.stdin.read()  # ends when the parent does, however it does


if __name__ == "__main__":
    _host(int(sys.argv[1]))
