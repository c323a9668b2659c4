"""What a system keeps about a group, a member or an encounter, under keys that start with its own name."""

Scalar = bool | int | str

Traits = dict[str, Scalar]
"""A trait that is left out has its usual value."""
