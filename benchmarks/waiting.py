"""What a user waits for at the command line, start-up included."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter, sleep
from typing import Any

from .generated import generate
from .timing import timed
from .width import write_files

COMMAND = Path(sys.executable).with_name("lvq-nb")


def seconds_to_stop(folder: Path) -> float:
    """From Ctrl-C, once training is under way, to the end of the process."""
    command = [COMMAND, "train", "long.txt", "--model", "long.lvq"]
    corpus = generate(30_000, 5000)
    lines = (f"__label__{row[0]} {text}\n" for text, row in zip(corpus.texts, corpus.labels))
    (folder / "long.txt").write_text("".join(lines))
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "Training" in line)
        sleep(1)
        began = perf_counter()
        process.send_signal(signal.SIGINT)
        process.communicate()
    if process.returncode != 130:
        raise RuntimeError("Ctrl-C did not stop the command. A background job ignores it.")
    return perf_counter() - began


def run() -> Iterator[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(generate(10_000, 100, 20_000), folder)
        (folder / "one.txt").write_text("w1x w2x w3x\n")
        new_cache = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")}

        def command(line: str) -> None:
            subprocess.run(
                [COMMAND, *line.split()], cwd=folder, env=new_cache, check=True, capture_output=True
            )

        began = perf_counter()
        command("train a.csv --model m.lvq")
        yield {
            "work": "train, 10,000 texts, first run with compilation",
            "seconds": perf_counter() - began,
        }
        for work, line in {
            "train, 10,000 texts": "train a.csv --model m.lvq",
            "--help": "--help",
            "predict, one text": "predict m.lvq one.txt",
            "predict, 10,000 texts": "predict m.lvq a.csv --out tags.csv",
            "predict --explain, 10,000 texts": "predict m.lvq a.csv --explain",
            "evaluate --report, 10,000 texts": "evaluate m.lvq a.csv --report r.html",
        }.items():
            yield {"work": work, "seconds": timed(partial(command, line), 3)[0]}
        yield {"work": "Ctrl-C during a long train", "seconds": seconds_to_stop(folder)}
