"""How long each explorer takes to answer in Python. The browser's drawing is not included."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

from lvq_nb.widgets import (
    BalanceExplorer,
    CodebookExplorer,
    TagAText,
    ThresholdExplorer,
    TrainingPlayground,
)
from lvq_nb.widgets.explorer import Explorer

from .corpora import splits
from .generated import generate
from .timing import timed

CHANGES: dict[type[Explorer], dict[str, Any]] = {
    TrainingPlayground: dict(rule="lvq3", size=4, start="rows", rate=0.3, data="Reuters", step=50),
    CodebookExplorer: dict(rule="margin", size=5, start="rows"),
    BalanceExplorer: dict(ncb1=5, sides="balanced", balance_factor="auto", alpha=0.6),
    ThresholdExplorer: dict(threshold=0.2, method="lvq1"),
    TagAText: dict(text="Coffee quotas and sugar prices, neutrino mass, w1x w2x w3x"),
}


def opened(make: Callable[[], Explorer]) -> Explorer:
    explorer = make()
    explorer.refresh()
    return explorer


def measure(make: Callable[[], Explorer], changes: dict[str, Any]) -> dict[str, float]:
    """Each change is made once, in turn, so that none is answered from a cache."""
    (opening, explorer) = timed(partial(opened, make), 3)
    seconds = []
    for name, value in changes.items():
        began = perf_counter()
        explorer.controls[name].value = value
        seconds.append(perf_counter() - began)
        if 'role="alert"' in explorer.screen.text.value:
            raise RuntimeError(f"{explorer.title} shows a problem: {explorer.screen.text.value}")
    times = {"open": opening, "median_change": median(seconds), "slowest_change": max(seconds)}
    return {f"{name}_ms": 1000 * value for name, value in times.items()}


def run() -> Iterator[dict[str, Any]]:
    corpora = {"its own": None, "300 generated texts": generate(300, 8, 20_000)}
    corpora |= {name: train for name, train, _ in splits("hep-ph-2000")}
    for kind, changes in CHANGES.items():
        for name, corpus in corpora.items():
            if corpus is None or kind is not TrainingPlayground:
                make = kind if corpus is None else partial(kind, corpus)
                yield {"explorer": kind.title, "data": name, **measure(make, changes)}
