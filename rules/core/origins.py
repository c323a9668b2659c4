"""Where each table and ruling comes from."""

from typing import Literal, NamedTuple

Kind = Literal["post", "rulebook", "derived", "house"]

KINDS: dict[Kind, str] = {
    "post": "Stated in the post",
    "rulebook": "From the rulebook",
    "derived": "Follows from the source",
    "house": "Mettle's own ruling",
}


class Ruling(NamedTuple):
    """What a source leaves open (`gap`), what Mettle does about it (`choice`), and why."""

    title: str
    gap: str
    choice: str
    reason: str


class Origin(NamedTuple):
    """A source, or a ruling that Mettle makes on one."""

    kind: Kind
    work: str
    author: str = ""
    url: str = ""
    ruling: Ruling | None = None

    def derived(self, title: str, *, gap: str, choice: str, reason: str) -> "Origin":
        """A reading that follows from this source."""
        return self._replace(kind="derived", ruling=Ruling(title, gap, choice, reason))

    def house(self, title: str, *, gap: str, choice: str, reason: str) -> "Origin":
        """A choice of Mettle's own, where this source gives none."""
        return self._replace(kind="house", ruling=Ruling(title, gap, choice, reason))

    @property
    def credit(self) -> str:
        """One line that never gives an author a ruling of Mettle's."""
        source = f"{self.work}, by {self.author}" if self.author else self.work
        if self.kind == "house":
            return f"Mettle's house ruling, not part of {self.work}"
        return f"Mettle's reading of {source}" if self.kind == "derived" else source
