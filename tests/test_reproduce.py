import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from lvq_nb.papers import montejo, umer
from lvq_nb.papers.evidence import Claim, judge


def test_the_command_writes_every_table_and_an_offline_report(tmp_path):
    command = [Path(sys.executable).with_name("lvq-nb"), "reproduce", "--out", tmp_path / "new"]
    run = subprocess.run(command, capture_output=True, errors="replace")
    assert run.returncode == 0 and "100%" in run.stderr and "ncbv5" in run.stdout, run.stderr

    tables = {path.stem: pd.read_csv(path) for path in (tmp_path / "new").glob("*.csv")}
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

    page = (tmp_path / "new" / "report.html").read_text("utf-8")
    assert page.count("<svg") == 6 and not re.search(r'<script|(src|href)="http', page)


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
