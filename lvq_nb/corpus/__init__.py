"""Documents and their labels, and the readers that get them from files."""

from .container import Corpus, label_matrix
from .reading import Record, read_corpus, read_records

__all__ = ["Corpus", "Record", "label_matrix", "read_corpus", "read_records"]
