"""Tagger.fit on large generated corpora, on all cores, once each. Each runs in a process of its own."""

import resource
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import Any

from lvq_nb import Tagger

from .generated import generate

SIZES = [(10_000, 1000), (100_000, 1000), (10_000, 10_000), (200_000, 5000)]


def measure(n_documents: int, n_labels: int) -> dict[str, Any]:
    corpus = generate(n_documents + 1000, n_labels)
    Tagger().fit(corpus.texts[:100], corpus.labels[:100])
    began = perf_counter()
    tagger = Tagger(n_jobs=-1).fit(corpus.texts[1000:], corpus.labels[1000:])
    seconds = perf_counter() - began
    with tempfile.TemporaryDirectory() as folder:
        tagger.save(path := Path(folder, "model.lvq"))
        return {
            "documents": n_documents,
            "labels": len(tagger.classes_),
            "terms": tagger.model_.features.n_columns,
            "seconds": seconds,
            "ns_a_pair": 1e9 * seconds / (n_documents * len(tagger.classes_)),
            "peak_memory_MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 // 10**6,
            "file_MB": path.stat().st_size // 10**6,
            "micro_f1": tagger.score(corpus.texts[:1000], corpus.labels[:1000]),
        }


def run() -> Iterator[dict[str, Any]]:
    for size in SIZES:
        with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
            yield pool.submit(measure, *size).result()
