"""The notebooks, which ship as lvq_nb.notebooks for `lvq-nb lab` to copy."""
