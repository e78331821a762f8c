"""The command as a real process, under limits, signals and pipes."""

import gzip
import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from samples import LABELS, TEXTS

from lvq_nb import Tagger

needs_posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits, signals or pipes")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits address space")
COMMAND = Path(sys.executable).with_name("lvq-nb")
MODEL = Path(__file__).with_name("models") / "format1.lvq"


def limited(limit, size, *command):
    import resource

    def restrict():
        resource.setrlimit(getattr(resource, limit), (size, size))

    # A limit on the size of files would cut cached bytecode short, and break every later run.
    settings = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        command, preexec_fn=restrict, capture_output=True, text=True, env=settings
    )


def write_training_file(path):
    path.write_text(
        "".join(json.dumps({"text": t, "labels": row}) + "\n" for t, row in zip(TEXTS, LABELS))
    )
    return path


@needs_posix
def test_a_full_disk_leaves_the_old_model(tmp_path):
    # Compile now: under the limit, the cache could not be written either.
    Tagger().fit(TEXTS, LABELS)
    (model := tmp_path / "m.lvq").write_bytes(MODEL.read_bytes())
    run = limited(
        "RLIMIT_FSIZE",
        1000,
        COMMAND,
        "train",
        write_training_file(tmp_path / "a.jsonl"),
        "--model",
        model,
    )
    assert run.returncode == 1 and "too large" in run.stderr and "Traceback" not in run.stderr
    assert model.read_bytes() == MODEL.read_bytes() and len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("kind", ["one line", "many lines", "gzip", "xlsx"])
@needs_linux
def test_oversized_input_is_refused_within_2_gb(tmp_path, kind):
    path = tmp_path / {"gzip": "a.csv.gz", "xlsx": "a.xlsx"}.get(kind, "a.csv")
    if kind == "gzip":
        path.write_bytes(gzip.compress(b"text\n") + gzip.compress(b"a\n" * 2**23) * 300)  # 5 GB.
    elif kind == "xlsx":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("xl/sharedStrings.xml", bytes(300 * 2**20))
    else:
        path.write_text(
            'text\n"' + ("a" * 99 + ("a" if kind == "one line" else "\n")) * 250_000 + '"\n'
        )
    run = limited("RLIMIT_AS", 2 * 2**30, COMMAND, "predict", MODEL, path)
    assert run.returncode == 1 and "limit" in run.stderr and len(run.stderr.splitlines()) == 1, (
        run.stderr
    )


@needs_linux
def test_an_oversized_codebook_is_refused_within_2_gb():
    code = """import scipy.sparse as sp, lvq_nb
lvq_nb.LVQClassifier("lvq1", 1000).fit(sp.eye(4000, 10**6, format="csr"), [0, 1] * 2000)"""
    assert (
        "the limit is 4 GiB" in limited("RLIMIT_AS", 2 * 2**30, sys.executable, "-c", code).stderr
    )


@needs_linux
def test_many_labels_over_a_million_features_train_within_2_gb():
    code = """import numpy as np, scipy.sparse as sp, lvq_nb
Y = np.tile(np.eye(128, dtype=int), (5, 1))
X = sp.csr_array(Y, dtype=np.float32)
X.resize(640, 2**20)
print(lvq_nb.ASBC().fit(X, Y, validation=(X, Y)).score(X, Y))"""
    run = limited("RLIMIT_AS", 2 * 2**30, sys.executable, "-c", code)
    assert run.stdout == "1.0\n", run.stderr


@needs_posix
def test_pipes_in_and_a_closed_pipe_out():
    with subprocess.Popen(
        [COMMAND, "predict", MODEL, "-"], stdin=-1, stdout=-1, stderr=-1
    ) as process:
        process.stdin.write(b"wheat harvest\n" * 20_000)
        process.stdin.close()
        assert json.loads(process.stdout.readline())["labels"] == ["grain"]
        process.stdout.close()
        progress = b"Compiling", b"Tagging"  # The second shows only on a slow computer.
        assert [line for line in process.stderr if not line.strip().startswith(progress)] == []


def test_compiling_is_announced_once_and_then_cached(tmp_path):
    (texts := tmp_path / "new.txt").write_text("wheat harvest\n")
    new_cache = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    first, second = (
        subprocess.run([COMMAND, "predict", MODEL, texts], env=new_cache, capture_output=True)
        for _ in range(2)
    )
    assert first.stderr.count(b"Compiling") == 1 and b"Compiling" not in second.stderr
    assert json.loads(first.stdout) == json.loads(second.stdout)


@pytest.mark.parametrize("n_jobs", [1, 2])
@needs_posix
def test_ctrl_c_stops_a_fit_that_would_take_many_minutes(n_jobs):
    code = f"""import numpy as np, lvq_nb
rng = np.random.default_rng(0)
X = rng.normal(size=(500, 1000))
def fit(epochs):
    lvq = lvq_nb.LVQClassifier("lvq1", 20, epochs=epochs)
    lvq_nb.ASBC([lvq], n_jobs={n_jobs}).fit(X, X[:, :32] > 0)
fit(1)
print("compiled", flush=True)
fit(20_000)"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=-1, stderr=-1) as process:
        try:
            assert process.stdout.readline() == b"compiled\n"
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(2)
            process.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in process.communicate(timeout=60)[1]
        finally:
            process.kill()


def test_the_kernels_stay_in_bounds(tmp_path):
    """The kernel tests and a whole tagger again, compiled with every index checked."""
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    files = [
        Path(__file__).with_name(f"test_{name}.py")
        for name in ("kernel", "properties", "awkward_data", "text")
    ]
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        "-k",
        "not drift",
        *files,
    ]
    run = subprocess.run(command, env=checked, capture_output=True, errors="replace")
    assert run.returncode == 0, run.stdout[-3000:]
