"""The papers' protocols, with their results as DataFrames. Each paper has a module."""
