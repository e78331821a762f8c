"""What several tests share: a small labelled collection, written for them, and the notebooks."""

import itertools
from pathlib import Path

PHRASES = {
    "grain": ["wheat harvest", "barley crops", "farmers sowing maize"],
    "oil": ["crude prices", "refinery output", "petroleum pipelines"],
    "ship": ["tankers docked", "harbour cargo", "vessels sailing"],
}
FILLERS = ["rose on Monday", "surprised the café", "fell again", "held steady"]
TEXTS = []
LABELS = []
for size in 1, 2:
    for labels in itertools.combinations(PHRASES, size):
        for which, filler in itertools.product(range(3), FILLERS):
            TEXTS.append(f"{' and '.join(PHRASES[label][which] for label in labels)} {filler}")
            LABELS.append(list(labels))


def notebooks():
    """Every notebook of the project, without Jupyter's checkpoints."""
    folder = Path(__file__).parent.parent / "nbs"
    return sorted(
        path for path in folder.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts
    )
