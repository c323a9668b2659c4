"""One event from start to finish, on a game that is loaded."""

from collections.abc import Mapping

from rules.core.errors import RuleError
from rules.encounter.forms import Event
from rules.encounter.model.campaign import Latest, rules_in_force
from rules.encounter.model.game import Game
from rules.encounter.referee import Referee
from rules.encounter.upkeep import upkeep


def _hold_to_its_edition(game: Game, event: Event) -> None:
    """An empty campaign takes up the edition in force. One that has been played by another can only be managed."""
    if game.campaign.is_empty and game.campaign.edition != rules_in_force():
        game.change_campaign(edition=rules_in_force())
    if event.logged and game.campaign.is_at_odds:
        raise RuleError("First choose which rules this campaign goes by, at the top of the page.")


def play(game: Game, gm: Referee, event: Event, inputs: Mapping[str, object]) -> None:
    _hold_to_its_edition(game, event)
    before = Game(game.desk, dict(game.campaigns), game.id, game.at)
    event.play(game, gm, inputs)
    if game.id != before.id or game.campaign.is_at_odds:
        return  # one that is opened or imported stays as it was
    upkeep(game, gm, before)
    if game.campaign.latest != (latest := Latest((*gm.results,))):
        game.change_campaign(latest=latest)
