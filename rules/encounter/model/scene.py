"""The whole fight in numbers, as any trigger or modifier counts it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rules.core.hit_dice import HitDice
from rules.encounter.model.encounter import Foes, Terms
from rules.encounter.model.game import Game
from rules.encounter.model.groups import Group
from rules.encounter.model.status import Fate


class Side(NamedTuple):
    """Those who fight together. `size` and `down` make the shares, and leave leaders out.

    `heads` and `hit_dice` are of all who are still fighting. `hurt` says that any has been harmed at all.
    """

    size: int = 0
    down: int = 0
    dead: int = 0
    fled: int = 0
    a_death: bool = False
    hurt: bool = False
    heads: int = 0
    hit_dice: Fraction = Fraction(0)
    leaders_down: int = 0
    fired: frozenset[str] = frozenset()

    @property
    def average(self) -> HitDice:
        return HitDice(self.hit_dice / max(1, self.heads))

    def after_deaths(self, number: int, each: HitDice | None) -> "Side":
        return self._replace(
            down=self.down + number,
            dead=self.dead + number,
            a_death=self.a_death or number > 0,
            hurt=self.hurt or number > 0,
            heads=self.heads - number,
            hit_dice=self.hit_dice - number * each.dice if each else self.hit_dice,
        )


def _hit_dice_of(bodies: Iterable[tuple[HitDice | None, int]]) -> Fraction:
    """Summed in whole numbers as far as may be, since fractions are slow."""
    numerators: dict[int, int] = {}
    for each, number in bodies:
        numerator, denominator = each.dice.as_integer_ratio() if each else (0, 1)
        numerators[denominator] = numerators.get(denominator, 0) + numerator * number
    return sum((Fraction(numerator, denominator) for denominator, numerator in numerators.items()), Fraction(0))


def side_of(groups: Iterable[Group]) -> Side:
    """A group that has broken is lost to its side."""
    size = down = dead = fled = heads = leaders_down = 0
    a_death = hurt = False
    bodies: list[tuple[HitDice | None, int]] = []
    fired: set[str] = set()
    for group in groups:
        standing, slain, leader = group.standing, group.number(Fate.DEAD), group.leader
        run = standing * group.broken
        size, down, heads = size + group.size, down + group.size - standing + run, heads + group.heads
        dead, fled = dead + slain, fled + group.number(Fate.FLED) + run
        a_death = a_death or slain > 0 or bool(leader and leader.fate is Fate.DEAD)
        leaders_down += bool(leader and not group.is_led)
        hurt = hurt or any(figure.worst for figure in group.figures.values())
        fired.update(group.fired)
        bodies.append((group.hit_dice, standing - run))
        if leader and group.is_led and not group.broken:
            bodies.append((leader.hit_dice or group.hit_dice, 1))
    hurt = hurt or down + leaders_down > 0
    return Side(size, down, dead, fled, a_death, hurt, heads, _hit_dice_of(bodies), leaders_down, frozenset(fired))


def party_of(game: Game, foes: Foes) -> Side:
    """The party as a side, whose hit dice are its levels. Its `size` is nought where it is not known."""
    levels, down, dead, hurt = [], foes.down, foes.down, foes.hurt
    for id, member in game.party.items():
        if member.absent:
            continue
        part = game.part(id)
        fate = (part.status or member.status).fate
        hurt = hurt or part.taken > 0
        if fate is Fate.STANDING:
            levels.append(member.level)
        elif part.fell:
            down, dead = down + 1, dead + (fate is Fate.DEAD)
    size = foes.size or (len(levels) + down - foes.down)
    heads = max(0, size - down)
    unlisted = max(0, heads - len(levels)) * max(1, foes.hit_dice.whole)
    return Side(size, down, dead, 0, dead > 0, hurt or down > 0, heads, Fraction(sum(levels[:heads]) + unlisted))


class Scene(NamedTuple):
    """`looks` is the hit dice that each of the party seems to have."""

    terms: Terms
    party: Side
    looks: HitDice
    sides: dict[int, Side]

    @property
    def anyone_dead(self) -> bool:
        return self.party.a_death or any(side.a_death for side in self.sides.values())

    def side(self, group: Group) -> Side:
        return self.sides[group.side]


def scene_of(game: Game) -> Scene:
    foes = game.encounter.foes if game.has_encounter else Foes()
    by_side: dict[int, list[Group]] = {}
    for group in game.groups.values():
        by_side.setdefault(group.side, []).append(group)
    return Scene(game.terms, party_of(game, foes), foes.hit_dice, {id: side_of(each) for id, each in by_side.items()})
