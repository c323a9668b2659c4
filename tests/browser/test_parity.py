"""The shipped bundle answers as CPython does. The catalogue drives it, so a new procedure joins by itself."""

import json
import random

import pytest

import rules
from rules.browser import handle
from rules.core.inputs import form_texts
from tests.browser.steps import settle
from tests.inputs import any_inputs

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
        yield {"op": "odds", "rule": name, "inputs": inputs, "table": name}
    for bad in [{field: "naïve −٣"} for field in fields] + [{"unknown": "1"}]:
        yield {"op": "roll", "rule": name, "inputs": start | bad}
    for dice in ("101", "x"):
        yield {"op": "roll", "rule": name, "inputs": start, "dice": dice}
    yield {"op": "link", "query": f"?rule={name}&%E2%88%92=%FF"}


@pytest.mark.saving
def test_every_procedure_gives_the_same_results_and_errors_cold_and_restored(visit, host):
    rng = random.Random(3)
    requests = [each for name, entry in rules.procedures().items() for each in requests_for(name, entry, rng)]
    expected = [json.loads(handle(json.dumps(request))) for request in requests]
    host.faults["engine/rest-"] = "stall"  # no roller may need it
    page = visit()
    for start in ("started", "restored"):
        replies = json.loads(page.evaluate(ASK_ALL, json.dumps(requests)))
        for request, reply, wanted in zip(requests, replies, expected, strict=True):
            assert reply == wanted, request
        host.released.set()
        assert settle(page) == start
        page.reload()
