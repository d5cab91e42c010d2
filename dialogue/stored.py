"""Sessions and jobs are stored as JSON that names their class."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, JsonValue

_KINDS: dict[str, type["Stored"]] = {}


class Stored(BaseModel):
    """`kind` and the fields are a storage format: keep their names, and give new ones a default."""

    model_config = ConfigDict(defer_build=True)

    kind: ClassVar[str]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "kind" in vars(cls) and _KINDS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"{cls.__name__} takes the kind {cls.kind!r}, which is in use")

    def dump(self) -> dict[str, JsonValue]:
        return {"kind": self.kind, **self.model_dump(mode="json", exclude_defaults=True)}

    @classmethod
    def load(cls, dumped: dict[str, JsonValue]) -> Self:
        fields = dict(dumped)
        loaded = _KINDS[str(fields.pop("kind"))].model_validate(fields)
        if not isinstance(loaded, cls):
            raise TypeError(f"a {loaded.kind} is no {cls.__name__}")
        return loaded
