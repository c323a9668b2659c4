"""The offer that may follow a reaction, in the systems that leave its worth to the GM."""

from rules.core.numbers import signed
from rules.encounter.model.encounter import Meeting
from rules.encounter.systems.base import Move


def an_offer(rule: str, meeting: Meeting, step: int = 1) -> Move:
    """Each further offer must be a step better than the last."""
    try:
        modifier = int(meeting.inputs.get("modifier") or 0) + step
    except ValueError:
        modifier = step
    guidance = f"Food, coin or news that they want. Mettle rolls again at {signed(modifier)}."
    return Move("Offer", guidance, rule, meeting.inputs | {"modifier": modifier})
