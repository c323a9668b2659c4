"""Advanced D&D, first edition."""

from rules.adnd import charisma, loyalty, loyalty_checks, loyalty_factors, morale, reaction, readings

__all__ = ["charisma", "loyalty", "loyalty_checks", "loyalty_factors", "morale", "reaction", "readings"]
