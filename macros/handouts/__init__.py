"""PDF handouts, typeset from the tables in `rules`."""

from macros.handouts.catalogue import HANDOUTS
from macros.handouts.typeset import write_handouts

__all__ = ["HANDOUTS", "write_handouts"]
