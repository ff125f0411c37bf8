"""`@frozen` is `@dataclass(frozen=True)` at a fraction of the cost to import.

`dataclass` writes out and compiles six methods for each class, which would be a quarter of the table's start. Here
five of them are ordinary functions, and `__init__` is compiled when it is first needed. The class is still a
dataclass, for `replace`, `fields` and `match`, but its fields cannot be keyword-only or left out of `__init__`.
It is for classes that the table loads before it is ready; anywhere else, `dataclass` is just as good.
"""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields, is_dataclass
from operator import attrgetter
from typing import Any, Final, TypeVar, dataclass_transform

T = TypeVar("T")

_FROM_THE_FACTORY: Final = object()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Without one, `dataclass` would inspect the signature to write it.
    # `frozen=True` compiles two methods, so it is asked for only where a frozen parent insists on it.
    made: Any = dataclass(cls, frozen=is_dataclass(cls), init=False, eq=False, repr=False)
    made.__dataclass_params__.frozen = True
    if any(each.kw_only or not each.init for each in fields(made)):
        raise TypeError(f"{cls.__name__} needs @dataclass(frozen=True), for a field that is not a plain argument")
    compared = [each.name for each in fields(made) if each.compare]
    shown = [each.name for each in fields(made) if each.repr]
    key = attrgetter(*compared) if compared else lambda _: ()

    def equals(self: T, other: object) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return key(self) == key(other)

    def hashed(self: T) -> int:
        return hash(key(self))

    def written(self: T) -> str:
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in shown)
        return f"{self.__class__.__qualname__}({values})"

    def check_change(self: T, name: str) -> None:
        if type(self) is cls or name in made.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot change field {name!r}")

    def assign(self: T, name: str, value: object) -> None:
        check_change(self, name)
        super(made, self).__setattr__(name, value)

    def delete(self: T, name: str) -> None:
        check_change(self, name)
        super(made, self).__delattr__(name)

    methods = {
        "__init__": _InitWhenNeeded(cls),
        "__eq__": equals,
        "__hash__": hashed,
        "__repr__": written,
        "__setattr__": assign,
        "__delattr__": delete,
    }
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


class _InitWhenNeeded:
    """Stands where a class's `__init__` belongs, until somebody looks there."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        init = self._cls.__init__ = _compile_init(self._cls)
        return init.__get__(instance, owner)


def _compile_init(cls: Any) -> Any:
    known: dict[str, Any] = {"__name__": cls.__module__, "_FROM_THE_FACTORY": _FROM_THE_FACTORY}
    parameters, entries = ["self"], []
    for each in fields(cls):
        name = value = each.name
        if each.default is not MISSING:
            known[f"_default_{name}"] = each.default
            parameters.append(f"{name}=_default_{name}")
        elif each.default_factory is not MISSING:
            known[f"_factory_{name}"] = each.default_factory
            parameters.append(f"{name}=_FROM_THE_FACTORY")
            value = f"_factory_{name}() if {name} is _FROM_THE_FACTORY else {name}"
        else:
            parameters.append(name)
        entries.append(f"{name!r}: {value}")
    # Setting all the fields at once is quicker than going round `__setattr__` for each.
    lines = [f"self.__dict__.update({{{', '.join(entries)}}})"]
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines)}", known)
    init = known["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {each.name: each.type for each in fields(cls)} | {"return": None}
    return init
