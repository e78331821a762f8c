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
          - library/00_corpus.ipynb
          - library/01_datasets.ipynb
          - library/02_words.ipynb
          - library/03_text.ipynb
          - library/04_rules.ipynb
          - library/05_kernel.ipynb
          - library/06_training.ipynb
          - library/07_codebooks.ipynb
          - library/08_lvq.ipynb
          - library/09_rocchio.ipynb
          - library/10_metrics.ipynb
          - library/11_panels.ipynb
          - library/12_asbc.ipynb
          - library/13_margin.ipynb
          - library/14_growing.ipynb
          - library/15_relevance.ipynb
          - library/16_calibration.ipynb
          - library/17_compact.ipynb
          - library/18_tagger.ipynb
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
      - section: Appendix
        contents:  # Sections at this depth start closed.
          - section: Reading files
            contents:
              - library/60_files.ipynb
              - library/61_columns.ipynb
              - library/62_reading.ipynb
          - section: Inside the tagger
            contents:
              - library/70_trainer.ipynb
              - library/71_streaming.ipynb
              - library/72_selection.ipynb
              - library/73_fitting.ipynb
              - library/74_explaining.ipynb
              - library/75_labels.ipynb
              - library/76_storage.ipynb
              - library/77_predictor.ipynb
              - library/78_evaluation.ipynb
          - section: Charts and commands
            contents:
              - library/80_charts.ipynb
              - library/81_report.ipynb
              - library/82_reproduce.ipynb
              - library/83_cli.ipynb
              - library/84_predictions.ipynb
              - library/85_lab.ipynb
          - section: Plumbing
            contents:
              - library/90_teaching.ipynb
              - library/91_downloads.ipynb
              - library/92_compiling.ipynb
              - library/93_checks.ipynb
              - library/94_output.ipynb
