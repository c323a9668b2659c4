"""What the search index makes of a page. tests/browser/test_search.py checks the order of the hits."""

import json
import tomllib

from macros.build.search import INDEX, TABLE_TALK, page_entries

PAGE = """<meta name="mettle-search" data-group="OD&amp;D" data-boost="{boost}"><nav><p>Menu</p></nav><article>
<h1 id="top">Hazards<a class="headerlink">¶</a></h1><p class="credit">From a post.</p><p>Mind <b>how</b> you go.</p>
<h2 id="falling" data-search-words="pit">Falling</h2>
<ul><li>First <span class="badge">post</span>step.</li><li data-search-words="cliff">Second step.</li></ul>
<table class="{table}"><thead><tr><th>Feet</th><th abbr="Morale">Hurt</th></tr></thead>
<tr id="rat" data-search-title="Giant rat" data-search-words="vermin"><th>Rat</th><td>8</td></tr></table>
<form><p>Roll</p></form><p data-search-exclude>Secret.</p><!-- A comment -->
<details><summary>Rare cases</summary><p>Into water.</p></details>
<h2 id="unlisted" data-search-exclude>Unlisted</h2><p>Unseen.</p><h3 id="under">Under it</h3>
<h2 id="last">Last</h2><pre>code</pre></article>"""


def entries(boost="", table="rule-table"):
    return list(page_entries("odnd/", PAGE.format(boost=boost, table=table)))


def test_a_page_becomes_sections_whose_prose_is_kept_apart_from_their_tables():
    assert [(entry.url, entry.title, entry.words, entry.prose, entry.rest) for entry in entries()] == [
        ("odnd/", "Hazards", "", ["Mind how you go."], ""),
        (
            "odnd/#falling",
            "Falling",
            "pit cliff",
            ["First step.", "Second step.", "Into water."],
            "Feet Hurt Rare cases",
        ),
        ("odnd/#rat", "Giant rat", "vermin", ["Morale 8"], "Rat 8"),
        ("odnd/#last", "Last", "", [], "code"),
    ]
    assert {(entry.group, entry.page) for entry in entries()} == {("OD&D", "Hazards")}


def test_a_page_with_a_rule_outweighs_one_without_and_its_front_matter_scales_that():
    assert [entries(*how)[0].weight for how in [(), (0.5,), ("", "plain"), (2, "plain")]] == [1, 0.5, 0.15, 0.3]


def test_the_table_talk_names_real_pages(site):
    indexed = {entry["url"] for entry in json.loads((site / INDEX).read_bytes())["entries"]}
    assert {url.partition("#")[0] for url in tomllib.loads(TABLE_TALK.read_text())} - indexed == set()
