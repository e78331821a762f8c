"""How every benchmark measures."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import TypeVar

Result = TypeVar("Result")


def timed(work: Callable[[], Result], repeats: int = 5) -> tuple[float, Result]:
    """The median seconds of some runs after one to warm up, and the result.

    Work that takes over 10 s is run only once, since warming up is then no part of its time worth noting.
    """
    began = perf_counter()
    result = work()
    seconds = []
    if (first := perf_counter() - began) > 10:
        return first, result
    for _ in range(repeats):
        began = perf_counter()
        result = work()
        seconds.append(perf_counter() - began)
    return median(seconds), result
