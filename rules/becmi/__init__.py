"""BECMI and the Rules Cyclopedia, with Bruce Heard's checks for PCs and demons."""

from rules.becmi import demons, heroes, morale, reaction

__all__ = ["demons", "heroes", "morale", "reaction"]
