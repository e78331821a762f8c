"""Print the API reference as Markdown, read from the code. api.lua puts it on its page."""

import inspect
import pkgutil
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

import lvq_nb
import lvq_nb.papers
import lvq_nb.widgets

SECTION = re.compile(r"^(\w[\w ]*)\n-{3,}\n", re.MULTILINE)
FIELD_SECTIONS = {"Parameters", "Attributes", "Returns", "Yields", "Raises"}


def fields(text: str) -> str:
    """NumPy-style `name : type` entries, as a definition list."""
    entries = []
    for head, body in re.findall(r"^(\S.*)((?:\n+ .*)*)", text, re.MULTILINE):
        name, _, kind = head.partition(" : ")
        term = f"**`{name}`** {kind}" if re.fullmatch(r"[\w, *]+", name) else head
        entries.append(f"{term}\n:   {' '.join(body.split())}" if body else term)
    return "\n\n".join(entries)


def docstring(thing: Any) -> str:
    opening, *sections = SECTION.split(inspect.cleandoc(thing.__doc__ or ""))
    blocks = [opening]
    for title, text in zip(sections[::2], sections[1::2]):
        blocks += [f"##### {title}", fields(text) if title in FIELD_SECTIONS else text]
    return "\n\n".join(blocks)


def signature(name: str, function: Any) -> str:
    """The call, on one line if it fits and otherwise with a parameter a line."""
    found = inspect.signature(function)
    parameters = [p for p in found.parameters.values() if p.name != "self"]
    parts = [str(p) for p in parameters]
    kinds = [p.kind for p in parameters]
    if inspect.Parameter.KEYWORD_ONLY in kinds and inspect.Parameter.VAR_POSITIONAL not in kinds:
        parts.insert(kinds.index(inspect.Parameter.KEYWORD_ONLY), "*")
    result = ""
    if found.return_annotation is not found.empty and not inspect.isclass(function):
        result = f" -> {inspect.formatannotation(found.return_annotation)}"
    *parts, result = map(plain, [*parts, result])
    call = f"{name}({', '.join(parts)}){result}"
    if len(call) > 95:
        call = "".join([f"{name}(\n", *(f"    {part},\n" for part in parts), f"){result}"])
    return f"```python\n{call}\n```"


def plain(text: str) -> str:
    """A parameter without module paths and memory addresses."""
    text = re.sub(r"<(?:class '|function )([\w.]+)[^>]*>", r"\1", text)
    return re.sub(
        r"\b(?:lvq_nb|collections|pandas|scipy|altair|pathlib|typing)(?:\.\w+)*\.", "", text
    )


def members(cls: type) -> Iterator[tuple[str, Any]]:
    """The public methods and properties that this project defines, inherited or not."""
    ours = [base for base in reversed(cls.__mro__) if base.__module__.startswith("lvq_nb")]
    for name in {name: None for base in ours for name in vars(base) if not name.startswith("_")}:
        member = getattr(cls, name)
        # scikit-learn adds set_fit_request and the like to each estimator.
        is_method = inspect.isroutine(member) and not re.fullmatch(r"set_\w+_request", name)
        if is_method or isinstance(member, property | cached_property):
            yield name, member


def entry(module: str, name: str, thing: Any) -> Iterator[str]:
    yield f"### {name} {{#{module}.{name}}}"
    yield signature(name, thing)
    yield docstring(thing)
    for part, member in members(thing) if inspect.isclass(thing) else []:
        yield f"#### {name}.{part} {{#{module}.{name}.{part}}}"
        is_property = isinstance(member, property | cached_property)
        yield "*Property.*" if is_property else signature(part, member)
        yield docstring(member)


def section(module: ModuleType, names: list[str]) -> Iterator[str]:
    yield f"## {module.__name__.removeprefix('lvq_nb.')}"
    if module is not lvq_nb:
        yield docstring(module)
    yield f"Import these from `{module.__name__}`."
    things = {name: getattr(module, name) for name in names}
    if constants := [f"`{name}`" for name, thing in things.items() if not callable(thing)]:
        yield f"Constants: {', '.join(constants)}."
    for name, thing in things.items():
        if callable(thing):
            yield from entry(module.__name__, name, thing)


def reference() -> str:
    blocks = list(section(lvq_nb, lvq_nb.__all__))
    for package in lvq_nb.widgets, lvq_nb.papers:
        offered = list(getattr(package, "__all__", []))
        if offered:
            blocks += section(package, offered)
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            module = import_module(found.name)
            if names := [name for name in module.__all__ if name not in offered]:
                blocks += section(module, names)
    return "\n\n".join(blocks)


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode("utf-8"))
