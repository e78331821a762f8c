import numpy as np
from dask.distributed import Client, LocalCluster
from joblib import parallel_config

from lvq_nb import Tagger
from lvq_nb.selection import Contest


def test_a_cluster_of_processes_gives_the_same_model_and_gets_the_data_once(news, monkeypatch):
    labels = [
        [f"{label} {at % 4}" for label in row] for at, row in enumerate(news.labels)
    ]  # Several blocks.
    on_threads = Tagger(n_jobs=2).fit(news.texts, labels)
    times_sent, groups_run_here = [], []
    monkeypatch.setattr(
        Contest, "__getstate__", lambda self: times_sent.append(1) or vars(self), raising=False
    )
    monkeypatch.setattr("lvq_nb.selection.compact_block", lambda *_: groups_run_here.append(1))

    settings = dict(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with LocalCluster(**settings) as cluster, Client(cluster), parallel_config(backend="dask"):
        on_dask = Tagger(n_jobs=-1).fit(news.texts, labels)
    assert len(on_dask.classes_) > 128 and len(times_sent) == 1 and not groups_run_here
    np.testing.assert_array_equal(
        on_dask.predict_proba(news.texts), on_threads.predict_proba(news.texts)
    )
