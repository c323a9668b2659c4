"""Finds procedures by name, importing a system only when it is first asked for."""

from importlib import import_module

from rules.core.errors import RuleError, quoted
from rules.core.inputs import plain_key
from rules.core.procedures import REGISTRY, Procedure

SYSTEMS = {
    "odnd": "OD&D",
    "adnd": "AD&D",
    "bx": "B/X",
    "becmi": "BECMI",
    "hostility": "Hostility",
    "menace": "Menace",
}


def _of_system(system: str) -> dict[str, Procedure]:
    import_module(f"rules.{system}")
    return {name: REGISTRY[name] for name in sorted(REGISTRY) if REGISTRY[name].system == system}


def find(name: str) -> Procedure:
    if isinstance(name, str) and name in REGISTRY:
        return REGISTRY[name]
    key = plain_key(str(name))
    system = key.partition(".")[0]
    if system not in SYSTEMS:
        raise RuleError(f"{quoted(name)} is not a rule; a rule's name starts with one of {', '.join(SYSTEMS)}")
    known = _of_system(system)
    if key not in known:
        raise RuleError(f"{quoted(name)} is not a rule; {SYSTEMS[system]} has {', '.join(known)}")
    return known[key]


def procedures() -> dict[str, Procedure]:
    """Every procedure, by name."""
    return {name: entry for system in SYSTEMS for name, entry in _of_system(system).items()}
