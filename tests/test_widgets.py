"""The explorers without a browser. Errors in callbacks are only logged, so these call `refresh`."""

import json

import ipywidgets
import numpy as np
import pytest
import vl_convert

from lvq_nb import Corpus, train_codebook
from lvq_nb.lvq import RULES, presentation_order
from lvq_nb.widgets import (
    BalanceExplorer,
    CodebookExplorer,
    TagAText,
    ThresholdExplorer,
    TrainingPlayground,
)
from lvq_nb.widgets.explorer import split_corpus
from lvq_nb.widgets.playground import STEPS, film, plane_points

ON_A_CORPUS = [CodebookExplorer, BalanceExplorer, ThresholdExplorer, TagAText]
MARKUP = "<script>alert('a')</script>"
TEXTS = ["oil well", "oil rig", "oil tanker", "corn crop", "corn field", "corn oil harvest"]
CORPORA = {
    "single": [[MARKUP]] * 3 + [["farm"]] * 3,
    "multi": [[MARKUP], [MARKUP], [MARKUP, "sea"], ["farm"], [], ["farm", MARKUP]],
}
CHANGES = {
    TrainingPlayground: dict(
        rule="lvq3",
        size=4,
        start="rows",
        rate=0.3,
        window=0.6,
        epsilon=0.5,
        data="Reuters",
        step=50,
    ),
    CodebookExplorer: dict(rule="margin", size=5, start="rows"),
    BalanceExplorer: dict(ncb1=5, sides="balanced", balance_factor="auto", alpha=0.6),
    ThresholdExplorer: dict(threshold=0.2, label="ship", method="lvq1"),
    TagAText: dict(text="Coffee quotas and sugar prices", label="sugar"),
}


def on_screen(explorer):
    """The text, the chart's specification or None, and the details."""
    screen = explorer.screen
    outputs = screen.layers[0].outputs
    spec = outputs[0]["data"]["application/vnd.vegalite.v5+json"] if outputs else None
    return screen.text.value, spec, screen.details.value


def shown(explorer, **settings):
    for name, value in settings.items():
        explorer.controls[name].value = value
    explorer.refresh()
    return on_screen(explorer)


def corpus_of(labels):
    return Corpus(list(map(str, range(len(labels)))), TEXTS[: len(labels)], labels)


def typed(kind):
    return {"text": f"oil {MARKUP}"} if kind is TagAText else {}


@pytest.mark.parametrize("kind", CHANGES)
def test_every_control_changes_the_chart(kind):
    explorer = kind()
    before = shown(explorer)[1]
    assert set(CHANGES[kind]) == set(explorer.controls)
    for name, value in CHANGES[kind].items():
        explorer.controls[name].value = value
        after = on_screen(explorer)[1]
        assert after and after["datasets"] != before["datasets"], name
        before = after


@pytest.mark.parametrize("labels", CORPORA)
@pytest.mark.parametrize("kind", ON_A_CORPUS)
def test_a_tiny_corpus_with_markup_in_its_labels(kind, labels):
    text, spec, details = shown(kind(corpus_of(CORPORA[labels])), **typed(kind))
    assert spec, text
    assert "<script" not in text + details + vl_convert.vegalite_to_svg(spec)
    assert "&lt;script&gt;" in details or MARKUP in json.dumps(spec)


@pytest.mark.parametrize("labels", [[], [["a"]], [["a"]] * 4, [[]] * 4])
@pytest.mark.parametrize("kind", ON_A_CORPUS)
def test_a_corpus_with_nothing_to_learn_gives_a_message(kind, labels):
    text, spec, _ = shown(kind(corpus_of(labels)), **typed(kind))
    assert spec is None and 'role="alert"' in text and "to learn" in text


def test_the_margin_rules_long_vectors_are_not_called_divergence():
    assert 'role="alert"' not in shown(CodebookExplorer(), rule="margin", size=1)[0]


@pytest.mark.parametrize(
    "kind, settings, message",
    [
        (TrainingPlayground, dict(rate=0), "above 0"),
        (TrainingPlayground, dict(rule="lvq2.1", size=1, window=1, data="lopsided"), "diverging"),
        (TrainingPlayground, dict(rule="olvq3", size=1, window=1, rate=0.9), "diverg"),
        (CodebookExplorer, dict(size=1, rule="olvq1", start="rows"), "diverg"),
        (BalanceExplorer, dict(alpha=1), "No label"),
        (ThresholdExplorer, dict(threshold=1), "never assigned"),
        (TagAText, dict(text="zzzqqq"), "knows none"),
    ],
)
def test_a_hopeless_setting_gives_a_message_that_goes_away(kind, settings, message):
    explorer = kind()
    start = {name: control.value for name, control in explorer.controls.items()}
    assert message in shown(explorer, **settings)[0]
    text, spec, _ = shown(explorer, **start)
    assert spec and 'role="alert"' not in text


def test_progress_shows_while_it_trains():
    explorer = TrainingPlayground()
    seen = []
    explorer.screen.progress.observe(lambda change: seen.append(change.new), "value")
    explorer.controls["size"].value = 5
    assert len(seen) == 2 and "<progress>" in seen[0] and seen[1] == ""


@pytest.mark.parametrize("rule", RULES)
def test_the_film_ends_where_the_kernel_does(rule):
    X, y = plane_points("moons")
    run = film("moons", rule, 3, "kmeans", 0.1)
    order = presentation_order(np.ones(150), STEPS, 0)
    at_once = train_codebook(X, y, run.frames[0], run.labels, order, rule, 0.1)
    np.testing.assert_allclose(run.frames[-1], at_once, atol=1e-9)


def test_the_split_loses_and_shares_no_document(news):
    split = split_corpus(news)
    assert sorted(split.train.ids + split.held_out.ids) == sorted(news.ids)
    assert 0.2 < len(split.held_out) / len(news) < 0.3


def test_a_counterpart_draws_what_the_live_explorer_does():
    explorer = TrainingPlayground()
    spec = explorer.counterpart(size=[1, 2], step=np.arange(0, 300, 100)).to_dict()
    spec["params"][0]["value"] = 1
    spec["params"][1]["value"] = 100
    live = shown(explorer, size=2, step=100)[1]

    def marks(spec):
        parts = vl_convert.vegalite_to_svg(spec).split('aria-label="')
        return [part.partition('"')[0] for part in parts[1:]]

    assert marks(spec) == marks(live)


def test_an_unattended_notebook_makes_no_widgets(monkeypatch, capsys):
    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    TrainingPlayground()._ipython_display_()
    assert not made and "Markdown" in capsys.readouterr().out
