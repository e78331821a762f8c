"""Texts in, labels and reasons out."""

from .estimator import Suggestion, Tagger
from .evaluation import Evaluation, evaluate, training_summary
from .explanations import Explanation, Term
from .predictions import tag_records, write_predictions

__all__ = [
    "Evaluation",
    "Explanation",
    "Suggestion",
    "Tagger",
    "Term",
    "evaluate",
    "tag_records",
    "training_summary",
    "write_predictions",
]
