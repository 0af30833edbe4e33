"""Chooses between threads and a cluster."""

from .cores import usable_cores
from .pool import Pool, ThreadPool


def open_pool(jobs: int | None = None, cluster: str | None = None) -> Pool:
    """`cluster` is a Dask scheduler's address, or "local" for `jobs` worker processes."""
    if cluster is None:
        return ThreadPool(jobs or usable_cores())
    from .cluster import ClusterPool

    return ClusterPool(cluster, jobs or usable_cores())
