"""An ordered, bounded map over threads or a cluster."""

from __future__ import annotations

import heapq
import threading
from abc import ABC, abstractmethod
from collections import deque
from functools import partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from .._core.budget import Cancel

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence

    # Takes what a task returned, or else what it raised.
    Deliver = Callable[[Any, BaseException | None], None]

Task = TypeVar("Task")
Result = TypeVar("Result")

# Behind a slow task the others go on, until the results that wait for their turn weigh this much.
_MOST_BYTES_HELD = 64 << 20
_BYTES_PER_RESULT = 4096
_SECONDS_TO_STOP = 0.3
# Workers live on these while the thread that hands tasks out is writing, or waits for a core.
_TASKS_IN_RESERVE = 16


class Unfinished(Generic[Task, Result]):
    """What work returns to share out the rest of a task. Their results follow this one."""

    def __init__(self, result: Result, rest: Sequence[Task]) -> None:
        self.result = result
        self.rest = rest


class Pool(ABC):
    """Workers. Leaving the `with` block cancels whatever they still do."""

    # How long a task should last for its overhead not to matter, and how much input that takes.
    task_seconds: float
    task_bytes: int

    def __enter__(self) -> Self:
        return self

    @abstractmethod
    def __exit__(self, *_: object) -> None: ...

    @abstractmethod
    def capacity(self) -> int:
        """How many tasks to have under way for no worker to wait."""

    @abstractmethod
    def submit(self, work: Callable[[Any, Cancel], Any], task: Any, deliver: Deliver) -> None: ...

    def map(
        self,
        work: Callable[[Task, Cancel], Result | Unfinished[Task, Result]],
        tasks: Iterable[Task],
        weigh: Callable[[Result], int] = lambda _: 0,
    ) -> Iterator[Result]:
        """The results in the order of their tasks, each as soon as its turn has come.

        Tasks are drawn as they are needed, on another thread, so they may be slow to come or
        endless. An error of `work` or `tasks` is raised in its place in the order. `weigh` gives
        the bytes of a result that may be large.
        """
        return _Run(self, work, weigh).results(tasks)


class ThreadPool(Pool):
    """Starts threads as they are needed. `concurrent.futures` takes too long to import."""

    task_seconds = 0.03
    task_bytes = 0

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._cancel = Cancel()
        self._queue: SimpleQueue[tuple[Callable[[], Any], Deliver] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []

    def __exit__(self, *_: object) -> None:
        self._cancel.set()
        for _thread in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join(_SECONDS_TO_STOP / len(self._threads))

    def capacity(self) -> int:
        return 2 * self._jobs + _TASKS_IN_RESERVE

    def submit(self, work: Callable[[Any, Cancel], Any], task: Any, deliver: Deliver) -> None:
        self._queue.put((partial(work, task, self._cancel), deliver))
        if len(self._threads) < self._jobs:
            thread = threading.Thread(target=self._serve, daemon=True)
            try:
                thread.start()
            except RuntimeError:  # the system allows no more threads
                if not self._threads:
                    raise
                self._jobs = len(self._threads)
            else:
                self._threads.append(thread)

    def _serve(self) -> None:
        while (job := self._queue.get()) and not self._cancel.is_set():
            call, deliver = job
            try:
                deliver(call(), None)
            except BaseException as error:
                deliver(None, error)


class _Slot:
    """A task's place in the order. The parts of an unfinished task extend its key."""

    def __init__(self, key: tuple[int, ...]) -> None:
        self.key = key
        self.done = False
        self.result: Any = None
        self.error: BaseException | None = None
        self.weight = 0
        self.parts: list[_Slot] = []


class _Run:
    """One map. Its state belongs to the caller's thread; other threads post calls to `_events`."""

    def __init__(
        self, pool: Pool, work: Callable[[Any, Cancel], Any], weigh: Callable[[Any], int]
    ) -> None:
        self._pool = pool
        self._work = work
        self._weigh = weigh
        self._events: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._requests: SimpleQueue[bool] = SimpleQueue()
        self._order: deque[_Slot] = deque()
        self._waiting: list[tuple[tuple[int, ...], _Slot, Any]] = []
        self._requested = 0
        self._running = 0
        self._bytes_held = 0
        self._exhausted = False

    def results(self, tasks: Iterable[Any]) -> Iterator[Any]:
        threading.Thread(target=self._feed, args=(tasks,), daemon=True).start()
        try:
            while self._order or not self._exhausted:
                self._keep_workers_busy()
                if self._order and self._order[0].done and self._events.empty():
                    yield self._take_first()
                else:
                    self._handle_next_event()
        finally:
            self._requests.put(False)

    def _handle_next_event(self) -> None:
        try:
            # On Windows Ctrl-C does not end a wait.
            event = self._events.get(timeout=0.05)
        except Empty:
            return
        event()

    def _keep_workers_busy(self) -> None:
        capacity = self._pool.capacity()
        has_room = self._bytes_held < _MOST_BYTES_HELD
        # With no room left, only the task that all the others wait for may start.
        while self._waiting and self._running < capacity:
            if not has_room and self._waiting[0][1] is not self._order[0]:
                break
            _, slot, task = heapq.heappop(self._waiting)
            self._running += 1
            self._pool.submit(self._work, task, partial(self._post, self._finish, slot))
        while has_room and self._requested + len(self._waiting) + self._running < capacity:
            self._requested += 1
            self._requests.put(True)

    def _take_first(self) -> Any:
        slot = self._order.popleft()
        self._order.extendleft(reversed(slot.parts))
        self._bytes_held -= slot.weight
        if slot.error is not None:
            raise slot.error
        return slot.result

    def _post(self, method: Callable[..., None], *arguments: object) -> None:
        self._events.put(partial(method, *arguments))

    def _feed(self, tasks: Iterable[Any]) -> None:
        try:
            for number, task in enumerate(tasks):
                if not self._requests.get():
                    return
                self._post(self._accept, number, task)
        except BaseException as error:
            self._post(self._end, error)
        else:
            self._post(self._end, None)

    def _accept(self, number: int, task: Any) -> None:
        self._requested -= 1
        self._order.append(self._enqueue((number,), task))

    def _enqueue(self, key: tuple[int, ...], task: Any) -> _Slot:
        slot = _Slot(key)
        heapq.heappush(self._waiting, (key, slot, task))
        return slot

    def _end(self, error: BaseException | None) -> None:
        self._exhausted = True
        if error is not None:
            slot = _Slot(())
            slot.done, slot.error = True, error
            self._order.append(slot)

    def _finish(self, slot: _Slot, result: Any, error: BaseException | None) -> None:
        self._running -= 1
        if isinstance(result, Unfinished):
            numbered = enumerate(result.rest)
            slot.parts = [self._enqueue((*slot.key, part), task) for part, task in numbered]
            result = result.result
        slot.done, slot.result, slot.error = True, result, error
        slot.weight = _BYTES_PER_RESULT + (0 if error else self._weigh(result))
        self._bytes_held += slot.weight
