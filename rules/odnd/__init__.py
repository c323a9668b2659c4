"""Original D&D, as Talysman's posts read and extend it."""

from rules.odnd import command, danger, hazards, morale, reaction, situations, social, tasks, undead

__all__ = ["command", "danger", "hazards", "morale", "reaction", "situations", "social", "tasks", "undead"]
