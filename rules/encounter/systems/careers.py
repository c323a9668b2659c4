"""A follower's career, as one system tells it."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.choices import Choice
from rules.core.danger import WEIGHED, frightening
from rules.core.results import Result
from rules.core.triggers import Trigger
from rules.encounter.buttons import Json
from rules.encounter.model.encounter import Terms
from rules.encounter.model.game import Game
from rules.encounter.model.party import Member
from rules.encounter.model.scene import Scene, side_of
from rules.encounter.model.status import Due, Fate
from rules.encounter.model.traits import Traits
from rules.encounter.referee import Check, Referee

ADVENTURE_ENDS = "adventure_ends"
"""The `detail` of the check that every follower makes at the end of an adventure."""


class Follower(NamedTuple):
    """`charisma` is the employer's, and `regard` what has been won or lost since the hiring."""

    member: Member
    charisma: int
    regard: int
    terms: Terms


class Career:
    """`key` is shared by systems whose loyalty is one and the same number. `hiring` is the rule for an offer."""

    key: str
    hiring: str
    accepting: tuple[Choice, ...]
    wavering: tuple[Choice, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    step = 1
    reasons: Mapping[str, int] = {"Rescued": +1, "A generous share": +1, "Ill-treated": -1, "A poor haul": -1}
    occasions: Mapping[str, str] = {"": "Check morale"}

    def follower(self, game: Game, id: str) -> Follower:
        member = game.member(id)
        employer = game.party.get(member.employer)
        charisma = employer.ability("charisma") if employer else member.employer_charisma
        return Follower(member, charisma, member.regard_in(self.key), game.terms)

    def most(self, charisma: int) -> int:
        raise NotImplementedError

    def offer(self, charisma: int, steps: int) -> dict[str, object]:
        """The inputs of `hiring`."""
        return {"charisma": charisma, "modifier": steps * self.step}

    def enrol(self, gm: Referee, name: str, charisma: int, answer: str, typed: str) -> Traits:
        """What a new follower starts with."""
        return {}

    def rolls_on_enrolling(self) -> bool:
        return False

    def standing(self, follower: Follower) -> str:
        """Their score, in a word and a number."""
        raise NotImplementedError

    def is_set_by_hand(self, follower: Follower) -> bool:
        return False

    def buttons(self, game: Game, id: str) -> list[Json]:
        return []

    def danger(self, game: Game, scene: Scene) -> Trigger | None:
        if not any(each.watch in WEIGHED for each in self.triggers):
            return None
        party, monsters = scene.party, side_of(game.groups.values())
        return frightening(self.triggers, party.heads, party.average, monsters.heads, monsters.average)

    def check(self, game: Game, follower: Follower, due: Due) -> Check:
        raise NotImplementedError

    def on_failing(self, game: Game, id: str, due: Due, result: Result[Choice]) -> None:
        game.set_fate(id, Fate.GONE if due.detail == ADVENTURE_ENDS else Fate.FLED)
