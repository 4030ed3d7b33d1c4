"""Finds the games by their folders, so that shared code names none of them."""

import importlib
import importlib.util
import pkgutil
from typing import Any


def module_names(package: str) -> list[str]:
    path = importlib.import_module(package).__path__
    return sorted(module.name for module in pkgutil.iter_modules(path))


def exports(package: str, attribute: str, submodule: str = "") -> dict[str, Any]:
    """`attribute` of each module in `package`, or of its `submodule` where it has one."""
    found = {}
    for name in module_names(package):
        path = ".".join(filter(None, (package, name, submodule)))
        if importlib.util.find_spec(path):
            found[name] = getattr(importlib.import_module(path), attribute)
    return found
