"""The one error that bad input raises."""

QUOTED_LENGTH = 40


class RuleError(ValueError):
    """Bad input. `field` names the input at fault, and the message starts with that name."""

    def __init__(self, problem: str, field: str = "") -> None:
        super().__init__(f"{field} {problem}".strip())
        self.problem = problem
        self.field = field


def quoted(value: object) -> str:
    """A user's value, cut short enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that long"
    text = str(value)
    if len(text) > QUOTED_LENGTH:
        text = text[:QUOTED_LENGTH] + "…"
    return f'"{text}"' if isinstance(value, str) else text
