"""What books and spreadsheets call a creature's fields, as patterns that ignore letter case."""

from typing import Literal

Field = Literal["name", "count", "hit_dice", "morale", "hit_points"]

LABELS: dict[Field, str] = {
    "hit_dice": r"hit[\s-]*di(?:ce|e)|h\.?d",
    "morale": r"mo(?:-\s+)?rale(?:\s*(?:score|rating))?|mo?rl|mor|m\.?l",
    "hit_points": r"hit[\s-]*(?:points?|pts)|h\.?p",
    "count": r"(?:no\.?|num\.?|number|#)\s*(?:app(?:earing)?|enc(?:ountered)?)|na",
}

# AD&D second edition's names for the bands of its 2-20 scale. Older books borrow the last two for a 12.
RATINGS = r"unreliable|unsteady|average|avg|steady|very steady|elite|champion"
TOP_RATINGS = r"fanatic|fearless"
