"""Roger Sorolla's hostility and morale ratings."""

from rules.hostility import contact, deception, ratings, rerolls, results, strength

__all__ = ["contact", "deception", "ratings", "rerolls", "results", "strength"]
