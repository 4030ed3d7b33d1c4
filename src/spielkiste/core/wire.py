"""The base of every model that crosses the wire or goes into a log."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel

from spielkiste.core.errors import BadInput
from spielkiste.core.messages import Message

T = TypeVar("T")
Json = Any

_MAX_PROBLEMS = 10


class Wire(BaseModel):
    """snake_case in Python, camelCase in JSON; unknown keys are refused."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
    )

    def to_json(self) -> dict[str, Json]:
        return self.model_dump(mode="json")


def parse(shape: TypeAdapter[T], data: Json, place: str) -> T:
    """Checks `data`; a refusal names each wrong field by its path below `place`."""
    try:
        return shape.validate_python(data)
    except ValidationError as error:
        raise invalid_fields(error.errors(), place) from None


def invalid_fields(problems: Any, place: str = "") -> BadInput:
    described = [_describe(problem, place) for problem in problems[:_MAX_PROBLEMS]]
    return BadInput("core.invalid", problems=described)


def _describe(problem: dict[str, Any], place: str) -> Message:
    path = ".".join(str(part)[:40] for part in (place, *problem["loc"]) if part != "")
    kind, context = problem["type"], problem.get("ctx", {})
    if kind == "missing":
        return Message("core.field_missing", path=path)
    if kind == "extra_forbidden":
        return Message("core.field_unknown", path=path)
    if kind == "json_invalid":
        return Message("core.not_json", position=problem["loc"][-1] if problem["loc"] else 0)
    if choices := context.get("expected") or context.get("expected_tags"):
        return Message("core.field_choice", path=path, choices=str(choices).replace(" or ", ", "))
    for keys, code in (
        (("ge", "gt"), "core.field_too_small"),
        (("le", "lt"), "core.field_too_big"),
        (("min_length",), "core.field_too_short"),
        (("max_length",), "core.field_too_long"),
    ):
        for key in keys:
            if key in context:
                return Message(code, path=path, limit=context[key])
    return Message("core.field_wrong", path=path, kind=kind)
