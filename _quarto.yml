# The site's look and its sidebar. nbs/_quarto.yml, which nbdev reads, includes this file.
format:
  html:
    # The default theme and MathML need no fonts or scripts from other hosts.
    theme: default
    html-math-method: mathml
    css: site/styles.css
    highlight-style: a11y
    toc: true
    grid:
      sidebar-width: 290px
      body-width: 900px
      margin-width: 200px

website:
  title: lvq_nb
  favicon: site/icon.svg
  search: true
  page-navigation: true
  sidebar:
    style: docked
    contents:
      - text: Home
        href: index.ipynb
      - section: The course
        contents:
          - course/01_corpora.ipynb
          - course/02_text.ipynb
          - course/03_rules.ipynb
          - course/04_codebooks.ipynb
          - course/05_lvq.ipynb
          - course/06_rocchio.ipynb
          - course/07_metrics.ipynb
          - course/08_asbc.ipynb
          - course/09_margin.ipynb
          - course/10_growing.ipynb
          - course/11_relevance.ipynb
          - course/12_calibration.ipynb
          - course/13_tagger.ipynb
      - section: Widgets
        contents:
          - widgets/01_playground.ipynb
          - widgets/02_codebook_explorer.ipynb
          - widgets/03_balance_explorer.ipynb
          - widgets/04_threshold_explorer.ipynb
          - widgets/05_tag_a_text.ipynb
          - widgets/06_explorer.ipynb
      - section: The papers
        contents:
          - papers/00_evidence.ipynb
          - papers/01_umer.ipynb
          - papers/02_montejo.ipynb
          - papers/03_future.ipynb
      - section: Guide
        contents:
          - guide/tagging.ipynb
          - guide/your_files.ipynb
          - guide/data.ipynb
          - guide/benchmarks.ipynb
          - guide/limits.ipynb
          - guide/api.ipynb
          - guide/contributing.ipynb
      - section: The source
        contents:  # Sections at this depth start closed.
          - source/index.ipynb
          - source/tuning.ipynb
          - section: Tagger
            contents:
              - source/tagger/estimator.ipynb
              - source/tagger/model.ipynb
              - source/tagger/explanations.ipynb
              - source/tagger/storage.ipynb
              - source/tagger/evaluation.ipynb
              - source/tagger/predictions.ipynb
          - section: Many labels
            contents:
              - source/asbc/methods.ipynb
              - source/asbc/joint.ipynb
              - source/asbc/bayes.ipynb
              - source/asbc/vote.ipynb
              - source/asbc/blending.ipynb
              - source/asbc/experts.ipynb
              - source/asbc/estimator.ipynb
              - source/asbc/settings.ipynb
              - source/asbc/documents.ipynb
              - source/asbc/training_sets.ipynb
              - source/asbc/relevance.ipynb
              - source/asbc/recipe.ipynb
              - source/asbc/selection.ipynb
              - source/asbc/batches.ipynb
              - source/asbc/one_vs_rest.ipynb
              - source/asbc/calibration.ipynb
              - source/asbc/thresholds.ipynb
              - source/asbc/filtering.ipynb
              - source/asbc/compaction.ipynb
              - source/asbc/linear.ipynb
              - source/asbc/decisions.ipynb
              - source/asbc/predictor.ipynb
          - section: One class a row
            contents:
              - source/lvq/classifier.ipynb
              - source/lvq/settings.ipynb
              - source/lvq/model.ipynb
              - source/lvq/growth.ipynb
              - source/lvq/trainer.ipynb
              - source/lvq/starts.ipynb
              - source/lvq/online.ipynb
              - source/lvq/kernel.ipynb
              - source/lvq/samples.ipynb
              - source/lvq/blocks.ipynb
              - source/lvq/temperature.ipynb
              - source/lvq/streaming.ipynb
              - source/rocchio.ipynb
          - section: Text
            contents:
              - source/text/features.ipynb
              - source/text/ngrams.ipynb
              - source/text/term_features.ipynb
              - source/text/term_choice.ipynb
              - source/text/encoder_files.ipynb
              - source/text/encoder.ipynb
              - source/text/sentence_features.ipynb
              - source/text/vectorizer.ipynb
              - source/text/tfidf.ipynb
              - source/text/terms.ipynb
              - source/text/words.ipynb
              - source/text/pieces.ipynb
              - source/text/languages.ipynb
              - source/text/tokenizer.ipynb
          - section: Metrics
            contents:
              - source/metrics/counts.ipynb
              - source/metrics/averages.ipynb
              - source/metrics/ranking.ipynb
              - source/metrics/folds.ipynb
              - source/metrics/repeats.ipynb
          - section: Corpora and files
            contents:
              - source/corpus/container.ipynb
              - source/corpus/labels.ipynb
              - source/corpus/reading.ipynb
              - source/corpus/options.ipynb
              - source/corpus/notes.ipynb
              - source/corpus/formats.ipynb
              - source/corpus/tables.ipynb
              - source/corpus/sources.ipynb
              - source/corpus/kinds.ipynb
              - source/corpus/delimited.ipynb
              - source/corpus/headers.ipynb
              - source/corpus/workbooks.ipynb
              - source/corpus/json_files.ipynb
              - source/corpus/annotations.ipynb
              - source/corpus/references.ipynb
              - source/corpus/frames.ipynb
              - source/corpus/folders.ipynb
              - source/corpus/roles.ipynb
              - source/corpus/names.ipynb
              - source/corpus/contents.ipynb
              - source/corpus/records.ipynb
              - source/corpus/merging.ipynb
              - source/corpus/cells.ipynb
              - source/corpus/splitting.ipynb
              - source/corpus/separators.ipynb
              - source/corpus/spellings.ipynb
          - section: Data sets
            contents:
              - source/datasets/reuters.ipynb
              - source/datasets/hep.ipynb
              - source/datasets/intents.ipynb
              - source/datasets/subsets.ipynb
              - source/datasets/downloads.ipynb
          - section: Charts and reports
            contents:
              - source/charts.ipynb
              - source/teaching.ipynb
              - source/reports/page.ipynb
              - source/reports/evaluation.ipynb
              - source/reports/prose.ipynb
              - source/reports/umer_findings.ipynb
              - source/reports/montejo_findings.ipynb
              - source/reports/reproduction.ipynb
          - section: The command
            contents:
              - source/cli/commands.ipynb
              - source/cli/shared.ipynb
              - source/cli/outputs.ipynb
              - source/cli/inspect.ipynb
              - source/cli/train.ipynb
              - source/cli/predict.ipynb
              - source/cli/evaluate.ipynb
              - source/cli/lab.ipynb
              - source/cli/reproduce.ipynb
          - section: Support
            contents:
              - source/support/checks.ipynb
              - source/support/arrays.ipynb
              - source/support/estimators.ipynb
              - source/support/compiling.ipynb
              - source/support/threads.ipynb
              - source/support/output.ipynb
              - source/support/atomic.ipynb
