"""Every deck of the built site, as the browser's own code reads it, against the engine."""

import json
import subprocess
import zlib
from collections import Counter
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup, SoupStrainer

import rules
from macros.build import npm
from macros.build.decks import deck, make_deck
from rules.browser import handle
from rules.catalogue import find
from rules.core import typed_dice
from rules.core.inputs import form_texts
from tests.editions.support import THURSDAY, edition


class Unscripted(Exception):
    pass


def engines_cards(monkeypatch, request):
    """The chance of each reply, found by giving the engine every answer that its entropy could."""
    found, script = Counter(), []

    def randrange(size):
        if not script:
            raise Unscripted(size)
        return script.pop(0)

    def explore(draws, chance):
        script[:] = draws
        try:
            found[handle(json.dumps(request))] += chance
        except Unscripted as asked:
            for draw in range(asked.args[0]):
                explore([*draws, draw], chance / asked.args[0])

    monkeypatch.setattr(typed_dice, "ENTROPY", SimpleNamespace(randrange=randrange))
    explore([], Fraction(1))
    return found


def dealt(decks):
    command = [npm.program("node"), Path(__file__).with_name("deal.js"), *decks]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def rollers_on(page):
    """All but the pattern for a reader's own tables."""
    rollers = BeautifulSoup(page.read_text("utf-8"), "html.parser", parse_only=SoupStrainer("mettle-roller"))
    return rollers.select("mettle-roller:not([rule='own.pattern'])")


def inputs_in(packed):
    return [json.loads(line)["inputs"] for line in zlib.decompress(packed).splitlines()]


def test_every_deck_holds_the_engines_replies_with_the_engines_weights(site, monkeypatch):
    rollers = {each["data-deck"]: each for page in site.rglob("*.html") for each in rollers_on(page)}
    assert {site / path for path in rollers} == set(site.glob("decks/*"))
    for (path, roller), hands in zip(rollers.items(), dealt(site / path for path in rollers), strict=True):
        table = roller.select_one(".rule-table")
        assert hands, roller["rule"]
        assert (site / path).stat().st_size <= 32_000
        for hand in hands:
            request = {"rule": roller["rule"], "inputs": hand["inputs"]}
            ahead = {"op": "odds", "table": table["data-table"] if table else ""} | request
            assert hand["outlook"] == json.loads(handle(json.dumps(ahead))), request
            whole = sum(hand["cards"].values())
            cards, outcomes = Counter(), Counter()
            for text, tickets in hand["cards"].items():
                card = json.loads(text)
                cards[json.dumps(card, separators=(",", ":"))] += Fraction(tickets, whole)
                outcomes[card["outcome"]] += Fraction(tickets, whole)
            assert cards == engines_cards(monkeypatch, {"op": "roll"} | request), request
            assert outcomes == Counter(rules.odds(roller["rule"], **hand["inputs"])), request


def test_the_home_pages_decks_cover_every_value_of_the_first_input(site):
    decks = {
        each["rule"]: inputs_in((site / each["data-deck"]).read_bytes()) for each in rollers_on(site / "index.html")
    }
    assert sorted(int(inputs["morale"]) for inputs in decks["bx.morale"]) == list(range(2, 13))
    assert {"1/2", "1-1", "1", "4+1", "12"} <= {inputs["hit_dice"] for inputs in decks.pop("adnd.morale")}
    for rule, hands in decks.items():
        name, field = next(iter(find(rule).signature.fields.items()))
        assert {int(inputs[name]) for inputs in hands} == set(range(field.input.low, field.input.high + 1)), rule


@pytest.mark.parametrize(("rule", "inputs"), [("odnd.fall", {"feet": "10000"}), ("bx.morale", {"morale": "99"})])
def test_a_roll_with_too_many_falls_or_a_bad_input_is_left_to_the_engine(rule, inputs):
    start = form_texts(find(rule).starting_inputs) | inputs
    assert inputs_in(make_deck(find(rule), start, "", wide=False)) == []


def test_a_deck_that_would_be_too_large_keeps_the_nearest_values(monkeypatch):
    monkeypatch.setattr("macros.build.decks.MOST_BYTES", 2000)
    packed = make_deck(find("bx.reaction"), form_texts(find("bx.reaction").starting_inputs), "", wide=True)
    modifiers = [inputs["modifier"] for inputs in inputs_in(packed)]
    assert len(packed) <= 2000
    assert modifiers[:3] == ["0", "-1", "1"]
    assert "20" not in modifiers


@pytest.mark.parametrize(("rule", "is_shared"), [("bx.reaction", False), ("odnd.morale", True), ("adnd.morale", True)])
def test_an_edition_shares_the_decks_that_it_cannot_change(rule, is_shared):
    def address_and_contents():
        start = find(rule).starting_inputs
        return deck(find(rule), start, rule, wide=False), make_deck(find(rule), form_texts(start), rule, wide=False)

    published = address_and_contents()
    with rules.using(edition(**THURSDAY)):
        assert [own == was for own, was in zip(address_and_contents(), published, strict=True)] == [is_shared] * 2
