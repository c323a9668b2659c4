"""A function's typed signature, read as the description of its inputs."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rules.core.errors import RuleError, quoted
from rules.core.inputs import Input, Text, plain_key

REQUIRED: Any = ...


class Field(NamedTuple):
    """One input. Those after the `*` in a signature are `folded` away in a form."""

    name: str
    input: Input
    default: Any
    folded: bool

    @property
    def start(self) -> Any:
        """What a form holds at first."""
        return self.input.start if self.default is REQUIRED or self.default is None else self.default

    def read(self, value: object) -> Any:
        """A blank gives the default."""
        if value is None or (isinstance(value, str) and not value.strip()):
            if self.default is REQUIRED:
                raise RuleError(
                    "is needed" if isinstance(self.input, Text) else f"is needed: give {self.input.accepts}", self.name
                )
            return self.default
        return self.input.read(value, self.name)


class Signature:
    """Every parameter that is annotated with an `Input` is a field.

    So is each member of a `NamedTuple` parameter, which lets several functions share a set of inputs.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        # Read from the code object: importing `inspect` would delay the browser's first roll.
        code = function.__code__
        shown = code.co_varnames[: code.co_argcount]
        defaults = dict(zip(reversed(shown), reversed(function.__defaults__ or ()), strict=False))
        defaults |= function.__kwdefaults__ or {}
        self.fields: dict[str, Field] = {}
        self._groups: dict[str, Any] = {}
        for name, annotation in function.__annotations__.items():
            if name != "return" and hasattr(annotation, "_field_defaults") and not hasattr(annotation, "__metadata__"):
                self._groups[name] = annotation
                for member, kind in annotation.__annotations__.items():
                    self._add(member, kind, annotation._field_defaults, folded=name not in shown)
            else:
                self._add(name, annotation, defaults, folded=name not in shown)

    def _add(self, name: str, annotation: Any, defaults: Mapping[str, Any], *, folded: bool) -> None:
        for extra in getattr(annotation, "__metadata__", ()):
            self.fields[name] = Field(name, extra, defaults.get(name, REQUIRED), folded)

    def read(self, given: Mapping[str, object]) -> dict[str, Any]:
        """Checked arguments for the function."""
        if not given.keys() <= self.fields.keys():
            given = self.respelled(given)
        arguments = {name: field.read(given.get(name)) for name, field in self.fields.items()}
        for name, group in self._groups.items():
            arguments[name] = group(*[arguments.pop(member) for member in group._fields])
        return arguments

    def respelled(self, given: Mapping[str, object]) -> dict[str, object]:
        """The inputs under their proper names, whatever their letter case."""
        respelled = {}
        for name, value in given.items():
            if plain_key(name) not in self.fields:
                takes = ", ".join(self.fields) or "none"
                raise RuleError(f"{quoted(name)} is not an input here; the inputs are {takes}")
            if plain_key(name) in respelled:
                raise RuleError("is given twice", plain_key(name))
            respelled[plain_key(name)] = value
        return respelled

    def in_form_words(self, error: RuleError) -> str:
        """The error's message, with the field called by its label."""
        field = self.fields.get(error.field)
        message = f"{field.input.label} {error.problem}" if field else str(error)
        return message[:1].upper() + message[1:] + "."
