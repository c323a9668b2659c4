"""Everything that can happen at the table. An event's typed signature describes its form, as a procedure's does."""

from rules.encounter.events import encounters, examples, fear, files, groups, members, rounds, scenes
from rules.encounter.events.registry import EVENTS

__all__ = ["EVENTS", "encounters", "examples", "fear", "files", "groups", "members", "rounds", "scenes"]
