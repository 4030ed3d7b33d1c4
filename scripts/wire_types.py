"""Writes web/src/wire/<area>.ts from the models in each `wire.py`; `--check` only compares."""

import importlib
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

import toolchain
from spielkiste.core.wire import Wire

PACKAGE = toolchain.ROOT / "src/spielkiste"
OUTPUT = toolchain.ROOT / "web/src/wire"


class Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # each title would become a type alias

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True  # the server always sends defaults; for requests use Partial<…>

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        result = super().tuple_schema(schema)
        if "prefixItems" in result:
            result["items"] = result.pop("prefixItems")  # the converter reads draft 7
        elif "items" in result:
            return {"type": "array", "items": result["items"]}
        return result


def schemas() -> dict[str, dict[str, Any]]:
    areas: dict[str, list[type[Wire]]] = {}
    for file in sorted(PACKAGE.rglob("wire.py")):
        path = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
        for model in vars(importlib.import_module(path)).values():
            if isinstance(model, type) and Wire in model.__mro__[1:] and model.__module__ == path:
                areas.setdefault(file.parent.name, []).append(model)
    return {area: schema_of(models) for area, models in areas.items()}


def schema_of(models: list[type[Wire]]) -> dict[str, Any]:
    _, schema = models_json_schema([(m, "serialization") for m in models], schema_generator=Schema)
    return {
        "title": "AnyModel",
        "anyOf": [{"$ref": f"#/$defs/{n}"} for n in schema["$defs"]],
    } | schema


def generate() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as name:
        source, result = Path(name, "schemas"), Path(name, "types")
        source.mkdir()
        for area, schema in schemas().items():
            (source / f"{area}.json").write_text(json.dumps(schema))
        banner = "--bannerComment=// Written by scripts/wire_types.py."
        options = ["-i", str(source), "-o", str(result), "--ignoreMinAndMaxItems", banner]
        toolchain.npm("exec", "--no", "--", "json2ts", *options)
        return {f.name.replace(".d.ts", ".ts"): f.read_text("utf-8") for f in result.iterdir()}


def main(arguments: list[str]) -> None:
    OUTPUT.mkdir(exist_ok=True)
    wanted = generate()
    if "--check" not in arguments:
        for name, text in wanted.items():
            (OUTPUT / name).write_text(text, "utf-8")
    elif wanted != {file.name: file.read_text("utf-8") for file in OUTPUT.iterdir()}:
        sys.exit("web/src/wire is out of date: run scripts/wire_types.py")


if __name__ == "__main__":
    main(sys.argv[1:])
