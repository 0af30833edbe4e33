"""A pool of Dask workers. Tasks carry their input with them, so no disk is shared."""

from __future__ import annotations

import asyncio
import logging
import pickle
import time
import uuid
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from itertools import count
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from .._core.budget import Cancel
from .._errors import HashiganeError
from .._version import __version__
from .local_cluster import local_cluster
from .pool import Pool

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine

    from .pool import Deliver

_SECONDS_TO_CONNECT = 5
_SECONDS_WITHOUT_WORKERS = 30
_SECONDS_BETWEEN_HEADCOUNTS = 1
_SECONDS_TO_LEAVE = 0.2
# One task at work, one on its way there and one on its way back.
_TASKS_PER_THREAD = 3


class ClusterError(HashiganeError):
    """A cluster could not be reached, or could not do the work."""


class ClusterPool(Pool):
    """Dask runs a task again when its worker dies; each is delivered here exactly once."""

    task_seconds = 0.5
    task_bytes = 2 << 20

    def __init__(self, address: str, local_workers: int) -> None:
        if find_spec("distributed") is None:
            raise ClusterError("a cluster needs Dask: pip install 'hashigane[cluster]'")
        self._name = f"hashigane-{uuid.uuid4().hex}"
        self._numbers = count()
        self._pending: dict[Any, Deliver] = {}
        self._threads = 1
        with ExitStack() as stack:
            if address == "local":
                address = stack.enter_context(local_cluster(local_workers))
                if not address:
                    raise ClusterError("the local cluster did not start")
            self._client = _connect(address)
            try:
                _require_hashigane(self._client, address)
            except BaseException:
                self._close()
                raise
            self._stack = stack.pop_all()
        self._address = address
        self._watch = self._start(self._count_workers())

    def __exit__(self, *_: object) -> None:
        with self._stack:
            self._watch.cancel()
            abandoned = list(self._pending)
            self._pending.clear()
            # Leaving must be quick and quiet, even when the cluster is no longer there.
            with suppress(Exception):
                self._start(self._call_off(abandoned)).result(_SECONDS_TO_LEAVE)
            self._close()

    def _close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=_SECONDS_TO_LEAVE)

    def capacity(self) -> int:
        return _TASKS_PER_THREAD * self._threads

    def submit(self, work: Callable[[Any, Cancel], Any], task: Any, deliver: Deliver) -> None:
        # As plain bytes, the task is neither searched nor unpacked on its way.
        parcel = pickle.dumps((work, task))
        key = f"{self._name}-{next(self._numbers)}"
        try:
            future = self._client.submit(_perform, self._name, __version__, parcel, key=key)
        except Exception as error:
            deliver(None, self._failure(error))
        else:
            self._pending[future] = deliver
            self._start(self._collect(future))

    def _start(self, coroutine: Coroutine[Any, Any, None]) -> Any:
        return asyncio.run_coroutine_threadsafe(coroutine, self._client.loop.asyncio_loop)

    async def _collect(self, future: Any) -> None:
        try:
            outcome = pickle.loads(await future)
        except (Exception, asyncio.CancelledError) as error:
            outcome = None, self._failure(error)
        if deliver := self._pending.pop(future, None):
            deliver(*outcome)

    async def _count_workers(self) -> None:
        """Follows the cluster's size, and gives up on one that stays empty."""
        last_seen = time.monotonic()
        while True:
            with suppress(Exception):
                if threads := sum((await self._client.nthreads(asynchronous=True)).values()):
                    self._threads, last_seen = threads, time.monotonic()
            if time.monotonic() - last_seen > _SECONDS_WITHOUT_WORKERS:
                error = self._failure(f"it has had no workers for {_SECONDS_WITHOUT_WORKERS} s")
                while self._pending:
                    self._pending.popitem()[1](None, error)
            await asyncio.sleep(_SECONDS_BETWEEN_HEADCOUNTS)

    async def _call_off(self, futures: list[Any]) -> None:
        """Dask forgets cancelled tasks but lets those at work run on, so they are told as well."""
        if futures:
            await self._client.cancel(futures, asynchronous=True)
            await self._client.run(_cancel_all, self._name, asynchronous=True)

    def _failure(self, cause: object) -> ClusterError:
        reason = " ".join(str(cause).split()) or type(cause).__name__
        return ClusterError(f"the cluster at {self._address} failed: {reason}")


def _connect(address: str) -> Any:
    from distributed import Client
    from distributed.comm.addressing import get_address_host_port

    class PromptClient(Client):
        def __del__(self) -> None:
            """Dask's own stalls the exit for seconds after a failed or interrupted connection."""

    _silence_logs()
    try:
        _, port = get_address_host_port(address)
        if not 0 < port < 2**16:
            raise ValueError
    except (ValueError, NotImplementedError):
        raise ClusterError(
            f"{address!r} is neither 'local' nor a scheduler's address, such as tcp://host:8786"
        ) from None
    try:
        return PromptClient(  # type: ignore[no-untyped-call]
            address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
        )
    except OSError:
        raise ClusterError(f"no Dask scheduler answers at {address}") from None
    except Exception as error:
        raise ClusterError(f"cannot connect to {address}: {error}") from None


def _require_hashigane(client: Any, address: str) -> None:
    """Without it, Dask's scheduler gives an obscure error, and a worker dies of its first task."""
    for role, run in (("the scheduler", client.run_on_scheduler), ("a worker", client.run)):
        try:
            run(resolve_name, "hashigane:__version__")
        except ImportError:
            raise ClusterError(
                f"{role} at {address} lacks hashigane: install version {__version__} there"
            ) from None
        except Exception:  # the run itself copes with a lost worker, or reports a lost cluster
            return


def _silence_logs() -> None:
    """What goes wrong is raised; Dask would also log it, with tracebacks."""
    packages = ("distributed", "tornado", "asyncio")
    # Dask gives some loggers a level of their own, which overrules their package's.
    for name in [*packages, *logging.root.manager.loggerDict]:
        if name.partition(".")[0] in packages:
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)


# The rest runs on the workers. These are the tasks at work there, and the pool that sent each.
_at_work: dict[Cancel, str] = {}


def _perform(pool: str, version: str, parcel: bytes) -> bytes:
    cancel = Cancel()
    _at_work[cancel] = pool
    try:
        if version != __version__:
            raise ClusterError(f"a worker has hashigane {__version__}, but this is {version}")
        work, task = pickle.loads(parcel)
        return pickle.dumps((work(task, cancel), None))
    except HashiganeError as error:
        return pickle.dumps((None, error))
    finally:
        del _at_work[cancel]


def _cancel_all(pool: str) -> None:
    for cancel, sender in _at_work.copy().items():
        if sender == pool:
            cancel.set()
