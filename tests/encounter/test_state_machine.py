"""Any run of taps, undos, reloads and exports leaves a fight that is whole."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from rules import RuleError
from rules.core.inputs import Number, Pick, Switch
from rules.encounter.common import COMMON
from rules.encounter.events import EVENTS
from tests.player import Player, buttons_of

SYSTEMS = st.sampled_from(["odnd", "adnd", "bx", "becmi", "hostility"])
CREATURES = st.sampled_from([common.beast.name for common in COMMON if common.beast.morale])


def typed_into(field):
    if isinstance(field.input, Number):
        return st.integers(max(field.input.low, -3), min(field.input.high, 25)) | st.just(field.input.high)
    if isinstance(field.input, Pick):
        return st.sampled_from(list(field.input.options))
    return st.booleans() if isinstance(field.input, Switch) else st.sampled_from(["", "2", "Ana", "Ghoul", "<b>"])


class Tracker(RuleBasedStateMachine):
    @initialize(system=SYSTEMS, creature=CREATURES, number=st.integers(1, 6))
    def set_up(self, system, creature, number):
        self.gm = Player()
        self.gm.send("add_member", name="Ana", hit_points=8)
        self.gm.send("add_member", name="Tam", role="follower")
        self.gm.send("new_encounter", system=system, creature=creature, number=number, hit_points=9)
        self.past, self.future = [], []

    def state(self):
        return {key: text for key, text in self.gm.rows.items() if not key.startswith(("step/", "head"))}

    def play(self, event, inputs):
        before, rows = self.state(), dict(self.gm.rows)
        try:
            self.gm.send(event, **inputs)
        except RuleError as error:
            assert "damaged at" not in str(error)
            assert self.gm.rows == rows
        else:
            self.past.append(before)
            self.future = []

    @rule(data=st.data())
    def tap(self, data):
        for _ in range(3):
            buttons = [button for card in self.gm.drawn.values() for button in buttons_of(card) if "event" in button]
            button = data.draw(st.sampled_from(buttons))
            inputs = dict(button["inputs"])
            if button.get("form"):
                fields = [f for f in EVENTS[button["event"]].signature.fields.values() if f.input.label != "Reference"]
                inputs = {field.name: field.start for field in fields} | inputs
                for field in data.draw(st.lists(st.sampled_from(fields), max_size=3)):
                    inputs[field.name] = data.draw(typed_into(field))
            self.play(button["event"], inputs)

    @rule(creature=CREATURES, number=st.integers(1, 6))
    def add_monsters(self, creature, number):
        self.play("add_group", {"creature": creature, "number": number, "leader": True})

    @rule()
    def next_round(self):
        self.play("next_round", {})

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.future.append(self.state())
        self.gm.send("undo")
        assert self.state() == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(self.state())
        self.gm.send("redo")
        assert self.state() == self.future.pop()

    @rule()
    def reload(self):
        self.gm.reload()

    @rule()
    def export_and_import_elsewhere(self):
        text, elsewhere = self.gm.ask("export")["text"], Player()
        elsewhere.send("import_save", text=text)
        assert json.loads(elsewhere.ask("export")["text"]) == json.loads(text)

    @invariant()
    def a_fresh_page_shows_the_same(self):
        assert Player(self.gm.rows).drawn == self.gm.drawn
        assert self.gm.view["can_redo"] == bool(self.future)


TestTracker = Tracker.TestCase
TestTracker.settings = settings(derandomize=True, max_examples=60, stateful_step_count=25, deadline=None)
