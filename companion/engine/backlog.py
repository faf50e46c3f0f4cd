"""Sums that are too long for one input. An open window works them out between inputs."""

from collections.abc import Callable, Iterator

Worker = Callable[[Iterator[None]], None]

_workers: list[Worker] = []


def work_for(worker: Worker) -> Callable[[], None]:
    """The worker runs the steps and then redraws, which asks again. Returns the way to stop."""
    _workers.append(worker)
    return lambda: _workers.remove(worker)


def put_off(steps: Iterator[None]) -> bool:
    """False if nobody is there to do it, as in a script: the caller then waits for its sum."""
    if _workers:
        _workers[-1](steps)
    return bool(_workers)
