"""Learning Vector Quantization for text. All but the __init__ files come from notebooks in nbs/."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

# Names load on first use, so that `import lvq_nb` and `lvq-nb --help` are instant.
_MODULES = {
    "ASBC": "asbc",
    "Corpus": "corpus",
    "LVQClassifier": "lvq",
    "Rocchio": "rocchio",
    "Tagger": "tagger",
    "TextVectorizer": "text",
    "average_scores": "metrics",
    "contingency": "metrics",
    "evaluate": "tagger",
    "fetch_banking77": "datasets",
    "fetch_clinc150": "datasets",
    "fetch_hep": "datasets",
    "fetch_reuters": "datasets",
    "label_matrix": "corpus",
    "label_scores": "metrics",
    "load_reuters": "datasets",
    "most_frequent": "metrics",
    "read_corpus": "corpus",
    "score_table": "metrics",
    "train_codebook": "lvq",
}
__all__ = list(_MODULES)

if TYPE_CHECKING:
    from .asbc import ASBC as ASBC
    from .corpus import Corpus as Corpus
    from .corpus import label_matrix as label_matrix
    from .corpus import read_corpus as read_corpus
    from .datasets import fetch_banking77 as fetch_banking77
    from .datasets import fetch_clinc150 as fetch_clinc150
    from .datasets import fetch_hep as fetch_hep
    from .datasets import fetch_reuters as fetch_reuters
    from .datasets import load_reuters as load_reuters
    from .lvq import LVQClassifier as LVQClassifier
    from .lvq import train_codebook as train_codebook
    from .metrics import average_scores as average_scores
    from .metrics import contingency as contingency
    from .metrics import label_scores as label_scores
    from .metrics import most_frequent as most_frequent
    from .metrics import score_table as score_table
    from .rocchio import Rocchio as Rocchio
    from .tagger import Tagger as Tagger
    from .tagger import evaluate as evaluate
    from .text import TextVectorizer as TextVectorizer


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
