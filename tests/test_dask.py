import numpy as np
from dask.distributed import Client, LocalCluster
from joblib import parallel_config

from lvq_nb import Tagger
from lvq_nb.asbc.training_sets import TrainingSet


def test_a_cluster_of_processes_gives_the_same_model_and_gets_the_data_once(news, monkeypatch):
    # Four times the labels make several batches.
    labels = [[f"{label} {at % 4}" for label in row] for at, row in enumerate(news.labels)]
    on_threads = Tagger(n_jobs=2).fit(news.texts, labels)
    sent = []
    run_here = []

    def note_sending(training_set):
        sent.append(training_set)
        return vars(training_set)

    monkeypatch.setattr(TrainingSet, "__getstate__", note_sending, raising=False)
    monkeypatch.setattr("lvq_nb.asbc.selection.compact", lambda *_: run_here.append(1))
    settings = dict(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with LocalCluster(**settings) as cluster, Client(cluster), parallel_config(backend="dask"):
        on_dask = Tagger(n_jobs=-1).fit(news.texts, labels)

    assert len(on_dask.classes_) > 128 and not run_here
    assert len(sent) == len(set(sent)) > 1, "each fold, and the whole corpus, is sent once"
    np.testing.assert_array_equal(
        on_dask.predict_proba(news.texts), on_threads.predict_proba(news.texts)
    )
