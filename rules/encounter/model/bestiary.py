"""The GM's own creatures, which every campaign shares."""

from collections.abc import Iterable

from rules.creatures.creature import Creature
from rules.creatures.names import name_key


class Bestiary:
    """A name has one entry, and the later is it. It never changes, so each name is keyed only once."""

    def __init__(self, creatures: Iterable[Creature] = (), *, named: dict[str, Creature] | None = None) -> None:
        self.named = (named or {}) | {name_key(each.name): each for each in creatures}
        self.creatures = (*self.named.values(),)

    def __len__(self) -> int:
        return len(self.named)

    def get(self, name: str) -> Creature | None:
        return self.named.get(name_key(name))

    def plus(self, new: Iterable[Creature]) -> "Bestiary":
        return Bestiary(new, named=self.named)

    def without(self, name: str) -> "Bestiary":
        gone = name_key(name)
        return Bestiary(named={key: each for key, each in self.named.items() if key != gone})
