"""From texts to features."""

from .features import Features
from .languages import stop_list
from .tokenizer import split_words
from .vectorizer import TextVectorizer
from .words import count_words

__all__ = ["Features", "TextVectorizer", "count_words", "split_words", "stop_list"]
