"""Counting hits and misses, and the scores that follow from them."""

from .averages import average_scores, contingency, label_scores, most_frequent, score_table
from .counts import Counts, Scores, count_outcomes

__all__ = [
    "Counts",
    "Scores",
    "average_scores",
    "contingency",
    "count_outcomes",
    "label_scores",
    "most_frequent",
    "score_table",
]
