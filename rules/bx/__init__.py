"""The Basic and Expert rules of 1981."""

from rules.bx import morale, reaction, retainers

__all__ = ["morale", "reaction", "retainers"]
