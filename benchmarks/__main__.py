"""Run some or all of the benchmarks, and print their tables."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import Any

import nbformat
import pandas as pd
from threadpoolctl import threadpool_limits

from lvq_nb._support.output import text_table

PAGE = Path(__file__).parent.parent / "nbs/guide/benchmarks.ipynb"
SUITES = {
    "accuracy": "accuracy.run",
    "short_texts": "short_texts.run",
    "matrices": "training.from_matrices",
    "raw_text": "training.from_text",
    "short_text_times": "short_texts.times",
    "many_labels": "training.many_labels",
    "text": "text.run",
    "kernel": "kernel.run",
    "waiting": "waiting.run",
    "width": "width.run",
    "widgets": "widgets.run",
    "scale": "scale.run",
    "twins": "twins.run",
}


def publish(name: str, results: pd.DataFrame) -> None:
    """Replace a suite's figures in the benchmarks page, which has a cell for each."""
    page: Any = nbformat.read(PAGE, as_version=4)
    opening = f'#| hide\n{name} = figures("""'
    (cell,) = (cell for cell in page.cells if cell.source.startswith(opening))
    cell.source = f'{opening}\n{results.to_csv(index=False, float_format="%.4g")}""")'
    nbformat.write(page, PAGE)


def main() -> None:
    parser = argparse.ArgumentParser("make benchmark ARGS=", description=__doc__)
    parser.add_argument(
        "suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)} (default: all)"
    )
    parser.add_argument(
        "--publish", action="store_true", help="write the figures into the benchmarks page"
    )
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"there is no suite {unknown.pop()!r}")
    for name in options.suites or SUITES:
        module, function = SUITES[name].split(".")
        run = getattr(import_module(f"benchmarks.{module}"), function)
        with threadpool_limits(1):
            results = pd.DataFrame(run())
        if not results.empty:
            print(f"\n{name}\n{text_table(results)}", flush=True)
            if options.publish:
                publish(name, results)


if __name__ == "__main__":
    main()
