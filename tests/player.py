"""Plays the tracker's page for tests and benchmarks: it keeps the rows, sends events and reads the cards."""

import itertools
import json
import random

from rules import RuleError
from rules.core.inputs import form_text
from rules.encounter.session import Session

_IDS = itertools.count()


class Player:
    def __init__(self, rows=None, seed=1):
        self.rows = {} if rows is None else rows
        self.rng = random.Random(seed)
        self.reload()

    def reload(self):
        self.session, self.drawn = Session(self.rng), {}
        return self.request({})

    def request(self, request):
        rows = {}
        while "need" in (reply := json.loads(json.dumps(self.session.answer({**request, "rows": rows})))):
            rows = {key: self.rows.get(key) for key in reply["need"]}
        if "error" in reply:
            error = RuleError(reply["error"])
            error.field = reply["field"]
            raise error
        for key, text in reply.get("writes", {}).items():
            self.rows.pop(key, None) if text is None else self.rows.update({key: text})
        if "view" in reply:
            self.view = reply["view"]
            self.drawn = {key: self.drawn.get(key, {}) | self.view["cards"].get(key, {}) for key in self.view["order"]}
        return reply

    def send(self, event, /, **inputs):
        return self.request({"event": event, "id": f"event {next(_IDS)}", "inputs": as_typed(inputs)})

    def ask(self, query, /, **inputs):
        return self.request({"query": query, "inputs": as_typed(inputs)})["answer"]

    def id(self, title):
        return next(key for key, card in self.drawn.items() if card["title"] == title)

    def card(self, title):
        return self.drawn[self.id(title)]

    def blocks(self, title, kind):
        return [block for block in self.card(title)["blocks"] if block["kind"] == kind]

    def due(self, title):
        """The words of the prompt on a card, or None."""
        return next((block["title"].removeprefix("Check due: ") for block in self.blocks(title, "due")), None)

    def result(self, title):
        (block,) = self.blocks(title, "result")
        return [block["title"], *block["lines"]]

    def conditions(self, title):
        return {block["title"]: block["lines"][-1] for block in self.blocks(title, "condition")}

    def tap(self, title, label, /, **inputs):
        """Press a card's button. `inputs` are typed into its form."""
        button = next(button for button in buttons_of(self.card(title)) if button["label"] == label)
        return self.send(button["event"], **button["inputs"] | inputs)


def buttons_of(card):
    return [*card["buttons"], *(button for block in card["blocks"] for button in block["buttons"]), *card["more"]]


def big_fight(groups, members, events, system="becmi"):
    """A fight with a long past, in which every group is still fighting."""
    player, rng = Player(), random.Random(7)
    for number in range(members):
        role = "pc" if number % 3 else "follower"
        player.send("add_member", name=f"Member {number}", role=role, level=1 + number % 9, hit_points=900)
    player.send("new_encounter", system=system, creature="Red dragon", number=500)
    for number in range(1, groups):
        player.send("add_group", creature=f"Band {number}", number=rng.choice([60, 110, 900]), hit_dice=2, morale=9)
    bands = [card["title"] for card in player.drawn.values() if card["kind"] == "group"]
    for _ in range(events):
        band = rng.choice(bands)
        if player.due(band):
            player.tap(band, "Roll", dice=2)
        elif player.card("The party")["buttons"][0]["event"] == "roll_all_pc_checks":
            player.send("roll_all_pc_checks")
        elif rng.random() < 0.3 and player.card(band)["meter"]["lost"] < 40:
            player.tap(band, "One down")
        elif rng.random() < 0.5:
            player.tap(f"Member {rng.randrange(members)}", "Wounded", damage=1)
        else:
            player.send("next_round")
    return player


def as_typed(inputs):
    return {name: form_text(value) for name, value in inputs.items()}
