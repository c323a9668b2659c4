"""The evening on paper: every room with its ringed boxes, the wandering table, and the party."""

from rules import catalogue
from rules.core.numbers import Pool
from rules.encounter.events.adventures import row_name
from rules.encounter.model.campaign import Wanderer, Wandering
from rules.encounter.model.encounter import Stage
from rules.encounter.model.game import Game
from rules.encounter.model.groups import LEADER
from rules.encounter.model.scene import Scene, scene_of
from rules.encounter.systems import extras, system_of
from rules.encounter.views import groups, members
from rules.encounter.views.creatures import described
from rules.paper.blocks import Entry, Flow, Note, Page, Tally


def _group(game: Game, scene: Scene, id: str) -> list[Note | Tally]:
    group = game.groups[id]
    led = f"{group.morale} without their leader" if group.is_led and group.led_morale and group.morale else ""
    points = f"hp {', '.join(map(str, group.listed_hit_points))}" if group.listed_hit_points else ""
    printed = [fact for extra in extras() for fact in extra.printed_facts(group)]
    about = [
        f"HD {group.hit_dice}" if group.hit_dice else "",
        *groups.facts(game, scene, id)[:1],
        led,
        *groups.facts(game, scene, id)[1:],
        *printed,
        points,
    ]
    blocks: list[Note | Tally] = [
        Note(
            f"{group.size} {group.name}." if group.size > 1 else f"{group.name}.",
            ", ".join(dict.fromkeys(filter(None, about))),
        )
    ]
    if group.size <= groups.MOST_BOXES:
        down = group.size - group.standing
        in_order = group._replace(marks="x" * down + "." * group.standing)
        blocks.append(Tally("", group.size, groups.rings(scene, in_order), down))
    if leader := group.leader:
        figures = [f"HD {leader.hit_dice}" * bool(leader.hit_dice), f"ML {leader.morale}" * bool(leader.morale)]
        figures += [f"hp {group.figure(LEADER).hit_points}" * bool(group.figure(LEADER).hit_points)]
        blocks.append(Note(f"{leader.name},", ", ".join(filter(None, ["their leader", *figures]))))
    return blocks


def _room(game: Game, id: str) -> Entry:
    there = Game(game.desk, game.campaigns, game.id, id)
    encounter, scene = there.encounter, scene_of(there)
    title = encounter.room.title + (" (cleared)" if encounter.stage is Stage.CLEARED else "")
    return Entry(
        title,
        [
            block
            for each in encounter.groups
            if encounter.stage is not Stage.CLEARED
            for block in _group(there, scene, each)
        ],
    )


def _wandering(table: Wandering) -> Entry:
    def words(row: Wanderer) -> str:
        return "; ".join(f"{each.name}, {described(each)}" for each in row.creatures) or row.text

    rows = [Note(row_name(row).removeprefix("Wandering "), words(row)) for row in table.rows]
    return Entry(f"Wandering monsters ({Pool(table.dice, table.sides)})", rows)


def _member(game: Game, id: str) -> Note:
    member = game.member(id)
    serves = f"serves {game.name_of(member.employer)}" if member.employer in game.party else ""
    charisma = "" if member.follower else f"Cha {member.ability('charisma')}"
    about = [f"level {member.level}", members.hit_points_of(game, id), charisma, members.standing_of(game, id), serves]
    return Note(f"{member.name}:", ", ".join(filter(None, about)))


def evening(game: Game) -> Page:
    campaign, system = game.campaign, system_of(game.campaign.terms)
    party = [_member(game, id) for id, each in game.party.items() if not (each.absent or game.status(id).is_lost)]
    entries = [
        *([Entry("The party", party)] if party else []),
        *([_wandering(campaign.wandering)] if campaign.wandering.rows else []),
        *(_room(game, id) for id in campaign.in_play),
    ]
    subtitle = (
        f"Under {system.title}. Cross off the fallen, and check morale at a ringed box. Allies' losses count too."
    )
    return Page(campaign.name, subtitle, [], [Flow(entries)], [catalogue.find(system.reaction).origins[0]])
