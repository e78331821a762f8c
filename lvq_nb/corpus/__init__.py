"""Documents and their labels, and the readers that get them from files."""

from .container import Corpus, label_matrix
from .notes import Note
from .options import ReadOptions
from .reading import read_corpus, read_documents, stream_records
from .records import Record

__all__ = [
    "Corpus",
    "Note",
    "ReadOptions",
    "Record",
    "label_matrix",
    "read_corpus",
    "read_documents",
    "stream_records",
]
