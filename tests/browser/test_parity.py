"""The shipped bundle answers as CPython does. The catalogue drives it, so a new procedure joins by itself."""

import json
import random

import rules
from rules.browser import handle
from rules.core.inputs import form_texts
from rules.encounter.session import Session
from tests.browser.steps import settle
from tests.conftest import ROOT
from tests.inputs import any_inputs
from tests.player import Player

ASK_ALL = """async (requests) => {
  const {ask} = await import(`${METTLE.root}assets/js/engine.js`);
  return JSON.stringify(await Promise.all(JSON.parse(requests).map(ask)));
}"""


def requests_for(name, entry, rng):
    fields = entry.signature.fields
    start = form_texts(entry.starting_inputs)
    for varied in range(6):
        inputs = form_texts(any_inputs(name, rng)) if varied else start
        try:
            faces = [face for roll in rules.roll(name, rng=rng, **inputs).rolls for face in roll.faces]
        except rules.RuleError:
            faces = []
        yield {"op": "roll", "rule": name, "inputs": inputs, "dice": " ".join(map(str, faces))}
        yield {"op": "odds", "rule": name, "inputs": inputs}
    for bad in [{field: "naïve −٣"} for field in fields] + [{"unknown": "1"}]:
        yield {"op": "roll", "rule": name, "inputs": start | bad}
    for dice in ("101", "x"):
        yield {"op": "roll", "rule": name, "inputs": start, "dice": dice}
    yield {"op": "link", "query": f"?rule={name}&%E2%88%92=%FF"}


def test_every_procedure_gives_the_same_results_and_errors_cold_and_restored(visit):
    rng = random.Random(3)
    requests = [each for name, entry in rules.procedures().items() for each in requests_for(name, entry, rng)]
    expected = [json.loads(handle(json.dumps(request))) for request in requests]
    page = visit()
    for start in ("started", "restored"):
        replies = json.loads(page.evaluate(ASK_ALL, json.dumps(requests)))
        for request, reply, wanted in zip(requests, replies, expected, strict=True):
            assert reply == wanted, request
        assert settle(page) == start
        page.reload()


def test_the_tracker_and_its_readers_give_the_same_replies(visit, monkeypatch):
    conversation, answer = [], Session.answer

    def recorded(session, request):
        conversation.append((request | {"op": "track"}, reply := answer(session, request)))
        return reply

    monkeypatch.setattr(Session, "answer", recorded)
    gm = Player()
    gm.send("import_save", text=(ROOT / "tests/fixtures/export-1.json").read_text())
    gm.send(
        "import_bestiary", text='\ufeffBeasts\r\nNAME\tHit Dice\tML\r\n"Café\nimp"\t½*\t7 (9 led)\r\nMoth\t2-Jan\t6\r\n'
    )
    gm.ask("creature", stat_block="**Bog &amp; fen imp** (2): HD 1–1, ML Average (10)")
    gm.ask("forecast", group=gm.id("Orcs"))
    gm.tap("Orcs", "Roll", dice=23)
    gm.tap("Ana", "Rally", leader="Tam", dice=9)
    gm.send("undo")
    gm.ask("export")
    for event, inputs in [("import_save", {"text": '{"format": "mettle"}'}), ("import_bestiary", {"text": "a,b"})]:
        gm.session.answer({"event": event, "id": event, "inputs": inputs})
    replies = json.loads(visit().evaluate(ASK_ALL, json.dumps([request for request, _ in conversation])))
    assert replies == json.loads(json.dumps([reply for _, reply in conversation]))
