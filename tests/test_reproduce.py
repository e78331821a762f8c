import html
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp

from lvq_nb import __version__
from lvq_nb.cli.outputs import REPORT, RESULTS
from lvq_nb.metrics import average_scores
from lvq_nb.papers import montejo, umer
from lvq_nb.papers.evidence import Claim, judge, resample, resampled_f1


def reproduce(out, *options):
    """The command's tables, and its report as text."""
    command = [Path(sys.executable).with_name("lvq-nb"), "reproduce", "--seeds", "3", "--out", out]
    run = subprocess.run([*command, *options], capture_output=True, errors="replace")
    assert run.returncode == 0 and "100%" in run.stderr and "ncbv5" in run.stdout, run.stderr
    assert "Warning" not in run.stderr
    tables = {path.stem: pd.read_csv(path) for path in out.glob("*.csv")}
    assert all(RESULTS.matches(path) for path in out.glob("*.csv"))
    assert REPORT.matches(out / "report.html")
    return tables, html.unescape((out / "report.html").read_text("utf-8"))


def test_the_command_writes_every_table_and_an_offline_report(tmp_path):
    tables, page = reproduce(tmp_path / "new")
    assert set(tables) >= {
        f"{p}_table{n + 1}" for p, last in [("umer", 3), ("montejo", 6)] for n in range(last)
    }
    assert all(table.corpus.str.startswith("reuters").all() for table in tables.values())
    for number in 2, 3:
        olvq1 = tables[f"umer_table{number}"].set_index("method").loc["OLVQ1", umer.TOPICS]
        assert olvq1.mean() >= 0.80 and olvq1.min() >= 0.50
    for number in 3, 4, 5, 6:
        table = tables[f"montejo_table{number}"]
        assert table.experiment.tolist() == list(montejo.EXPERIMENTS)
        assert table[montejo.SCORES].stack().between(0.2, 1).all() and (table.f1_sd > 0).all()
    assert tables["montejo_table6"].set_index("experiment").f1["ncbv5"] >= 0.80
    assert tables["montejo_table2"].filter(regex="tives$").sum(axis=1).tolist() == pytest.approx(
        [3019] * 6
    )

    assert page.count("<svg") == 9 and not re.search(r'<script|(src|href)="http', page)
    untrained = tables["umer_table3"].set_index("method").macro_f1["Untrained"]
    assert f"macro-F1 of {untrained:.3f}" in page[: page.index("<table")]
    for words in "doi:10.3923/itj.2007.154.159", "doi:10.5220/0002419302130221", __version__:
        assert words in page
    for paper in "umer", "montejo":
        claims = tables[f"{paper}_claims"]
        assert all(reason in page for reason in claims.reason)
        assert set(tables[f"{paper}_comparisons"].claim) == set(claims.claim)

    lengths = tables["montejo_lengths"].pivot(index="epochs", columns="experiment", values="f1")
    micro = tables["montejo_table6"].set_index("experiment")
    assert (micro.epochs == 5).all()
    assert lengths.loc[5].tolist() == pytest.approx(micro.f1[lengths.columns].tolist())
    assert lengths.loc[0].tolist() == pytest.approx(micro.untrained_f1[lengths.columns].tolist())


def test_the_command_on_hep_ex(tmp_path, monkeypatch):
    """A made-up file, in which each keyword has words of its own, but one is on nearly everything."""
    pick = random.Random(0)
    records = []
    for number in range(240):
        keywords = pick.sample(range(12), 2)
        words = [f"{pick.choice('abc')}topic{keyword}" for keyword in keywords for _ in range(6)]
        marked = [f"kw{keyword}: detail" for keyword in keywords] + ["Talk"] * (number % 50 > 0)
        records.append(
            f"<record><title>Run {number}</title><description>{number} {' '.join(words)}</description>"
            f"{''.join(f'<KEYWORD>{keyword}</KEYWORD>' for keyword in marked)}</record>"
        )
    (tmp_path / "hep-ex").mkdir()
    (tmp_path / "hep-ex/metadata-hepex.xml").write_text(f"<records>{''.join(records)}</records>")
    monkeypatch.setenv("LVQ_NB_DATA", str(tmp_path))

    tables, page = reproduce(tmp_path / "out", "--corpus", "hep-ex")
    micro = tables["montejo_table6"]
    assert (micro.corpus == "hep-ex").all() and (micro.labels == 13).all() and micro.f1.min() > 0.7
    assert micro.published_f1.tolist() == montejo.PUBLISHED.f1["micro"].tolist()
    assert tables["montejo_table1"].loc[0, ["label", "documents"]].tolist() == ["talk", 235]
    assert "montejo_earlier_study" not in tables and "on hep-ex, with 240 documents" in page


def test_a_label_that_is_given_to_every_document_is_noticed():
    outcomes = dict(true_positives=70, false_positives=[30, 30, 5], false_negatives=0)
    counts = pd.DataFrame(
        outcomes | dict(true_negatives=[0, 0, 25], experiment=list("aab"), rank=1)
    )
    results = montejo.Results(None, None, counts, None)
    assert montejo.given_to_all(results).to_dict() == {"a": 2, "b": 0}


@pytest.mark.parametrize("average", ["micro", "category", "document"])
def test_a_resample_scores_as_the_drawn_documents_would(average):
    true, assigned = np.random.default_rng(0).random((2, 40, 6)) < 0.3
    weights = resample(np.arange(40) // 2)
    assert (weights[:, ::2] == weights[:, 1::2]).all() and (weights.sum(axis=1) == 40).all()
    f1 = resampled_f1(sp.csr_array(true * 1), sp.csr_array(assigned * 1), weights, average)
    for at in range(3):
        drawn = np.arange(40).repeat(weights[at].astype(int))
        assert f1[at] == pytest.approx(average_scores(true[drawn], assigned[drawn], average).f1)


def test_one_comparison_of_many_does_not_sink_a_claim_by_luck():
    unlucky = {"unlucky": [-1, -1.2, -1.6]}
    assert judge(Claim("", "", "above", 0, unlucky))["verdict"] == "fails"
    others = {str(number): [1, 1.1, 1.2] for number in range(19)}
    assert judge(Claim("", "", "above", 0, unlucky | others))["verdict"] == "inconclusive"


@pytest.mark.parametrize(
    "values, verdict",
    [([0, 0.1, -0.1], "holds"), ([0, 3, -3], "inconclusive"), ([-2, -2.1, -1.9], "fails")],
)
def test_no_effect_is_shown_only_by_a_narrow_interval(values, verdict):
    assert judge(Claim("", "", "within", 1, {"a": values}))["verdict"] == verdict


def test_discarded_labels_count_as_zero_in_the_plain_columns(news):
    averages = montejo.run_experiments(news, seeds=[0]).averages.query("average == 'category'")
    assert (averages.labels_kept < len(news.classes)).all()
    assert (averages.f1 * len(news.classes)).tolist() == pytest.approx(
        (averages.f1_kept * averages.labels_kept).tolist()
    )


@pytest.mark.parametrize(
    "parts, verdict, deciding",
    [
        ("ab", "holds", "b"),
        ("abc", "inconclusive", "c"),
        ("acd", "fails", "d"),
    ],
)
@pytest.mark.parametrize("side, sign", [("above", 1), ("below", -1)])
def test_a_claim_is_as_strong_as_its_weakest_part(parts, verdict, deciding, side, sign):
    values = {"a": [5, 5.1, 5.2], "b": [1, 1.1, 1.2], "c": [-9, 0, 6], "d": [-1, -1.1, -1.2]}
    found = judge(
        Claim("", "", side, 0, {name: [sign * v for v in values[name]] for name in parts})
    )
    assert (found["verdict"], found["deciding_part"]) == (verdict, deciding)
