"""An nbdev processor that has Quarto run our hooks with nbdev's Python, on the path or not."""

import sys
from pathlib import Path

from nbdev.config import get_config
from nbdev.process import Processor


class ShareInterpreter(Processor):
    """Name this Python in the file from which Quarto reads a project's environment variables."""

    def begin(self) -> None:
        variables = get_config().config_path / "_proc/_environment"
        line = f"QUARTO_PYTHON='{Path(sys.executable).as_posix()}'\n"
        if not variables.exists() or variables.read_text("utf-8") != line:
            variables.write_text(line, encoding="utf-8")
